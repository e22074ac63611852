//! The options of `cargo xtask bench`, and the lists, sections and terms that follow from them.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{ValueEnum, value_parser};
use word_ladder::Moves;
use word_ladder_benches::Design;
use word_ladder_lists::ListArgs;

use super::terms::{Limits, Terms};
use crate::corpus::{self, List};
use crate::results::Workload;
use crate::solvers::named;

#[derive(clap::Args)]
#[command(mut_args(corpus::list_options_need_dict))]
pub(crate) struct Args {
    /// Run on this word list or saved index instead of the standard ones (repeatable)
    #[arg(long, value_name = "FILE")]
    dict: Vec<PathBuf>,
    /// Run on this standard list only (repeatable)
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    list: Vec<String>,
    /// Run on random words of your own design, such as 4,10,300000 (repeatable)
    #[arg(long, value_name = "ALPHABET,LETTERS,WORDS")]
    pub(super) generate: Vec<Design>,
    /// Time these pairs, one a line, instead of random ones
    #[arg(long, value_name = "FILE", conflicts_with = "workload")]
    pub(super) pairs: Option<PathBuf>,
    /// Time this kind of random pairs only (repeatable)
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    workload: Vec<Workload>,
    /// Have every solver answer every pair once, with no cut-off, however long it takes
    #[arg(long)]
    pub(super) every_pair: bool,
    /// Time this solver or peer only (repeatable)
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub(super) solver: Vec<String>,
    /// Also time the solvers of this program, built from your own crate (repeatable)
    #[arg(long, value_name = "PROGRAM")]
    pub(super) with: Vec<PathBuf>,
    /// Run this section only (repeatable)
    #[arg(long, value_name = "SECTION", value_delimiter = ',')]
    only: Vec<Section>,
    /// Also time outside libraries
    #[arg(long)]
    pub(super) peers: bool,
    /// Build this commit, and run it in turns with the working tree
    #[arg(long, value_name = "REF")]
    pub(super) against: Option<String>,
    /// Write the run's files here [default: a new folder under target/bench]
    #[arg(long, value_name = "DIR")]
    pub(super) out: Option<PathBuf>,
    /// Ask for each ladder's length, and not for its words
    #[arg(long)]
    lengths: bool,
    /// Fewer lists, pairs and rounds
    #[arg(long)]
    pub(super) quick: bool,
    /// Take up to this many times as long, for tighter figures
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=100))]
    effort: u32,
    /// Allow each set-up this long [default: up to 25, by list]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..))]
    index_seconds: Option<u32>,
    /// The most memory for the labels of each component, in MiB [default: 1024]
    #[arg(long, value_name = "MIB")]
    label_budget: Option<u32>,
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    pub(super) threads: Option<NonZeroUsize>,
    /// Chooses the generated lists and the pairs
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,
    #[command(flatten, next_help_heading = "Reading --dict files")]
    list_options: ListArgs,
}

/// A part of the run.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Section {
    /// Every solver on every workload
    Solvers,
    /// The same work on more and more threads
    Scaling,
    /// Larger and larger lists; to 16 million words with --peers
    Growth,
    /// Denser and denser lists
    Density,
}

/// The lists of a default run, and their limits. Most of the run goes to solvers that do not suit a
/// list and so use up its limits, which are set to keep it within four minutes.
const FULL_RUN: &[(&str, Limits)] = &[
    ("built-in", Limits::millis(1_500, 200)),
    ("large", Limits::millis(4_000, 500)),
    ("dense-1m", Limits::millis(2_000, 150)),
    ("dna-4m", Limits::millis(3_500, 100)),
    ("chinese", Limits::millis(1_000, 150)),
    ("chinese-edit", Limits::millis(1_000, 100)),
    ("polish", Limits::millis(10_000, 200)),
    ("polish-edit", Limits::millis(10_000, 250)),
];
/// The same for `--quick`, within half a minute.
const QUICK_RUN: &[(&str, Limits)] = &[
    ("built-in", Limits::millis(1_500, 100)),
    ("large", Limits::millis(2_500, 250)),
    ("dense-1m", Limits::millis(1_500, 100)),
];
/// A run with the peers is one for the record, and its limits are this many times as long.
const WITH_PEERS: f64 = 3.0;
/// For any other race: on a list that the user has named, in a series, or against another commit.
const FULL_LIMITS: Limits = Limits::millis(25_000, 2_000);
const QUICK_LIMITS: Limits = Limits::millis(3_000, 500);

