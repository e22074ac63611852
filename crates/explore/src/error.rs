//! What can be wrong with a word that a question names.

use word_ladder_core::Error;

use crate::escape::Printable;

/// Why a question about a particular word has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordError {
    /// The search failed.
    #[error(transparent)]
    Search(#[from] Error),
    /// The word has to be listed, and is not.
    #[error("\"{}\" is not in the word list", Printable(word))]
    NotListed {
        /// The word, normalised.
        word: String,
    },
    /// A puzzle would have to show a word that people do not know.
    #[error("\"{}\" is not among the known words", Printable(word))]
    NotKnown {
        /// The word, normalised.
        word: String,
    },
    /// The word is not as long as the question's other words.
    #[error("\"{}\" has {letters} letters, and needs {wanted}", Printable(word))]
    WrongLength {
        /// The word, normalised.
        word: String,
        /// How many letters it has.
        letters: usize,
        /// How many it should have.
        wanted: usize,
    },
}
