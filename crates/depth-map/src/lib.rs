#![doc = include_str!("../README.md")]

mod search;

pub use search::DepthMap;
pub use word_ladder_core::{Dictionary, Error, Ladder, Moves, Query, Solver, WordGraph};
