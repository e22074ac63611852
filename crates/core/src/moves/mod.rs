//! What counts as one step.
//!
//! Whatever depends on the kind of step matches on [`Move`], so a new one does not compile until it
//! has a step test, candidates, links and a lower bound.

mod candidates;
mod names;
mod set;
mod step;
#[cfg(test)]
mod tests;

pub(crate) use candidates::{Site, SpellingBatch};
pub use names::ParseMovesError;
pub(crate) use set::Move;
pub use set::Moves;
