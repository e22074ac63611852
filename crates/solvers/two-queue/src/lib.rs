#![doc = include_str!("../README.md")]

mod search;

pub use word_ladder_core::prelude::*;
use word_ladder_core::{Driver, OnSpellings};

/// Searches spellings level by level, taking each word it finds out of a set.
#[derive(Clone, Debug)]
pub struct TwoQueue(Driver<OnSpellings<search::UnvisitedSets>>);

impl TwoQueue {
    /// A solver for this graph's words and moves. It never builds the graph's links.
    pub fn new(graph: &WordGraph) -> Self {
        Self(Driver::on_spellings(
            graph,
            search::UnvisitedSets::default(),
        ))
    }
}

word_ladder_core::solver_from_driver!(TwoQueue);
