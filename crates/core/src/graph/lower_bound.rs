//! How many steps a word is from a goal at the least, judging by spelling alone.

use super::layer::Layer;
use crate::WordId;
use crate::dictionary::{KeyLayout, Keys, LayerWords, Packed};
use crate::memory::prefetch;
use crate::moves::Move;

/// A number of steps that no ladder from a word of a layer to one goal can beat. It is 0 for the
/// goal alone, and one step changes it by at most 1.
///
/// It is the number of differing letters under change moves, the edit distance where letters may be
/// added and removed, and the number of letters missing where they may be rearranged. Each of those
/// is a bound under the moves before it too, so the last also stands in for the edit distance to a
/// goal of over 64 letters.
pub struct LowerBound<'a> {
    words: &'a LayerWords,
    /// Under change moves, if words fit in 64 bits: their keys and the goal's. The bound then takes a
    /// few instructions in place of a loop, and every dense list has such words.
    packed: Option<(&'a [u64], u64, &'a KeyLayout)>,
    measure: Measure,
}

enum Measure {
    /// The goal's codes, with `None` for a letter outside the alphabet.
    Differing(Vec<Option<u32>>),
    Edit(Pattern),
    /// With the goal's ID, if it is listed.
    Missing(Box<LetterCounts>, Option<WordId>),
}

impl Layer {
    /// The bound on steps to a normalised word, which need not be listed.
    pub fn lower_bound_to(&self, goal: &str) -> LowerBound<'_> {
        let (words, moves) = (self.words(), self.words().moves());
        let [goal] = words.alphabet().encode([goal]);
        let codes = Vec::from_iter(goal.chars().map(|symbol| words.alphabet().code(symbol)));
        let alphabet = words.alphabet().symbols().len();
        let keeps_order = (moves.each()).all(|kind| matches!(kind, Move::Change | Move::AddRemove));
        let (packed, measure) = if keeps_order && moves.keeps_length() {
            (packed(words, &codes), Measure::Differing(codes))
        } else if keeps_order && (1..=u64::BITS as usize).contains(&codes.len()) {
            (None, Measure::Edit(Pattern::new(&codes, alphabet)))
        } else {
            let counts = LetterCounts::new(&codes, alphabet);
            (None, Measure::Missing(counts.into(), words.find(&goal)))
        };
        LowerBound {
            words,
            packed,
            measure,
        }
    }
}

fn packed<'a>(
    words: &'a LayerWords,
    goal: &[Option<u32>],
) -> Option<(&'a [u64], u64, &'a KeyLayout)> {
    let group = &words.spans().first()?.group;
    match group.keys() {
        Keys::Narrow(keys) if goal.len() == group.layout().letters() => {
            Some((keys, group.pack(goal.iter().copied())?, group.layout()))
        }
        _ => None,
    }
}

impl LowerBound<'_> {
    /// No ladder from this word to the goal has fewer steps.
    #[inline]
    pub fn steps_from(&self, id: WordId) -> u32 {
        match self.packed {
            Some((keys, goal, layout)) => keys[id.index()].differences(goal, layout).count_ones(),
            None => self.steps_by_letters(id),
        }
    }

    fn steps_by_letters(&self, id: WordId) -> u32 {
        let (group, index) = self.words.locate(id);
        let codes = group.codes(index);
        match &self.measure {
            Measure::Differing(goal) => {
                let mut goal = goal.iter();
                codes
                    .filter(|&code| goal.next() != Some(&Some(code)))
                    .count() as u32
            }
            Measure::Edit(pattern) => pattern.edit_distance(codes),
            Measure::Missing(_, goal) if *goal == Some(id) => 0,
            // An anagram of the goal lacks no letter, yet is a step away.
            Measure::Missing(counts, _) => counts.missing_letters(codes).max(1),
        }
    }

    /// What one call of [`steps_from`](Self::steps_from) costs, in the units of
    /// [`Meter::work`](crate::Meter::work).
    pub fn work(&self) -> usize {
        match &self.measure {
            _ if self.packed.is_some() => 1,
            Measure::Differing(goal) => goal.len(),
            Measure::Edit(pattern) => pattern.letters as usize,
            Measure::Missing(counts, _) => counts.letters as usize,
        }
    }

    /// Hints that this word's [`steps_from`](Self::steps_from) will soon be asked for.
    #[inline]
    pub fn prefetch(&self, id: WordId) {
        match self.packed {
            Some((keys, ..)) => prefetch(keys, id.index()),
            None => self.words.prefetch(id),
        }
    }
}

/// A goal of 1 to 64 letters as bit sets, for Myers's algorithm ("A fast bit-vector algorithm for
/// approximate string matching based on dynamic programming", 1999).
struct Pattern {
    /// For each letter code, the positions at which the goal has it.
    positions: Vec<u64>,
    letters: u32,
}

