//! The one list of solvers, which the command, the cross-check and the benchmarks all read.

use crate::{
    AStar, Auto, Bfs, Bidirectional, Bitmap, Buckets, DepthMap, Parallel, Solver, SolverOptions,
    TwoEnded, TwoQueue, WordGraph, names,
};

static SOLVERS: &[SolverEntry] = &[
    SolverEntry::new(
        "two-queue",
        "Search on spellings, a queue for each level",
        |graph, _| Box::new(TwoQueue::new(graph)),
    )
    .without_graph(),
    SolverEntry::new(
        "depth-map",
        "Search on spellings, with a map of depths",
        |graph, _| Box::new(DepthMap::new(graph)),
    )
    .without_graph(),
    SolverEntry::new(
        "two-ended",
        "Search on spellings from both ends",
        |graph, _| Box::new(TwoEnded::new(graph)),
    )
    .without_graph(),
    SolverEntry::new(
        names::BUCKETS,
        "Search from both ends through wildcard patterns",
        |graph, _| Box::new(Buckets::new(graph)),
    )
    .without_graph(),
    SolverEntry::new(
        names::BITMAP,
        "Search in a bitmap of every possible spelling",
        |graph, _| Box::new(Bitmap::new(graph)),
    )
    .without_graph()
    .specialised(),
    SolverEntry::new(
        "bfs",
        "Plain breadth-first search on the graph",
        |graph, _| Box::new(Bfs::new(graph)),
    ),
    SolverEntry::new(
        names::BIDIRECTIONAL,
        "Breadth-first search from both ends",
        |graph, _| Box::new(Bidirectional::new(graph)),
    ),
    SolverEntry::new(
        "parallel",
        "Breadth-first search, each level on all threads",
        |graph, _| Box::new(Parallel::new(graph)),
    ),
    SolverEntry::new(
        names::ASTAR,
        "A* search, guided by the letters that differ",
        |graph, _| Box::new(AStar::new(graph)),
    ),
    SolverEntry::new(
        names::HUB_LABELS,
        "A costly index, then no search at all",
        |graph, options| Box::new(options.hub_labels(graph).build()),
    ),
    SolverEntry::new(
        names::CONTRACTION,
        "Shortcuts past thin parts, and labels for the core",
        |graph, options| Box::new(options.contraction(graph).build()),
    ),
    SolverEntry::new(
        "auto",
        "Chooses a solver from the list and the queries to come",
        |graph, options| Box::new(Auto::with_options(graph, options)),
    )
    .without_graph(),
];

/// Every solver. Later releases may add more.
pub fn solvers() -> &'static [SolverEntry] {
    SOLVERS
}

/// The solver with this name, such as `"bidirectional"`.
pub fn find_solver(name: &str) -> Option<&'static SolverEntry> {
    SOLVERS.iter().find(|entry| entry.name == name)
}

/// A solver's name, and how to make one.
#[derive(Clone, Copy, Debug)]
pub struct SolverEntry {
    name: &'static str,
    summary: &'static str,
    uses_graph: bool,
    is_specialised: bool,
    create: fn(&WordGraph, &SolverOptions) -> Box<dyn Solver>,
}

impl SolverEntry {
    /// Describes a solver that searches the graph's layers.
    pub const fn new(
        name: &'static str,
        summary: &'static str,
        create: fn(&WordGraph, &SolverOptions) -> Box<dyn Solver>,
    ) -> Self {
        Self {
            name,
            summary,
            uses_graph: true,
            is_specialised: false,
            create,
        }
    }

    /// Says that the solver starts from the words alone, and is not to be given links first.
    #[must_use]
    pub const fn without_graph(self) -> Self {
        Self {
            uses_graph: false,
            ..self
        }
    }

    /// Says that the solver refuses some moves or some kinds of word, however small the list.
    #[must_use]
    pub const fn specialised(self) -> Self {
        Self {
            is_specialised: true,
            ..self
        }
    }

    /// The name that `--solver` takes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The strategy, in a line.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Whether the solver needs the graph's links.
    pub fn uses_graph(&self) -> bool {
        self.uses_graph
    }

    /// Whether the solver refuses some moves or some kinds of word.
    pub fn is_specialised(&self) -> bool {
        self.is_specialised
    }

    /// Makes the solver. No index is built until a query needs it.
    pub fn create(&self, graph: &WordGraph, options: &SolverOptions) -> Box<dyn Solver> {
        (self.create)(graph, options)
    }
}
