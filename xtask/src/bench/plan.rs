//! The options of `cargo xtask bench`, and the lists, sections and time that follow from them.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{ValueEnum, value_parser};
use word_ladder::Moves;
use word_ladder_lists::ListArgs;

use super::budget::Budget;
use super::race::Terms;
use crate::corpus::{self, Design, List};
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
    #[arg(long, value_name = "FILE")]
    pub(super) pairs: Option<PathBuf>,
    /// Time this kind of random pairs only (repeatable)
    #[arg(
        long,
        value_name = "KIND",
        value_delimiter = ',',
        conflicts_with = "pairs"
    )]
    workload: Vec<Workload>,
    /// Time this solver or peer only (repeatable)
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub(super) solver: Vec<String>,
    /// Also time the solvers of this program, built from your own crate (repeatable)
    #[arg(long, value_name = "PROGRAM")]
    pub(super) with: Vec<PathBuf>,
    /// Run this section only, which may be one of those of --peers (repeatable)
    #[arg(long, value_name = "SECTION", value_delimiter = ',')]
    only: Vec<Section>,
    /// Also time outside libraries and tools
    #[arg(long)]
    pub(super) peers: bool,
    /// Build this commit, and run it in turns with the working tree
    #[arg(long, value_name = "REF")]
    pub(super) against: Option<String>,
    /// Ask for each ladder's length, and not for its words
    #[arg(long)]
    lengths: bool,
    /// Fewer lists, pairs and rounds
    #[arg(long)]
    pub(super) quick: bool,
    /// Take up to this many times as long, for tighter figures
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=100))]
    effort: u32,
    /// Allow each set-up this long, on top of the run's own time [default: at most 25]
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
    /// The graph build against symscan
    Build,
    /// Linking with anagrams against linking without
    Anagrams,
    /// Every distance from one word: `parallel` against `bfs` and `bitmap`
    Sweep,
    /// Every pair's distance, against `bfs` from each word
    AllPairs,
    /// A first ladder from a file, by `buckets` and `auto`, against one from the graph
    Buckets,
    /// Whole runs of the command, from a text file and from a saved index
    Process,
    /// The working tree against the commit that --against names
    #[value(hide = true)]
    Against,
}

impl Section {
    pub(super) fn name(self) -> String {
        let value = self.to_possible_value().expect("no section is skipped");
        value.get_name().to_owned()
    }

    /// Whether this section runs on a standard list when the user has named none.
    fn covers(self, list: &str) -> bool {
        let lists: &[&str] = match self {
            Self::Solvers => return true,
            Self::Scaling => &["dense-1m"],
            Self::Growth | Self::Density => &[],
            Self::Build => &["large", "dense-1m", "dna-4m", "polish", "polish-edit"],
            Self::Anagrams => &["polish"],
            Self::Sweep => &["built-in", "dense-1m", "dna-4m", "polish-edit"],
            Self::AllPairs => &["large"],
            Self::Buckets => &["dna-4m", "chinese-edit"],
            Self::Process => &["polish", "polish-edit"],
            Self::Against => &["built-in", "large", "dense-1m", "polish", "polish-edit"],
        };
        lists.contains(&list)
    }
}

/// The seconds of each part of a default run. Small lists come first, so that what they leave goes
/// to the large ones.
const FULL_SHARES: [(&str, f64); 11] = [
    ("density", 8.0),
    ("growth", 8.0),
    ("scaling", 4.0),
    ("built-in", 12.0),
    ("large", 14.0),
    ("dense-1m", 17.0),
    ("dna-4m", 26.0),
    ("chinese", 15.0),
    ("chinese-edit", 22.0),
    ("polish", 35.0),
    ("polish-edit", 64.0),
];
/// The same for `--quick`, which runs only these.
const QUICK_SHARES: [(&str, f64); 6] = [
    ("density", 2.0),
    ("growth", 1.5),
    ("scaling", 1.5),
    ("built-in", 4.0),
    ("large", 5.0),
    ("dense-1m", 11.0),
];
/// The seconds of a list that the user has named, in a full and in a quick run.
const NAMED_SHARES: [f64; 2] = [120.0, 20.0];
/// The peers add this much to a list's time.
const PEERS_SHARE: f64 = 1.0;

impl Args {
    pub(super) fn budget(&self) -> Budget {
        let budget = if self.quick {
            Budget::QUICK
        } else {
            Budget::FULL
        };
        let budget = budget.with_effort(self.effort);
        Budget {
            index: self.index_seconds.map_or(budget.index, f64::from),
            ..budget
        }
    }

    pub(super) fn terms(&self) -> Terms {
        Terms {
            lengths_only: self.lengths,
            label_budget: self.label_budget.map(|size| u64::from(size) << 20),
            unhurried_set_ups: self.index_seconds.is_some(),
        }
    }

    fn share(&self, part: &str) -> Option<f64> {
        let shares: &[_] = if self.quick {
            &QUICK_SHARES
        } else {
            &FULL_SHARES
        };
        let share = shares.iter().find(|(name, _)| *name == part);
        share.map(|&(_, seconds)| seconds)
    }

    /// The time for a list or a section, by its name.
    pub(super) fn seconds_for(&self, part: &str) -> f64 {
        let share = self.share(part).filter(|_| !self.names_lists());
        let with_peers = if self.peers { 1.0 + PEERS_SHARE } else { 1.0 };
        share.unwrap_or(NAMED_SHARES[usize::from(self.quick)]) * with_peers * f64::from(self.effort)
    }

    fn names_lists(&self) -> bool {
        !(self.dict.is_empty() && self.list.is_empty() && self.generate.is_empty())
    }

    pub(super) fn lists(&self) -> Result<Vec<List>> {
        let mut lists = corpus::standard(self.seed);
        if !self.names_lists() {
            lists.retain(|list| self.share(list.name()).is_some());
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
        lists.retain(|list| !self.sections_for(list).is_empty());
        Ok(lists)
    }

    /// Any pairs would have an index built for every word length, so a default run has time for
    /// them only on the small lists.
    pub(super) fn runs_workload(&self, workload: Workload, list: &List) -> bool {
        if !self.workload.is_empty() {
            return self.workload.contains(&workload);
        }
        let is_small = list.name() == "built-in" || (list.name() == "large" && !self.quick);
        workload != Workload::Any || self.names_lists() || is_small
    }

    pub(super) fn runs(&self, section: Section) -> bool {
        match section {
            Section::Against => self.against.is_some(),
            _ if !self.only.is_empty() => self.only.contains(&section),
            _ if self.against.is_some() && !self.peers => false,
            Section::Solvers | Section::Scaling => true,
            // They have lists of their own.
            Section::Growth | Section::Density => {
                !self.names_lists() && self.list_options.moves() == Moves::CHANGE
            }
            _ => self.peers,
        }
    }

    pub(super) fn sections_for(&self, list: &List) -> Vec<Section> {
        let on_list = |section: Section| match section {
            Section::Growth | Section::Density => false,
            _ => self.names_lists() || section.covers(list.name()),
        };
        let all = Section::value_variants().iter().copied();
        all.filter(|&section| self.runs(section) && on_list(section))
            .collect()
    }
}

#[test]
fn the_shares_leave_a_margin_within_four_minutes_and_half_a_minute() {
    let total = |shares: &[(&str, f64)]| shares.iter().map(|share| share.1).sum::<f64>();
    assert!(total(&FULL_SHARES) <= 225.0 && total(&QUICK_SHARES) <= 25.0);
    for list in corpus::standard(1) {
        assert!(FULL_SHARES.iter().any(|share| share.0 == list.name()));
    }
}
