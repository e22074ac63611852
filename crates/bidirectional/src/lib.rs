#![doc = include_str!("../README.md")]

mod mark;
mod search;

pub use search::Bidirectional;
pub use word_ladder_core::{Dictionary, Error, Ladder, Moves, Query, Solver, WordGraph};
