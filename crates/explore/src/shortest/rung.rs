//! A word of the diagram, as callers see it.

/// A word in the diagram of [`ShortestLadders::levels`](crate::ShortestLadders::levels).
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rung {
    pub(super) word: String,
    pub(super) next: Vec<usize>,
}

impl Rung {
    /// The word.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The words that can follow it, as ascending places in the next level. Only the end has none.
    pub fn next(&self) -> &[usize] {
        &self.next
    }
}
