//! `cargo xtask bench`: times the solvers, checking every answer. See docs/benchmarks.md.

mod adapters;
mod against;
mod budget;
mod command;
mod comparison;
mod growth;
mod heap;
mod machine;
mod paired;
mod pairs;
pub(crate) mod peak_memory;
mod peers;
mod scaling;
mod session;
mod solvers;
mod subject;
mod sweeps;
mod timing;
mod traces;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use word_ladder::Moves;
use word_ladder_lists::{ListArgs, printable};

use crate::corpus::{self, List};
use comparison::Setting;
use session::Session;
use subject::Subject;

#[derive(clap::Args)]
#[command(mut_args(corpus::list_options_need_dict))]
pub(crate) struct Args {
    /// Run on this word list or saved index instead of the standard ones (repeatable)
    #[arg(long, value_name = "FILE")]
    dict: Vec<PathBuf>,
    /// Run on this standard list only (repeatable)
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    list: Vec<String>,
    /// Time these pairs, one a line, instead of random ones
    #[arg(long, value_name = "FILE")]
    pairs: Option<PathBuf>,
    /// Time this solver only (repeatable)
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    solver: Vec<String>,
    /// Run this section only, which may be one of those of --peers (repeatable)
    #[arg(long, value_name = "SECTION", value_delimiter = ',')]
    only: Vec<Section>,
    /// Also measure against symscan, pathfinding and sort, each ratio beside its target
    #[arg(long)]
    peers: bool,
    /// Build this commit, and run it in turns with the working tree
    #[arg(long, value_name = "REF")]
    against: Option<String>,
    /// Fewer lists, pairs and rounds
    #[arg(long)]
    quick: bool,
    /// Threads to use [default: all cores; two against the peers]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Chooses the generated lists and the pairs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten, next_help_heading = "Reading --dict files")]
    list_options: ListArgs,
}

/// A part of the run.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Section {
    /// Every solver on every workload
    Solvers,
    /// The same work on more and more threads
    Scaling,
    /// Larger and larger lists; to 16 million words with --peers
    Growth,
    /// The graph build against symscan
    Build,
    /// Linking with anagrams against linking without
    Anagrams,
    /// `bidirectional` against pathfinding's bfs_bidirectional
    Bidirectional,
    /// `astar` against pathfinding's astar
    Astar,
    /// Every distance from one word: `parallel` against `bfs`
    Sweep,
    /// Every pair's distance, against `bfs` from each word
    AllPairs,
    /// `hub-labels` against pathfinding's bfs_bidirectional
    Labels,
    /// A first ladder from `buckets` against one from the graph
    Buckets,
    /// `auto` against the best graph solver
    Auto,
    /// Whole runs of the command, from a text file and from a saved index
    Process,
    /// The working tree against the commit that --against names
    #[value(hide = true)]
    Against,
}

impl Section {
    fn name(self) -> String {
        let value = self.to_possible_value().expect("no section is skipped");
        value.get_name().to_owned()
    }

    fn is_against_peers(self) -> bool {
        !matches!(
            self,
            Self::Solvers | Self::Scaling | Self::Growth | Self::Against
        )
    }

    /// Whether this section runs on a standard list when the user has named none.
    fn covers(self, list: &str) -> bool {
        let lists: &[&str] = match self {
            Self::Solvers => return list != "chinese-edit",
            Self::Scaling => &["dense-1m", "polish-edit"],
            Self::Growth => &[],
            Self::Build => &["large", "dense-1m", "dna-4m", "polish", "polish-edit"],
            Self::Anagrams => &["polish"],
            Self::Bidirectional => &["large", "dense-1m", "dna-4m", "polish"],
            Self::Astar => &["dense-1m", "dna-4m"],
            Self::Sweep => &["built-in", "dense-1m", "dna-4m", "polish-edit"],
            Self::AllPairs => &["large"],
            Self::Labels => &["large", "polish"],
            Self::Buckets => &["chinese-edit"],
            Self::Auto => &[
                "built-in",
                "large",
                "dense-1m",
                "dna-4m",
                "polish",
                "polish-edit",
            ],
            Self::Process => &["polish", "polish-edit"],
            Self::Against => &["built-in", "large", "dense-1m", "polish", "polish-edit"],
        };
        lists.contains(&list)
    }
}

const QUICK_LISTS: [&str; 3] = ["built-in", "large", "dense-1m"];

impl Args {
    fn names_lists(&self) -> bool {
        !self.dict.is_empty() || !self.list.is_empty()
    }

    fn lists(&self) -> Result<Vec<List>> {
        let mut lists = corpus::standard(self.seed);
        if self.names_lists() {
            lists.extend(corpus::optional());
            lists = choose("list", &self.list, &lists, List::name)?;
        } else if self.quick {
            lists.retain(|list| QUICK_LISTS.contains(&list.name()));
        }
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
        Ok(lists)
    }

