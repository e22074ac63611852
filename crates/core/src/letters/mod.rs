//! What a letter is, and which spellings are the same word.

mod fold;
mod rules;
mod split;
#[cfg(test)]
mod tests;

pub use fold::{Accents, Case};
pub(crate) use fold::{FINAL_SIGMA, SIGMA, finish_word};
pub use rules::LetterRules;
pub use split::Split;

use crate::{Error, MAX_LETTERS};

/// Whether a terminal or a page would obey this character instead of showing it: the control
/// characters, the line separators, and the marks that reorder the text after them.
pub fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Passes a word's length on if it is within the limits.
#[inline]
pub(crate) fn checked_length(letters: usize) -> Result<usize, Error> {
    match letters {
        0 => Err(Error::EmptyWord),
        1..=MAX_LETTERS => Ok(letters),
        _ => Err(Error::WordTooLong { letters }),
    }
}
