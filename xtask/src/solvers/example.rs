//! A solver to copy: breadth-first search that keeps its trail in a hash map.
//!
//! `docs/adding-a-solver.md` has the steps. Your own idea goes in [`Example::shortest_path`].

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::iter;

use word_ladder::{
    Error, Ladder, Meter, Plan, Query, Search, Solver, SolverEntry, WordGraph, WordId,
};

/// The name is the one that `--solver` takes.
pub(super) const ENTRY: SolverEntry = SolverEntry::new(
    "example",
    "Breadth-first search with a hash map",
    |graph, _options| Box::new(Example::new(graph)),
);

struct Example {
    graph: WordGraph,
    /// Counts the words expanded and watches the deadline.
    meter: Meter,
}

impl Example {
    fn new(graph: &WordGraph) -> Self {
        Self {
            graph: graph.clone(),
            meter: Meter::default(),
        }
    }

    /// A shortest path from any of the sources to any of the targets.
    ///
    /// There are several of each when an end is unlisted: its listed neighbours stand in for it.
    fn shortest_path(search: &Search, meter: &mut Meter) -> Result<Vec<WordId>, Error> {
        let mut queue: VecDeque<WordId> = search.sources().iter().copied().collect();
        let mut came_from: HashMap<_, _> = queue.iter().map(|&source| (source, None)).collect();

        while let Some(word) = queue.pop_front() {
            if search.targets().binary_search(&word).is_ok() {
                let trail = iter::successors(Some(word), |word| came_from[word]);
                let mut path: Vec<WordId> = trail.collect();
                path.reverse();
                return Ok(path);
            }
            meter.expand(1)?;
            for &next in search.layer().neighbours(word) {
                if let Entry::Vacant(unseen) = came_from.entry(next) {
                    unseen.insert(Some(word));
                    queue.push_back(next);
                }
            }
        }
        unreachable!("the graph plans a search only where a path exists")
    }
}

impl Solver for Example {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.meter.start(query.deadline());
        // The graph applies the rules of the puzzle, and answers whatever needs no search.
        match self.graph.plan(query)? {
            Plan::Settled(answer) => Ok(answer),
            Plan::Search(search) => {
                let path = Self::shortest_path(&search, &mut self.meter)?;
                Ok(Some(search.ladder(&path)))
            }
        }
    }

    /// An index built here is timed as set-up rather than as search.
    fn prepare(&mut self, queries: &[Query]) -> Result<(), Error> {
        self.graph.prepare(queries)
    }

    fn expanded(&self) -> u64 {
        self.meter.expanded()
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(Self::new(&self.graph))
    }
}

#[test]
fn conforms() {
    word_ladder_conformance::check(|graph| ENTRY.create(graph, &Default::default())).unwrap();
}
