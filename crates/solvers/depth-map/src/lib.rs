#![doc = include_str!("../README.md")]

mod search;

pub use word_ladder_core::prelude::*;
use word_ladder_core::{Driver, OnSpellings};

/// Searches spellings, recording the depth at which it finds each word.
#[derive(Clone, Debug)]
pub struct DepthMap(Driver<OnSpellings<search::Listed>>);

impl DepthMap {
    /// A solver for this graph's words and moves. It never builds the graph's links.
    pub fn new(graph: &WordGraph) -> Self {
        Self(Driver::on_spellings(graph, search::Listed::default()))
    }
}

word_ladder_core::solver_from_driver!(DepthMap);
