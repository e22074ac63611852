#![doc = include_str!("../README.md")]

// Each question has a module with its options, its answer and the `Engine` method that joins them.

mod all;
mod check;
mod diagram;
mod engine;
mod error;
mod hint;
mod load;
mod naming;
mod note;
mod options;
mod pool;
mod puzzles;
mod reachable;
mod solve;
mod steps;
mod table;
mod terms;
mod words;

pub use all::{AllOptions, LadderStream, Listed, Listing};
pub use check::Checked;
pub use diagram::Diagram;
pub use engine::Engine;
pub use error::{RequestError, advice};
pub use hint::{Hint, HintOptions};
pub use load::{LoadError, Loaded, Wanted, load, load_source, names_index};
pub use naming::Naming;
pub use note::Note;
pub use options::read_options;
pub use puzzles::Puzzle;
pub use reachable::{FromOptions, Reachable, Reached};
pub use solve::{Solution, SolveOptions, ladder_as_array};
pub use steps::StepsOptions;
pub use table::TableOptions;
pub use terms::Terms;
pub use word_ladder::{CancelToken, Deadline, Ladder, Level, Side, WordGraph};
pub use word_ladder_explore::options::Limit;
pub use word_ladder_explore::{
    ExactProgress, Judging, PuzzleOptions, PuzzleProgress, PuzzleSequence, WordRow, WordTable,
};
pub use words::split_words;
