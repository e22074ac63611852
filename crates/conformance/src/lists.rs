//! Seeded lists, each shaped to reach a different path through a solver or the graph.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use word_ladder_core::{MAX_LETTERS, Moves, Query};

use crate::Exam;
use crate::fixtures::path_words;
use crate::questions::Question;

/// A list's name, its alphabet, the lengths of its words, and how many are grown.
type Shape = (
    &'static str,
    RangeInclusive<char>,
    RangeInclusive<usize>,
    usize,
);

/// A letter of `a` to `z` takes five bits, so 12 fit in 64 bits and 25 in 128.
#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    ("two letters, many doubled", 'a'..='b', 1..=7, 90),
    ("four letters, dense", 'a'..='d', 3..=4, 150),
    ("short words", 'a'..='z', 1..=3, 120),
    ("letters of two bytes", 'а'..='я', 3..=4, 80),
    ("letters of four bytes", '\u{20000}'..='\u{20004}', 2..=4, 80),
    ("words either side of 64 bits", 'a'..='z', 12..=13, 60),
    ("words either side of 128 bits", 'a'..='z', 25..=26, 40),
    ("the longest words", 'a'..='b', MAX_LETTERS - 1..=MAX_LETTERS, 14),
    ("an alphabet past one byte", '\u{4e00}'..='\u{4f2b}', 2..=3, 30),
    ("an alphabet of 5,000", '\u{4e00}'..='\u{6187}', 2..=2, 8),
];

/// Enough words for wide levels and for a deadline to strike in mid-search.
const WIDE: Shape = ("wide levels", 'a'..='d', 6..=7, 2500);

const CLASSIC: [Moves; 2] = [Moves::CHANGE, Moves::EDIT];

pub(crate) fn exams(seed: u64) -> impl Iterator<Item = Exam> {
    let shaped = (SHAPES.iter()).flat_map(move |shape| under(CLASSIC, shape, seed));
    // Long enough for a distance to overflow a byte.
    let path = BTreeSet::from_iter(path_words(540));
    let path = Exam::of_words("one long path", path, &[], Moves::CHANGE, seed);
    shaped.chain([path])
}

/// Every set of moves but `change` and `edit`, on the lists that are dense enough for anagrams and
/// on one whose words are too long to pack.
pub(crate) fn more_moves_exams(seed: u64) -> impl Iterator<Item = Exam> {
    let shapes = [&SHAPES[0], &SHAPES[1], &SHAPES[6]];
    let sets = Moves::sets().filter(|moves| !CLASSIC.contains(moves));
    shapes
        .into_iter()
        .flat_map(move |shape| under(sets.clone(), shape, seed))
}

/// One ladder that crosses two levels of over 2,000 words, where a parallel search uses its threads.
/// The words are `aaa…a` with up to two `b`s, those with two again with a last `b`, and a short tail.
pub(crate) fn broad_exam(seed: u64) -> Exam {
    const PLACES: usize = 67;
    let word = |bs: &[usize]| {
        String::from_iter((0..PLACES + 4).map(|at| if bs.contains(&at) { 'b' } else { 'a' }))
    };
    let mut words = BTreeSet::from([word(&[])]);
    for (left, right) in (0..PLACES).flat_map(|right| (0..right).map(move |left| (left, right))) {
        let (pair, crossed) = (&[left, right][..], &[left, right, PLACES]);
        words.extend([&[left][..], &[right], pair, crossed].map(word));
    }
    let end = [0, 1, PLACES, PLACES + 1, PLACES + 2, PLACES + 3];
    words.extend((4..=end.len()).map(|bs| word(&end[..bs])));
    let mut exam = Exam::of_words("broad levels", words, &[], Moves::CHANGE, seed);
    exam.questions = vec![Question {
        query: Query::new(word(&[]), word(&end)),
        length: end.len() + 1,
    }];
    exam
}

/// Few questions each, since the checks that use them ask every one several times.
pub(crate) fn wide_exams(seed: u64) -> impl Iterator<Item = Exam> {
    under(CLASSIC, &WIDE, seed).map(|mut exam| {
        exam.questions.truncate(24);
        exam
    })
}

fn under(
    sets: impl IntoIterator<Item = Moves>,
    (name, alphabet, lengths, count): &Shape,
    seed: u64,
) -> impl Iterator<Item = Exam> {
    let alphabet = Vec::from_iter(alphabet.clone());
    let words = grow(&alphabet, lengths, *count, seed);
    let exam = move |moves| Exam::of_words(name, words.clone(), &padding(&alphabet), moves, seed);
    sets.into_iter().map(exam)
}

/// Grows families of words by small changes, since long random words are never neighbours.
fn grow(
    alphabet: &[char],
    lengths: &RangeInclusive<usize>,
    count: usize,
    seed: u64,
) -> BTreeSet<String> {
    let (rng, last) = (&mut Rng::with_seed(seed), alphabet.len() - 1);
    // Ladders only cross and rejoin if few letters are in play. The extremes find most mistakes.
    let in_play = [0, 1, alphabet.len() / 2, last - 1, last];
    let letter = |rng: &mut Rng| alphabet[in_play[rng.usize(..in_play.len())]];

    let mut words: Vec<Vec<char>> = Vec::new();
    for _ in 0..count {
        let Some(mut word) = rng.choice(&words).filter(|_| rng.u8(..12) > 0).cloned() else {
            let length = rng.usize(lengths.clone());
            words.push((0..length).map(|_| letter(rng)).collect());
            continue;
        };
        // Likewise few positions: the three at each end.
        let offset = rng.usize(..word.len().min(3));
        let at = if rng.bool() {
            offset
        } else {
            word.len() - 1 - offset
        };
        match rng.u8(..7) {
            0 if lengths.contains(&(word.len() + 1)) => word.insert(at, letter(rng)),
            1 if lengths.contains(&(word.len() - 1)) => drop(word.remove(at)),
            2 => word.swap(0, at),
            _ => word[at] = letter(rng),
        }
        words.push(word);
    }
    words.iter().map(String::from_iter).collect()
}

/// Words that bring the rest of the alphabet into a list. They repeat no letter, which puts them
/// far from every word grown from a few.
fn padding(alphabet: &[char]) -> Vec<String> {
    let long_enough = (alphabet.chunks(MAX_LETTERS)).filter(|letters| letters.len() >= 20);
    long_enough.map(String::from_iter).collect()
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

    #[test]
    fn the_broad_ladder_crosses_two_broad_levels() {
        use word_ladder_core::Solver;
        let exam = broad_exam(1);
        let mut solver = word_ladder_bfs::Bfs::new(&exam.fresh_graph());
        let levels = solver.trace(&exam.questions[0].query).unwrap().levels;
        assert_eq!(levels[2].words.len(), 2211);
        assert_eq!(levels[3].depth, 3);
        assert_eq!(solver.length(&exam.questions[0].query), Ok(7));
    }
}
