#![doc = include_str!("../README.md")]

mod bits;
mod search;
mod steps;
mod sweep;

use word_ladder_core::Driver;
pub use word_ladder_core::prelude::*;

/// Searches the graph outwards from the start, sharing each large level among threads.
#[derive(Clone, Debug)]
pub struct Parallel(Driver<search::Depths>);

impl Parallel {
    /// A solver for this graph. It runs on the rayon pool from which it is called.
    pub fn new(graph: &WordGraph) -> Self {
        Self(Driver::new(graph, Default::default()))
    }

    /// Fills `out` with the steps from `start` to each word of the layer, indexed by
    /// [`WordId::index`], and with `u32::MAX` where there is no ladder.
    pub fn distances(&mut self, layer: &Layer, start: WordId, out: &mut Vec<u32>) {
        search::distances(layer, start, out);
    }
}

word_ladder_core::solver_from_driver!(Parallel);
