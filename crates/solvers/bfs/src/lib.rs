#![doc = include_str!("../README.md")]

mod search;

use word_ladder_core::Driver;
pub use word_ladder_core::prelude::*;

/// Searches the graph outwards from the start, one word at a time.
#[derive(Clone, Debug)]
pub struct Bfs(Driver<search::Tree>, Vec<WordId>);

impl Bfs {
    /// A solver for this graph.
    pub fn new(graph: &WordGraph) -> Self {
        Self(Driver::new(graph, search::Tree::default()), Vec::new())
    }

    /// Fills `out` with the steps from `start` to each word of the layer, indexed by
    /// [`WordId::index`], and with `u32::MAX` where there is no ladder.
    pub fn distances(&mut self, layer: &Layer, start: WordId, out: &mut Vec<u32>) {
        search::distances(layer, start, &mut self.1, out);
    }
}

word_ladder_core::solver_from_driver!(Bfs);
