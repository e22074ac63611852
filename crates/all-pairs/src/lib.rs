#![doc = include_str!("../README.md")]

mod all_pairs;
mod distances;
mod search;
#[cfg(test)]
mod tests;

pub use all_pairs::AllPairs;
pub use distances::{Distances, WordDistances};
pub use word_ladder_core::{Deadline, Dictionary, Error, Layer, Moves, WordGraph, WordId};
