//! The words of the bundled English list. `cargo xtask data` makes its two files.

use std::iter;

use word_ladder_core::{Accents, LetterRules};

use crate::ListFault;
use crate::collect::{Collector, Count};
use crate::spelling::{Spelling, Traits};

/// One word of a to z on each line, by length and then in alphabetical order.
const WORDS: &str = include_str!("../data/english.txt");

/// For each word, a little-endian `u16` that is higher if the word is commoner. It is kept apart
/// because words in order of commonness would compress badly.
const COMMONNESS: &[u8] = include_bytes!("../data/english-commonness.bin");

pub(crate) fn collect(collector: &mut Collector<'_>) -> Result<(), ListFault> {
    let filter = collector.filter();
    let is_as_written = *filter.speller.rules() == LetterRules::default().accents(Accents::Fold);
    // Other options need every word, to count its letters or to account for it.
    let only_letters =
        (filter.only_letters).filter(|_| is_as_written && filter.excluded.is_empty());

    let mut first = 0;
    for (letters, lines) in lines_by_length() {
        let places = first..first + lines.len() / (letters + 1);
        first = places.end;
        match only_letters {
            Some(wanted) if letters < wanted => continue,
            Some(wanted) if letters > wanted => break,
            _ => {}
        }
        let spelling = Spelling {
            letters: Some(letters),
            traits: Traits::PLAIN,
        };
        for (place, at) in places.zip((0..).step_by(letters + 1)) {
            let (word, count) = (&lines[at..at + letters], commonness(place));
            match is_as_written {
                true => collector.word(word, spelling, place, count),
                false => collector.entry(word, place, count),
            }
        }
    }
    match only_letters {
        Some(_) => Ok(()),
        None => collector.check(false),
    }
}

/// Of two words with the same number the earlier wins, so that each has a rank of its own.
fn commonness(place: usize) -> Count {
    let number = u16::from_le_bytes(COMMONNESS.as_chunks().0[place]);
    Count::Number(f64::from(number) * WORDS.len() as f64 - place as f64)
}

/// Each length of word, shortest first, and the lines that have it.
fn lines_by_length() -> impl Iterator<Item = (usize, &'static str)> {
    let mut rest = WORDS;
    iter::from_fn(move || {
        let (letters, lines) = (rest.find('\n')?, rest);
        let end = end_of_length(lines, letters);
        rest = &lines[end..];
        Some((letters, &lines[..end]))
    })
}

/// Where the opening lines, which have this length, give way to longer ones, by binary search.
fn end_of_length(lines: &str, letters: usize) -> usize {
    let (mut low, mut high) = (0, lines.len());
    while low < high {
        let start = (lines[..low.midpoint(high)].rfind('\n')).map_or(0, |end| end + 1);
        if lines.as_bytes()[start + letters] == b'\n' {
            low = start + letters + 1;
        } else {
            high = start;
        }
    }
    low
}
