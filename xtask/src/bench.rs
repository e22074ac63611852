//! `cargo xtask bench`: times the solvers, checking every answer. See docs/benchmarks.md.

mod growth;
mod heap;
mod machine;
mod pairs;
pub(crate) mod peak_memory;
mod peers;
mod row;
mod scaling;
mod session;
mod solvers;
mod subject;
mod sweeps;
mod timing;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use word_ladder::SolverEntry;
use word_ladder_lists::{ListArgs, printable};

use crate::corpus::{self, List};
use session::Session;
use subject::Subject;

#[derive(clap::Args)]
#[command(mut_group("ListArgs", |options| options.requires("dict")))]
pub(crate) struct Args {
    /// Run on this word list instead of the standard ones (repeatable)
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
    /// `bidirectional` against pathfinding's bfs_bidirectional
    Bidirectional,
    /// `astar` against pathfinding's astar
    Astar,
    /// Every distance from one word: `parallel` against `bfs`
    Sweep,
    /// `hub-labels` against pathfinding's bfs_bidirectional
    Labels,
    /// `auto` against the best graph solver
    Auto,
    /// Whole runs of the command: solve, stats and longest
    Process,
}

impl Section {
    fn name(self) -> String {
        let value = self.to_possible_value().expect("no section is hidden");
        value.get_name().to_owned()
    }

    fn is_against_peers(self) -> bool {
        !matches!(self, Self::Solvers | Self::Scaling | Self::Growth)
    }

    /// Whether this section runs on a standard list when the user has named none.
    fn covers(self, list: &str) -> bool {
        let lists: &[&str] = match self {
            Self::Solvers | Self::Auto => return true,
            Self::Growth => &[],
            Self::Scaling => &["dense-1m", "polish-edit"],
            Self::Build => &["large", "dense-1m", "dna-4m", "polish", "polish-edit"],
            Self::Bidirectional => &["large", "dense-1m", "dna-4m", "polish"],
            Self::Astar => &["dense-1m", "dna-4m"],
            Self::Sweep => &["built-in", "dense-1m", "dna-4m", "polish-edit"],
            Self::Labels => &["large", "polish"],
            Self::Process => &["polish"],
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
        let mut standard = [
            corpus::bundled(),
            corpus::generated(self.seed),
            corpus::debian(),
        ]
        .concat();
        if !self.names_lists() {
            standard.retain(|list| !self.quick || QUICK_LISTS.contains(&list.name()));
            return Ok(standard);
        }
        let mut lists = choose("list", &self.list, &standard, List::name)?;
        lists.extend(corpus::from_files(&self.dict, &self.list_options));
        Ok(lists)
    }

    fn solvers(&self) -> Result<Vec<SolverEntry>> {
        crate::solvers::named(&self.solver)
    }

    fn runs(&self, section: Section) -> bool {
        if !self.only.is_empty() {
            return self.only.contains(&section);
        }
        match section {
            // It has lists of its own.
            Section::Growth => !self.names_lists(),
            _ => self.peers || !section.is_against_peers(),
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
    if let Some(missing) = corpus::missing_debian().filter(|_| args.dict.is_empty()) {
        eprintln!("note: {missing}");
    }
    let (lists, entries) = (args.lists()?, args.solvers()?);
    let own_pairs = args.pairs.as_deref().map(pairs::read).transpose()?;
    if let Some(threads) = args.threads {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads.get())
            .build_global()?;
    }
    // The targets are stated for two threads.
    let peer_pool = timing::pool(args.threads.map_or(2, NonZeroUsize::get))?;

    if args.runs(Section::Process) {
        // Now, so that a failure does not come minutes into the run.
        eprintln!("compiling the word-ladder command");
        peers::compile_command()?;
    }

    let mut session = Session::start(args.seed, args.quick)?;
    for (index, list) in lists.iter().enumerate() {
        let sections = args.sections_for(list);
        if sections.is_empty() {
            continue;
        }
        let name = printable(list.name());
        session.enter(format!("{name} (list {} of {})", index + 1, lists.len()));
        let mut measure = || -> Result<()> {
            let subject = Subject::load(&session, list)?;
            for &section in &sections {
                match section {
                    Section::Solvers => {
                        solvers::run(&mut session, &subject, &entries, own_pairs.as_deref())?
                    }
                    Section::Scaling => scaling::run(&mut session, &subject)?,
                    _ => peer_pool.install(|| peers::run(&mut session, &subject, section))?,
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
