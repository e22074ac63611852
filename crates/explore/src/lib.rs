#![doc = include_str!("../README.md")]

mod escape;
mod export;
mod judge;
mod longest;
mod meeting;
mod puzzles;
mod scope;
mod shortest;
mod sweep;

pub use export::{ExportError, ExportFormat, export};
pub use judge::{Mistake, Reason, Verdict, judge};
pub use longest::{Bounds, Longest};
pub use puzzles::{PuzzleProgress, PuzzleSequence, Puzzles};
pub use shortest::{LadderCount, Ladders, ShortestLadders};
pub use word_ladder_core::{Deadline, Dictionary, Error, Ladder, Moves, Query, WordGraph};
