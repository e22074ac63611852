//! A record of the words that a search expanded.

use crate::Ladder;

/// The end from which a search reached a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "lowercase")
)]
pub enum Side {
    /// The first word.
    Start,
    /// The last word.
    End,
}

impl Side {
    /// The other end.
    #[inline]
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Start => Self::End,
            Self::End => Self::Start,
        }
    }
}

/// Words that were expanded one after another, all at one distance from one end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Level {
    /// The end that they were reached from.
    pub side: Side,
    /// Their steps from that end.
    pub depth: u32,
    /// The words, in the order of their expansion.
    pub words: Vec<String>,
}

/// What [`Solver::trace`](crate::Solver::trace) gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// The answer.
    pub ladder: Option<Ladder>,
    /// The words expanded, in order. A search that is not breadth-first may return to a depth.
    pub levels: Vec<Level>,
}

impl Trace {
    /// Records one more expanded word, `depth` steps from its end of the ladder.
    pub fn push(&mut self, side: Side, depth: u32, word: String) {
        match self.levels.last_mut() {
            Some(last) if (last.side, last.depth) == (side, depth) => last.words.push(word),
            _ => self.levels.push(Level {
                side,
                depth,
                words: vec![word],
            }),
        }
    }

    /// The number of words in the levels, which is [`Solver::expanded`](crate::Solver::expanded).
    pub fn expanded(&self) -> u64 {
        let sizes = self.levels.iter().map(|level| level.words.len() as u64);
        sizes.sum()
    }
}
