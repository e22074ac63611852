//! What gets a row in the benchmark.

use word_ladder::{Error, Ladder, Query, Solver, SolverEntry, SolverOptions, WordGraph, solvers};
use word_ladder_explore::Finder;

use crate::protocol::Profile;

/// The row of `auto` when it is told to expect [`FEW_QUERIES`].
pub const AUTO: &str = "auto";
/// The row of `auto` when it is told to expect [`MANY_QUERIES`].
pub const AUTO_FOR_MANY: &str = "auto/100k";
/// Too few to repay an index.
pub const FEW_QUERIES: u64 = 100;
/// Enough to repay an index on most natural lists.
pub const MANY_QUERIES: u64 = 100_000;
/// The row of `word-ladder solve` without `--solver`, which also picks the commonest words.
pub const PLAIN_SOLVE: &str = "plain-solve";

/// A solver, and the terms on which it is timed.
#[derive(Clone, Debug)]
pub struct Entry {
    profile: Profile,
    pub(crate) solver: SolverEntry,
    expected_queries: Option<u64>,
}

impl From<SolverEntry> for Entry {
    fn from(solver: SolverEntry) -> Self {
        let profile = Profile {
            name: solver.name().to_owned(),
            shares_graph: solver.uses_graph(),
            peer: false,
            length_only: false,
        };
        Self {
            profile,
            solver,
            expected_queries: None,
        }
    }
}

impl Entry {
    /// An outside library's search.
    pub fn peer(solver: SolverEntry) -> Self {
        let mut entry = Self::from(solver);
        entry.profile.peer = true;
        entry
    }

    /// For a search that finds how long a ladder is, but not its words.
    #[must_use]
    pub fn length_only(mut self) -> Self {
        self.profile.length_only = true;
        self
    }

    fn auto(solver: SolverEntry, name: &str, expected_queries: u64) -> Self {
        let mut entry = Self::from(solver);
        entry.profile.name = name.to_owned();
        entry.expected_queries = Some(expected_queries);
        entry
    }

    /// Its name and terms.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Makes the solver.
    pub fn create(&self, graph: &WordGraph, mut options: SolverOptions) -> Box<dyn Solver> {
        if let Some(queries) = self.expected_queries {
            options = options.expected_queries(queries);
        }
        self.solver.create(graph, &options)
    }
}

/// Every solver of the registry, and the command's own search.
pub fn entries() -> Vec<Entry> {
    let rows = solvers().iter().flat_map(|&solver| match solver.name() {
        AUTO => vec![
            Entry::auto(solver, AUTO, FEW_QUERIES),
            Entry::auto(solver, AUTO_FOR_MANY, MANY_QUERIES),
        ],
        _ => vec![solver.into()],
    });
    let commonest = SolverEntry::new(PLAIN_SOLVE, "", |graph, _| {
        Box::new(Commonest(Finder::new(graph)))
    });
    rows.chain([commonest.without_graph().into()]).collect()
}

#[derive(Clone, Debug)]
struct Commonest(Finder);

impl Solver for Commonest {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.0.commonest(query, 0)
    }

    fn prepare(&mut self, queries: &[Query]) -> Result<(), Error> {
        self.0.prepare(queries)
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}
