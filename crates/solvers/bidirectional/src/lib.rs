#![doc = include_str!("../README.md")]

mod lazy;
mod mark;
mod search;

use search::BidirectionalStrategy;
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

    /// A solver for a few queries on a large list. It looks each word's neighbours up, and links the
    /// list only once that has taken as long as linking would.
    pub fn lazy(graph: &WordGraph) -> impl Solver + Clone + use<> {
        Driver::on_spellings(graph, BidirectionalStrategy::default())
    }
}

word_ladder_core::solver_from_driver!(Bidirectional);
