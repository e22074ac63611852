#![doc = include_str!("../README.md")]

mod deadline;
mod dictionary;
mod error;
mod graph;
mod ladder;
mod memory;
mod moves;
mod normalise;
mod query;
mod rules;
mod solver;
mod stats;
mod verify;

pub use deadline::{Deadline, Meter};
pub use dictionary::{Dictionary, DictionaryBuilder};
pub use error::Error;
pub use graph::{GraphBuilder, Layer, LowerBound, WordGraph, WordId};
pub use ladder::Ladder;
pub use moves::Moves;
pub use normalise::Accents;
pub use query::Query;
pub use rules::{Ends, Plan, Search};
pub use solver::Solver;
pub use stats::{Counts, Stats};
pub use verify::Fault;

/// The most letters that a word may have.
pub const MAX_LETTERS: usize = 255;
