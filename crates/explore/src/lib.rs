#![doc = include_str!("../README.md")]

mod avoid;
mod clustering;
mod error;
mod escape;
mod export;
mod finder;
mod longest;
pub mod options;
mod puzzles;
mod ranks;
mod scope;
mod shortest;
mod sweep;
mod table;

pub use error::WordError;
pub use export::{ExportError, ExportFormat, edges, export};
pub use finder::{ExactLadders, ExactListing, ExactProgress, Finder};
pub use finder::{Judging, Mistake, Reason, Verdict, judge};
pub use longest::{Bounds, Longest};
pub use puzzles::{PuzzleOptions, PuzzleProgress, PuzzleSequence, Puzzles, Steps};
pub use shortest::{LadderCount, Ladders, Rung, ShortestLadders};
pub use table::{Measures, Remoteness, WordRow, WordTable};
pub use word_ladder_core::{
    CancelToken, Deadline, Dictionary, Error, Ladder, Moves, Query, WordGraph,
};
