#![doc = include_str!("../README.md")]

mod open;
mod search;
#[cfg(test)]
mod tests;

use search::AStarStrategy;
use word_ladder_core::Driver;
pub use word_ladder_core::prelude::*;

/// A* search, guided by a [`LowerBound`](word_ladder_core::LowerBound) on the steps left.
#[derive(Clone, Debug)]
pub struct AStar(Driver<AStarStrategy>);

impl AStar {
    /// A solver for this graph.
    pub fn new(graph: &WordGraph) -> Self {
        Self(Driver::new(graph, AStarStrategy::default()))
    }
}

word_ladder_core::solver_from_driver!(AStar);