const SCALING_LIST: &str = "dense-1m";
const AGAINST_LISTS: [&str; 5] = ["built-in", "large", "dense-1m", "polish", "polish-edit"];

impl Args {
    /// Of the `solvers` section on this list, or with `None` of any other work.
    pub(super) fn terms(&self, list: Option<&str>) -> Terms {
        let ample = if self.quick {
            QUICK_LIMITS
        } else {
            FULL_LIMITS
        };
        let limits = list
            .and_then(|list| self.in_default_run(list))
            .unwrap_or(ample);
        let mut terms = Terms::new(self.quick, self.effort, limits);
        if self.every_pair {
            terms = terms.every_pair();
        }
        if let Some(seconds) = self.index_seconds {
            terms.limits.set_up = Duration::from_secs(seconds.into());
        }
        terms.lengths_only = self.lengths;
        terms.label_budget = self.label_budget.map(|size| u64::from(size) << 20);
        terms
    }

    fn in_default_run(&self, list: &str) -> Option<Limits> {
        let lists = if self.quick { QUICK_RUN } else { FULL_RUN };
        let (_, limits) = lists.iter().find(|(name, _)| *name == list)?;
        (!self.names_lists()).then(|| limits.times(if self.peers { WITH_PEERS } else { 1.0 }))
    }

    fn names_lists(&self) -> bool {
        !(self.dict.is_empty() && self.list.is_empty() && self.generate.is_empty())
    }

    pub(super) fn lists(&self) -> Result<Vec<List>> {
        let mut lists = corpus::standard(self.seed);
        if !self.names_lists() {
            lists.retain(|list| self.in_default_run(list.name()).is_some());
        } else if self.list.is_empty() {
            lists.clear();
        } else {
            lists.extend(corpus::optional());
            lists = named("list", lists, &self.list, List::name)?;
        }
        lists.extend((self.generate.iter()).map(|&design| List::designed(design, self.seed)));
        let moves = self.list_options.moves();
        if moves != Moves::CHANGE && self.dict.is_empty() {
            lists.retain(|list| list.moves() == Moves::CHANGE);
            ensure!(
                !lists.is_empty(),
                "that list has moves of its own; leave out --moves"
            );
            lists = lists.into_iter().map(|list| list.under(moves)).collect();
        }
        lists.extend(corpus::from_files(&self.dict, &self.list_options));
        lists.retain(|list| {
            self.runs(Section::Solvers) || self.runs_scaling_on(list) || self.runs_against_on(list)
        });
        Ok(lists)
    }

    /// Any pairs would have an index built for every word length, so a default run has time for
    /// them only on the small lists.
    pub(super) fn runs_workload(&self, workload: Workload, list: &str) -> bool {
        if !self.workload.is_empty() {
            return self.workload.contains(&workload);
        }
        let is_small = list == "built-in" || (list == "large" && !self.quick);
        workload != Workload::Any || self.names_lists() || is_small
    }

    pub(super) fn runs(&self, section: Section) -> bool {
        match section {
            _ if !self.only.is_empty() => self.only.contains(&section),
            _ if self.against.is_some() && !self.peers => false,
            Section::Solvers | Section::Scaling => true,
            // They have lists of their own.
            Section::Growth | Section::Density => {
                !self.names_lists() && self.list_options.moves() == Moves::CHANGE
            }
        }
    }

    pub(super) fn runs_scaling_on(&self, list: &List) -> bool {
        self.runs(Section::Scaling) && (self.names_lists() || list.name() == SCALING_LIST)
    }

    pub(super) fn runs_against_on(&self, list: &List) -> bool {
        self.against.is_some() && (self.names_lists() || AGAINST_LISTS.contains(&list.name()))
    }
}

#[test]
fn every_standard_list_has_its_limits() {
    let lists = corpus::standard(1);
    assert!((lists.iter().map(List::name)).eq(FULL_RUN.iter().map(|(name, _)| *name)));
}
