//! Seeded lists, each shaped to reach a different path through a solver or the graph.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use word_ladder_core::{MAX_LETTERS, Moves};

use crate::Exam;

struct Shape {
    name: &'static str,
    alphabet: RangeInclusive<char>,
    letters: RangeInclusive<usize>,
    words: usize,
}

const fn shape(
    name: &'static str,
    alphabet: RangeInclusive<char>,
    letters: RangeInclusive<usize>,
    words: usize,
) -> Shape {
    Shape {
        name,
        alphabet,
        letters,
        words,
    }
}

/// A letter of `a` to `z` takes five bits, so 12 fit in 64 bits and 25 in 128.
const SHAPES: &[Shape] = &[
    shape("two letters, many doubled", 'a'..='b', 1..=7, 90),
    shape("four letters, dense", 'a'..='d', 3..=4, 150),
    shape("short words", 'a'..='z', 1..=3, 120),
    shape("letters of two bytes", 'а'..='я', 3..=4, 80),
    shape(
        "letters of four bytes",
        '\u{20000}'..='\u{20004}',
        2..=4,
        80,
    ),
    shape("words either side of 64 bits", 'a'..='z', 12..=13, 60),
    shape("words either side of 128 bits", 'a'..='z', 25..=26, 40),
    shape(
        "the longest words",
        'a'..='b',
        MAX_LETTERS - 1..=MAX_LETTERS,
        14,
    ),
    shape(
        "an alphabet past one byte",
        '\u{4e00}'..='\u{4f2b}',
        2..=3,
        30,
    ),
    shape("an alphabet of 5,000", '\u{4e00}'..='\u{6187}', 2..=2, 8),
];

/// Enough words for wide levels and for a deadline to strike in mid-search.
const WIDE: Shape = shape("wide levels", 'a'..='d', 6..=7, 2500);

pub(crate) fn exams(seed: u64) -> impl Iterator<Item = Exam> {
    let shaped = SHAPES
        .iter()
        .flat_map(move |shape| under_both_moves(shape, seed));
    shaped.chain([Exam::of_words(
        "one long path",
        staircase(),
        &[],
        Moves::Change,
        seed,
    )])
}

/// Few questions each, since the checks that use them ask every one several times.
pub(crate) fn wide_exams(seed: u64) -> impl Iterator<Item = Exam> {
    under_both_moves(&WIDE, seed).map(|mut exam| {
        exam.questions.truncate(24);
        exam
    })
}

fn under_both_moves(shape: &Shape, seed: u64) -> impl Iterator<Item = Exam> {
    let words = grow(shape, &mut Rng::with_seed(seed));
    [Moves::Change, Moves::Edit]
        .into_iter()
        .map(move |moves| Exam::of_words(shape.name, words.clone(), &padding(shape), moves, seed))
}

/// Grows families of words by small changes, since long random words are never neighbours.
fn grow(shape: &Shape, rng: &mut Rng) -> BTreeSet<String> {
    let alphabet: Vec<char> = shape.alphabet.clone().collect();
    // Ladders only cross and rejoin if few letters are in play. The extremes find most mistakes.
    let in_play = [
        0,
        1,
        alphabet.len() / 2,
        alphabet.len() - 2,
        alphabet.len() - 1,
    ];
    let letter = |rng: &mut Rng| alphabet[in_play[rng.usize(..in_play.len())]];

    let mut words: Vec<Vec<char>> = Vec::new();
    for _ in 0..shape.words {
        let Some(mut word) = rng.choice(&words).filter(|_| rng.u8(..12) > 0).cloned() else {
            words.push(
                (0..rng.usize(shape.letters.clone()))
                    .map(|_| letter(rng))
                    .collect(),
            );
            continue;
        };
        // Likewise few positions: the three at each end.
        let offset = rng.usize(..word.len().min(3));
        let at = if rng.bool() {
            offset
        } else {
            word.len() - 1 - offset
        };
        match rng.u8(..6) {
            0 if shape.letters.contains(&(word.len() + 1)) => word.insert(at, letter(rng)),
            1 if shape.letters.contains(&(word.len() - 1)) => drop(word.remove(at)),
            _ => word[at] = letter(rng),
        }
        words.push(word);
    }
    words.iter().map(String::from_iter).collect()
}

/// Words that bring the rest of the alphabet into a list. They repeat no letter, which puts them
/// far from every word grown from a few.
fn padding(shape: &Shape) -> Vec<String> {
    let alphabet: Vec<char> = shape.alphabet.clone().collect();
    let long_enough = alphabet
        .chunks(MAX_LETTERS)
        .filter(|letters| letters.len() >= 20);
    long_enough.map(String::from_iter).collect()
}

/// `aaa`, `baa`, `bba`, `bbb`, `cbb` and so on, far enough for a distance to overflow a byte.
fn staircase() -> BTreeSet<String> {
    let mut word = ['a'; 60];
    let steps = ('b'..='j').flat_map(|letter| (0..60).map(move |at| (at, letter)));
    steps
        .map(|(at, letter)| {
            word[at] = letter;
            String::from_iter(word)
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lists_raise_every_kind_of_question() {
        let exams: Vec<Exam> = exams(1).chain(wide_exams(1)).collect();
        for exam in &exams {
            let longest = exam.lengths().max().unwrap();
            assert!(
                longest >= 3,
                "{}",
                exam.failure("no query needs a search".into())
            );
        }
        let lengths: BTreeSet<usize> = exams.iter().flat_map(Exam::lengths).collect();
        assert!(
            (0..=8).all(|length| lengths.contains(&length)),
            "{lengths:?}"
        );
        assert!(lengths.last().unwrap() > &256);
    }
}