impl Pattern {
    fn new(goal: &[Option<u32>], alphabet: usize) -> Self {
        let (mut positions, letters) = (vec![0; alphabet], goal.len() as u32);
        for (position, code) in goal.iter().enumerate() {
            if let Some(code) = code {
                positions[*code as usize] |= 1 << position;
            }
        }
        Self { positions, letters }
    }

    /// Computes the rows of the usual table of edit distances. A cell differs from the one before it
    /// by at most 1, so a row is two bit sets, where it rises and where it falls.
    fn edit_distance(&self, codes: impl Iterator<Item = u32>) -> u32 {
        let (mut rises, mut falls, mut letters) = (u64::MAX, 0, 0);
        codes.for_each(|code| {
            letters += 1;
            let equal = self.positions[code as usize] | falls;
            let as_diagonal = ((equal & rises).wrapping_add(rises) ^ rises) | equal;
            let grew = (falls | !(as_diagonal | rises)) << 1 | 1;
            let shrank = (rises & as_diagonal) << 1;
            (rises, falls) = (shrank | !(as_diagonal | grew), grew & as_diagonal);
        });
        let count = |cells: u64| (cells << (u64::BITS - self.letters)).count_ones();
        letters + count(rises) - count(falls)
    }
}

/// How often a goal has each of its letters.
struct LetterCounts {
    /// For each letter code, its place in `counts`: 0, where the count is 0, if the goal lacks it.
    places: Vec<u8>,
    counts: [u8; 256],
    letters: u32,
}

impl LetterCounts {
    fn new(goal: &[Option<u32>], alphabet: usize) -> Self {
        let (mut places, mut counts, letters) = (vec![0; alphabet], [0; 256], goal.len() as u32);
        for (number, &code) in (1..=u8::MAX).zip(goal.iter().flatten()) {
            let place = &mut places[code as usize];
            *place = if *place == 0 { number } else { *place };
            counts[usize::from(*place)] += 1;
        }
        Self {
            places,
            counts,
            letters,
        }
    }

    /// The letters that the goal has and the word lacks, or the reverse, whichever are more.
    fn missing_letters(&self, codes: impl Iterator<Item = u32>) -> u32 {
        let (mut left, mut letters, mut shared) = (self.counts, 0, 0);
        codes.for_each(|code| {
            let count = &mut left[usize::from(self.places[code as usize])];
            (letters, shared) = (letters + 1, shared + u32::from(*count > 0));
            *count = count.saturating_sub(1);
        });
        self.letters.max(letters) - shared
    }
}

impl std::fmt::Debug for LowerBound<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("LowerBound").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use crate::{Dictionary, Moves, WordGraph};

    fn differing_letters(word: &str, goal: &str) -> usize {
        (word.chars().zip(goal.chars()))
            .filter(|(a, b)| a != b)
            .count()
    }

    fn edit_distance(word: &str, goal: &str) -> usize {
        let mut row = Vec::from_iter(0..=goal.len());
        for letter in word.chars() {
            let mut diagonal = row[0];
            row[0] += 1;
            for (column, wanted) in goal.chars().enumerate() {
                let changed = diagonal + usize::from(wanted != letter);
                diagonal = row[column + 1];
                row[column + 1] = changed.min(diagonal + 1).min(row[column] + 1);
            }
        }
        row[goal.len()]
    }

    fn missing_letters(word: &str, goal: &str) -> usize {
        let shared = |letter| {
            word.matches(letter)
                .count()
                .min(goal.matches(letter).count())
        };
        let missing = word.len().max(goal.len()) - ('a'..='d').map(shared).sum::<usize>();
        missing.max(usize::from(word != goal))
    }

    #[test]
    fn bounds_agree_with_their_definitions() {
        let mut rng = fastrand::Rng::with_seed(5);
        for moves in [Moves::CHANGE, Moves::EDIT, Moves::EDIT | Moves::SWAP] {
            for letters in [1, 2, 7, 33, 64, 65, 253] {
                let mut word = |letters, last| (0..letters).map(|_| rng.char('a'..=last)).collect();
                let words: Vec<String> = (0..60).map(|n| word(letters + n % 3, 'c')).collect();
                let dictionary = Dictionary::from_words(&words).unwrap();
                let graph = WordGraph::builder(dictionary).moves(moves).build();
                let layer = graph.layer(letters).unwrap();
                let definition = match moves {
                    Moves::CHANGE => differing_letters,
                    Moves::EDIT if letters <= 64 => edit_distance,
                    _ => missing_letters,
                };
                for goal in [words[0].clone(), word(letters, 'c'), word(letters, 'd')] {
                    let bound = layer.lower_bound_to(&goal);
                    for id in layer.ids() {
                        let expected = definition(&layer.word(id), &goal);
                        assert_eq!(bound.steps_from(id) as usize, expected, "{goal}");
                    }
                }
            }
        }
    }
}
