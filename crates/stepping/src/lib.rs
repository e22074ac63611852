#![doc = include_str!("../README.md")]

mod filtered;
mod rule;
mod searcher;

pub use rule::{Shape, Stepping};
pub use searcher::{Question, Searcher};
pub use word_ladder_bidirectional::{Diagram, Graph};
pub use word_ladder_buckets::BucketGraph;
