#![doc = include_str!("../README.md")]

mod search;

pub use word_ladder_core::prelude::*;
use word_ladder_core::{Driver, OnSpellings};

/// Searches spellings from both ends, always growing the smaller side.
#[derive(Clone, Debug)]
pub struct TwoEnded(Driver<OnSpellings<search::Listed>>);

impl TwoEnded {
    /// A solver for this graph's words and moves. It never builds the graph's links.
    pub fn new(graph: &WordGraph) -> Self {
        Self(Driver::on_spellings(graph, search::Listed::default()))
    }
}

word_ladder_core::solver_from_driver!(TwoEnded);
