#![doc = include_str!("../README.md")]

mod search;

pub use search::Bfs;
pub use word_ladder_core::{
    Dictionary, Error, Ladder, Layer, Moves, Query, Solver, WordGraph, WordId,
};
