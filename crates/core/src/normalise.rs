//! One spelling for each word: lower case, then NFC.

use std::borrow::Cow;
use std::iter::once;

use unicode_normalization::char::{canonical_combining_class, is_combining_mark};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::{Error, MAX_LETTERS};

/// Whether `é` is a letter of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Accents {
    /// `é` and `e` are different letters.
    #[default]
    Keep,
    /// Latin and Greek letters lose their combining marks. Other scripts keep theirs, since there
    /// a mark often makes another letter (`й`), and so do letters that Unicode does not decompose
    /// (`ł`, `ø`).
    Fold,
}

impl Accents {
    /// The word in lower case and NFC, with accents kept or folded.
    pub fn normalise(self, word: &str) -> Cow<'_, str> {
        if word
            .bytes()
            .all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase())
        {
            return Cow::Borrowed(word);
        }
        let lower = word.to_lowercase();
        Cow::Owned(match self {
            _ if lower.is_ascii() => lower,
            Self::Keep if is_nfc_quick(lower.chars()) == IsNormalized::Yes => lower,
            Self::Keep => lower.nfc().collect(),
            Self::Fold => without_accents(&lower).nfc().collect(),
        })
    }

    /// Whether normalising leaves this letter alone in any company. A word of such letters is
    /// normal already, which spares nearly every word the Unicode tables.
    pub(crate) fn is_stable(self, letter: char) -> bool {
        let mut bytes = [0; 4];
        let alone = &*letter.encode_utf8(&mut bytes);
        canonical_combining_class(letter) == 0
            && is_nfc_quick(once(letter)) == IsNormalized::Yes
            && !(self == Self::Fold && is_combining_mark(letter))
            && self.normalise(alone) == alone
    }
}

fn without_accents(word: &str) -> impl Iterator<Item = char> {
    let mut base_folds = false;
    word.nfd().filter(move |&letter| {
        if is_combining_mark(letter) {
            return !base_folds;
        }
        base_folds = is_latin_or_greek(letter);
        true
    })
}

fn is_latin_or_greek(letter: char) -> bool {
    matches!(letter, 'a'..='z' | '\u{df}'..='\u{2af}' | '\u{370}'..='\u{3ff}' | '\u{1e00}'..='\u{1fff}')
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_composition_do_not_matter() {
        assert_eq!(Accents::Keep.normalise("CAFE\u{301}"), "caf\u{e9}");
        assert_eq!(Accents::Keep.normalise("ΟΔΟΣ"), "οδος");
    }

    #[test]
    fn only_latin_and_greek_fold() {
        assert_eq!(Accents::Fold.normalise("Éclair"), "eclair");
        assert_eq!(Accents::Fold.normalise("οδός"), "οδος");
        assert_eq!(Accents::Fold.normalise("чай"), "чай");
    }
}
