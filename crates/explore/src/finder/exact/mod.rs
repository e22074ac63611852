//! Ladders of an exact number of steps that repeat no word.
//!
//! `candidates` are the words near enough to both ends, `subgraph` copies their links, `walk` searches
//! those depth first, `bounds` tells it which paths cannot be finished, and `ladders` asks the questions.

mod bounds;
mod candidates;
mod ladders;
mod subgraph;
mod walk;

pub use self::ladders::{ExactLadders, ExactListing};
pub use self::walk::ExactProgress;
