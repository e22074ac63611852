#![doc = include_str!("../README.md")]

mod search;

pub use search::TwoQueue;
pub use word_ladder_core::{Dictionary, Error, Ladder, Moves, Query, Solver, WordGraph};
