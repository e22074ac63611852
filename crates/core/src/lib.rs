#![doc = include_str!("../README.md")]

mod array;
mod deadline;
mod dictionary;
mod driver;
mod ends;
mod error;
mod graph;
mod ladder;
mod letters;
mod linking;
mod memory;
mod meter;
mod moves;
mod per_layer;
mod query;
mod rules;
mod search;
mod solver;
mod spellings;
mod stats;
pub mod storage;
mod trace;
mod verify;
mod word_id;

pub use deadline::{CancelToken, Deadline};
pub use dictionary::{Dictionary, DictionaryBuilder, PackedWords};
pub use driver::{Driver, Observer, OnSpellings, SpellingStrategy, Strategy};
pub use ends::{End, Ends};
pub use error::Error;
pub use graph::{GraphBuilder, Layer, LazyLayer, LowerBound, WordGraph};
pub use ladder::Ladder;
pub use letters::{Accents, Case, LetterRules, Split, is_control};
pub use memory::prefetch;
pub use meter::Meter;
pub use moves::{Moves, ParseMovesError};
pub use per_layer::PerLayer;
pub use query::Query;
pub use rules::Plan;
pub use search::Search;
pub use solver::Solver;
pub use spellings::{Candidates, Spellings, WordSet};
pub use stats::{Counts, Stats};
pub use trace::{Level, Side, Trace};
pub use verify::Fault;
pub use word_id::WordId;

/// The most letters that a word may have.
pub const MAX_LETTERS: usize = 255;

/// All that using a solver needs. Each solver crate re-exports it.
pub mod prelude {
    pub use crate::{Accents, Case, Split};
    pub use crate::{
        CancelToken, Deadline, Dictionary, DictionaryBuilder, Error, Ladder, Layer, LetterRules,
        Level, Moves, Query, Side, Solver, Trace, WordGraph, WordId,
    };
}
