//! Judges whether an entry is a word. This runs on every line of every list, so entries in the
//! common alphabets are settled by one table look-up a letter, without being normalised.

use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;
use word_ladder_core::{Accents, MAX_LETTERS};

use crate::SkipReason;
use crate::printable::is_command;

/// What is known of an entry that is a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spelling {
    /// Its length once normalised.
    pub letters: usize,
    pub has_capital: bool,
}

/// No entry longer than this composes to [`MAX_LETTERS`]: a letter decomposes to at most four
/// characters of at most four bytes.
const MAX_BYTES: usize = MAX_LETTERS * 16;

const CAPITAL: u8 = 1;
/// Anything but a letter that stays exactly one letter when normalised.
const UNUSUAL: u8 = 2;

/// The flags of each character of one or two bytes: Latin, Greek, Cyrillic, Hebrew and Arabic.
static FLAGS: LazyLock<[u8; 0x800]> = LazyLock::new(|| {
    std::array::from_fn(|code| {
        let letter = char::from_u32(code as u32).filter(|&c| stays_one_letter(c));
        letter.map_or(UNUSUAL, |c| if is_capital(c) { CAPITAL } else { 0 })
    })
});

fn stays_one_letter(c: char) -> bool {
    let mut buffer = [0; 4];
    let text = c.encode_utf8(&mut buffer);
    let is_one = |accents: Accents| accents.normalise(text).chars().count() == 1;
    c.is_alphabetic() && !is_combining_mark(c) && is_one(Accents::Keep) && is_one(Accents::Fold)
}

fn is_capital(c: char) -> bool {
    c.to_lowercase().ne([c])
}

pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c)
}

/// The spelling of `entry` if the table can tell that it is a word.
#[inline]
pub(crate) fn quick(entry: &str) -> Option<Spelling> {
    if entry.is_empty() || entry.len() > MAX_LETTERS {
        return None;
    }
    let table = &*FLAGS;
    let (mut letters, mut flags) = (0, 0);
    for c in entry.chars() {
        flags |= table.get(c as usize).copied().unwrap_or(UNUSUAL);
        letters += 1;
    }
    let has_capital = flags & CAPITAL != 0;
    (flags & UNUSUAL == 0).then_some(Spelling {
        letters,
        has_capital,
    })
}

/// The first character of `entry` that is grounds for skipping it for this reason.
pub(crate) fn character_at_fault(entry: &str, reason: SkipReason) -> Option<char> {
    entry.chars().find(|&c| match reason {
        SkipReason::Phrase => c.is_whitespace(),
        SkipReason::Control => is_command(c),
        SkipReason::Symbols => !is_letter(c),
        _ => false,
    })
}

/// The spelling of any `entry`, or why it is no word.
pub(crate) fn thorough(
    entry: &str,
    accents: Accents,
    any_symbols: bool,
) -> Result<Spelling, SkipReason> {
    if entry.len() > MAX_BYTES {
        return Err(SkipReason::TooLong);
    }
    if !entry.chars().all(is_letter) {
        if entry.chars().any(char::is_whitespace) {
            return Err(SkipReason::Phrase);
        } else if entry.chars().any(is_command) {
            return Err(SkipReason::Control);
        } else if !any_symbols {
            return Err(SkipReason::Symbols);
        }
    }
    match accents.normalise(entry).chars().count() {
        0 => Err(SkipReason::OtherShape),
        letters @ ..=MAX_LETTERS => {
            let has_capital = entry.chars().any(is_capital);
            Ok(Spelling {
                letters,
                has_capital,
            })
        }
        _ => Err(SkipReason::TooLong),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_agrees_with_normalising() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut settled = 0;
        for _ in 0..50_000 {
            let entry: String = (0..rng.usize(1..4))
                .map(|_| rng.char('\0'..'\u{900}'))
                .collect();
            let Some(spelling) = quick(&entry) else {
                continue;
            };
            settled += 1;
            for accents in [Accents::Keep, Accents::Fold] {
                assert_eq!(thorough(&entry, accents, false), Ok(spelling), "{entry:?}");
            }
        }
        assert!(settled > 10_000);
    }
}
