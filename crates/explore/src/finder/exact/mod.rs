//! Ladders of an exact number of steps that repeat no word.
//!
//! `subgraph` holds the words near enough to both ends, `walk` searches them depth first,
//! `bounds` tells it which paths cannot be finished, and `ladders` asks the questions.

mod bounds;
mod ladders;
mod subgraph;
mod walk;

pub use self::ladders::{ExactLadders, ExactListing};
pub use self::walk::ExactProgress;
