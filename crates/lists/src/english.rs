//! The words of the bundled English list.

use word_ladder_core::{Accents, LetterRules};

use crate::ListFault;
use crate::collect::{Collector, Count};
use crate::layout::plain;
use crate::lines::Block;

/// Made by `cargo xtask data`: one word of a to z on each line, in sections from the commonest to
/// the rarest. Each section stands under a comment, and has its shortest words first.
const ENGLISH: &str = include_str!("../data/english.txt");

pub(crate) fn collect(collector: &mut Collector<'_>) -> Result<(), ListFault> {
    // Other options need every word, to count its letters or to account for it.
    let filter = collector.filter();
    let is_as_written = *filter.speller.rules() == LetterRules::default().accents(Accents::Fold);
    let only_letters =
        (filter.only_letters).filter(|_| is_as_written && filter.excluded.is_empty());

    let sections = ENGLISH
        .split('#')
        .filter_map(|section| section.split_once('\n'));
    for (level, (_comment, words)) in (0..).zip(sections) {
        let words = only_letters.map_or(words, |letters| lines_of_length(words, letters));
        let count = Count::Number(f64::from(-level));
        plain::collect(Block::whole(words), count, collector);
    }
    match only_letters {
        Some(_) => Ok(()),
        None => collector.check(false),
    }
}

/// The part of `lines`, which are sorted by length, that has this length.
fn lines_of_length(lines: &str, length: usize) -> &str {
    let rest = &lines[end_of_lines(lines, |other| other < length)..];
    &rest[..end_of_lines(rest, |other| other == length)]
}

/// Where the opening run of lines whose length passes this test ends, by binary search.
fn end_of_lines(lines: &str, passes: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, lines.len());
    while low < high {
        let start = (lines[..low.midpoint(high)].rfind('\n')).map_or(0, |end| end + 1);
        let length = lines[start..].find('\n').expect("every line has an end");
        if passes(length) {
            low = start + length + 1;
        } else {
            high = start;
        }
    }
    low
}
