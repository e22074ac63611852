#![doc = include_str!("../README.md")]

mod mark;
mod search;

pub use search::BidirectionalStrategy;
use word_ladder_core::Driver;
pub use word_ladder_core::prelude::*;

/// Searches the graph from both ends until the two searches meet.
#[derive(Clone, Debug)]
pub struct Bidirectional(Driver<BidirectionalStrategy>);

impl Bidirectional {
    /// A solver for this graph.
    pub fn new(graph: &WordGraph) -> Self {
        Self(Driver::new(graph, BidirectionalStrategy::default()))
    }
}

word_ladder_core::solver_from_driver!(Bidirectional);
