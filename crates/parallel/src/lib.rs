#![doc = include_str!("../README.md")]

mod search;
mod steps;
mod sweep;

pub use search::Parallel;
pub use word_ladder_core::{
    Dictionary, Error, Ladder, Layer, Moves, Query, Solver, WordGraph, WordId,
};
