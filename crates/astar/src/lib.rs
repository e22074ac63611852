#![doc = include_str!("../README.md")]

mod open;
mod search;
#[cfg(test)]
mod tests;

pub use word_ladder_core::{Dictionary, Error, Ladder, Moves, Query, Solver, WordGraph};
use word_ladder_core::{Meter, Plan};

use crate::search::Searcher;

/// A* search, bounded by the number of differing letters, or by edit distance under edit moves.
#[derive(Debug)]
pub struct AStar {
    graph: WordGraph,
    searcher: Searcher,
    meter: Meter,
}

impl AStar {
    /// A solver for this graph.
    pub fn new(graph: &WordGraph) -> Self {
        Self {
            graph: graph.clone(),
            searcher: Searcher::default(),
            meter: Meter::default(),
        }
    }
}

impl Solver for AStar {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.meter.start(query.deadline());
        match self.graph.plan(query)? {
            Plan::Settled(answer) => Ok(answer),
            Plan::Search(search) => {
                let path = self.searcher.find(&search, &mut self.meter)?;
                Ok(path.map(|path| search.ladder(path)))
            }
        }
    }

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
