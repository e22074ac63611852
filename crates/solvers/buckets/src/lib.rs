#![doc = include_str!("../README.md")]

mod graph;
mod search;

pub use graph::BucketGraph;
pub use word_ladder_core::prelude::*;
use word_ladder_core::{Driver, OnSpellings};

/// Searches from both ends, from word to bucket to word, and stores no link.
#[derive(Clone, Debug)]
pub struct Buckets(Driver<OnSpellings<search::BucketSearch>>);

impl Buckets {
    /// A solver for this graph's words and moves. It never builds the graph's links.
    pub fn new(graph: &WordGraph) -> Self {
        Self(Driver::on_spellings(graph, search::BucketSearch::default()))
    }
}

word_ladder_core::solver_from_driver!(Buckets);