    fn runs(&self, section: Section) -> bool {
        match section {
            Section::Against => self.against.is_some(),
            _ if !self.only.is_empty() => self.only.contains(&section),
            _ if section.is_against_peers() => self.peers,
            _ if self.against.is_some() && !self.peers => false,
            // It has lists of its own.
            Section::Growth => !self.names_lists() && self.list_options.moves() == Moves::CHANGE,
            _ => true,
        }
    }

    fn sections_for(&self, list: &List) -> Vec<Section> {
        let on_list = |section: Section| {
            section != Section::Growth && (self.names_lists() || section.covers(list.name()))
        };
        let all = Section::value_variants().iter().copied();
        all.filter(|&section| self.runs(section) && on_list(section))
            .collect()
    }
}

/// Those of `known` that `names` mentions; an unknown name is an error that lists the known ones.
fn choose<T: Clone>(
    kind: &str,
    names: &[String],
    known: &[T],
    name_of: impl Fn(&T) -> &str,
) -> Result<Vec<T>> {
    let known_names: Vec<&str> = known.iter().map(&name_of).collect();
    if let Some(unknown) = names
        .iter()
        .find(|name| !known_names.contains(&name.as_str()))
    {
        bail!(
            "there is no {kind} {unknown:?}; choose from {}",
            known_names.join(", ")
        );
    }
    let named = |item: &&T| names.iter().any(|name| name == name_of(item));
    Ok(known.iter().filter(named).cloned().collect())
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut lists = args.lists()?;
    lists.retain(|list| !args.sections_for(list).is_empty());
    let known = [crate::solvers::all(), vec![adapters::COMMONEST]].concat();
    let entries = crate::solvers::named(known, &args.solver)?;
    let own_pairs = args.pairs.as_deref().map(pairs::read).transpose()?;
    if let Some(threads) = args.threads {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads.get())
            .build_global()?;
    }
    // The targets are stated for two threads.
    let peer_pool = timing::pool(args.threads.map_or(2, NonZeroUsize::get))?;

    // Compiled now, so that a failure does not come minutes into the run.
    let builds = args
        .against
        .as_deref()
        .map(against::builds::both)
        .transpose()?;
    let program = (args.runs(Section::Process) || args.runs(Section::Buckets)).then(|| {
        eprintln!("compiling the word-ladder command");
        command::compile_command(crate::workspace_root())
    });
    let program = program.transpose()?.unwrap_or_default();
    let compare = |section, setting: &Setting| match (section, &builds) {
        (Section::Build, _) => peers::build::against_symscan(setting),
        (Section::Anagrams, _) => peers::build::with_anagrams(setting),
        (Section::Bidirectional, _) => peers::queries::bidirectional(setting),
        (Section::Astar, _) => peers::queries::astar(setting),
        (Section::Sweep, _) => peers::sweeps::from_one_word(setting),
        (Section::AllPairs, _) => peers::sweeps::all_pairs(setting),
        (Section::Labels, _) => peers::queries::labels(setting),
        (Section::Buckets, _) => peers::process::buckets(setting, &program),
        (Section::Auto, _) => peers::queries::auto(setting),
        (Section::Process, _) => peers::process::whole_runs(setting, &program),
        (Section::Against, Some(builds)) => against::run(setting, builds, &entries),
        _ => unreachable!("this section yields no ratios"),
    };

    let mut session = Session::start(args.seed, args.quick)?;
    if args.runs(Section::Solvers) {
        let traced = traces::record(&entries)?;
        session.record(|results| results.traced = Some(traced))?;
    }
    for (index, list) in lists.iter().enumerate() {
        let sections = args.sections_for(list);

        let name = printable(list.name());
        session.enter(format!("{name} (list {} of {})", index + 1, lists.len()));
        let mut measure = || -> Result<()> {
            let subject = Subject::load(&session, list)?;
            for &section in &sections {
                match section {
                    Section::Solvers => {
                        solvers::run(&mut session, &subject, &entries, own_pairs.as_deref())?
                    }
                    Section::Scaling => {
                        // The sweep has one figure in a report.
                        let with_sweep = !sections.contains(&Section::Sweep);
                        scaling::run(&mut session, &subject, with_sweep)?
                    }
                    _ => peer_pool.install(|| {
                        let measure = |setting: &Setting| compare(section, setting);
                        comparison::run(&mut session, &subject, &section.name(), measure)
                    })?,
                }
            }
            Ok(())
        };
        measure().with_context(|| format!("on {name} with seed {}", args.seed))?;
    }
    if args.runs(Section::Growth) {
        session.enter("growth".to_owned());
        growth::run(&mut session, &entries, args.peers && !args.quick)?;
    }
    session.finish()
}
