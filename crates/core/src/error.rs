//! What can go wrong. "No ladder" is not among it: that is an answer.

use crate::{MAX_LETTERS, Moves};

/// Why a dictionary, an index or an answer could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A word has no letters.
    #[error("a word is empty")]
    EmptyWord,
    /// A word has more than [`MAX_LETTERS`] letters.
    #[error("a word has {letters} letters, and the limit is {MAX_LETTERS}")]
    WordTooLong {
        /// How many it has.
        letters: usize,
    },
    /// The ends differ in length, which only [`Moves::ADD_REMOVE`] can
    /// bridge.
    #[error("the ends have {start} and {end} letters, and these moves keep the length")]
    DifferentLengths {
        /// Letters in the start word.
        start: usize,
        /// Letters in the end word.
        end: usize,
    },
    /// The dictionary would hold 2³¹ words or more.
    #[error("a dictionary holds at most {} words", i32::MAX)]
    TooManyWords,
    /// The words have over a million different letters.
    #[error("the words have over a million different letters; are they split rightly?")]
    AlphabetTooLarge,
    /// Part of a saved index failed its check when it was first needed.
    #[error("the saved index is damaged in its {part}; rebuild it with `word-ladder index`")]
    Damaged {
        /// Which part.
        part: &'static str,
    },

    /// The graph would pass [`GraphBuilder::max_links`](crate::GraphBuilder::max_links).
    #[error("the word graph would have more than {limit} links")]
    TooManyLinks {
        /// The limit in force.
        limit: u64,
    },
    /// The system refused memory for the graph.
    #[error("out of memory: the word graph needs another {} MiB", .bytes.div_ceil(1 << 20))]
    OutOfMemory {
        /// The size that was refused.
        bytes: u64,
    },
    /// A solver's index would not fit its memory budget.
    #[error(
        "the index would take about {} MiB, and its budget is {} MiB",
        .projected_bytes.div_ceil(1 << 20),
        .budget_bytes >> 20
    )]
    IndexTooLarge {
        /// The size it was heading for.
        projected_bytes: u64,
        /// The size it may have.
        budget_bytes: u64,
    },
    /// A solver that keeps a bit for every possible spelling has no room for this length's.
    #[error(
        "words of {letters} letters from an alphabet of {alphabet} have too many possible spellings for a bitmap of {} MiB; the `bidirectional` solver has no such limit",
        .budget_bytes >> 20
    )]
    TooManySpellings {
        /// Letters in each word.
        letters: usize,
        /// Different letters in the list.
        alphabet: usize,
        /// The size that the bitmap may have.
        budget_bytes: u64,
    },
    /// The solver cannot make these moves.
    #[error(
        "the `{solver}` solver cannot make the moves `{moves}`; the `bidirectional` solver can"
    )]
    UnsupportedMoves {
        /// The name of the solver that refused.
        solver: &'static str,
        /// The graph's moves.
        moves: Moves,
    },

    /// The [`Deadline`](crate::Deadline) passed.
    #[error("the time limit passed before the answer was found")]
    TimedOut,
    /// The deadline's [`CancelToken`](crate::CancelToken) was cancelled.
    #[error("the search was cancelled")]
    Cancelled,
}

impl Error {
    /// Whether a solver met a limit of its own or of the graph, so that another might answer.
    pub fn is_refusal(&self) -> bool {
        matches!(
            self,
            Self::TooManyLinks { .. }
                | Self::OutOfMemory { .. }
                | Self::IndexTooLarge { .. }
                | Self::TooManySpellings { .. }
                | Self::UnsupportedMoves { .. }
        )
    }
}
