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
/// added and removed, and the number of letters missing where they may be rearranged.
pub struct LowerBound<'a> {
    words: &'a LayerWords,
    method: Method<'a>,
}

/// A goal's codes, with `None` for a letter outside the alphabet.
type Goal = Vec<Option<u32>>;

enum Method<'a> {
    DifferingNarrow(&'a [u64], u64, &'a KeyLayout),
    DifferingWide(&'a [u128], u128, &'a KeyLayout),
    Differing(Goal),
    /// For a goal of at most 64 letters.
    EditBitParallel(Pattern),
    Edit(Goal),
    /// With the goal's ID, if it is listed.
    MissingBitParallel(Pattern, Option<WordId>),
    Missing(Goal, Option<WordId>),
}

/// Measures of spelling, each of which stays a bound under more moves than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Measure {
    DifferingLetters,
    EditDistance,
    MissingLetters,
}

impl Layer {
    /// The bound on steps to a normalised word, which need not be listed.
    pub fn lower_bound_to(&self, goal: &str) -> LowerBound<'_> {
        let words = self.words();
        let [goal] = words.alphabet().encode([goal]);
        let codes = goal.chars().map(|symbol| words.alphabet().code(symbol));
        let pattern = || Pattern::new(codes.clone(), words.alphabet().symbols().len());
        let measures = words.moves().each().map(|kind| match kind {
            Move::Change => Measure::DifferingLetters,
            Move::AddRemove => Measure::EditDistance,
            Move::Swap | Move::Anagram => Measure::MissingLetters,
        });
        let method = match measures.fold(Measure::DifferingLetters, Measure::max) {
            Measure::DifferingLetters => packed_goal(words, codes.clone())
                .unwrap_or_else(|| Method::Differing(codes.collect())),
            Measure::EditDistance => match pattern() {
                Some(pattern) => Method::EditBitParallel(pattern),
                None => Method::Edit(codes.collect()),
            },
            Measure::MissingLetters => match pattern() {
                Some(pattern) => Method::MissingBitParallel(pattern, words.find(&goal)),
                None => Method::Missing(codes.collect(), words.find(&goal)),
            },
        };
        LowerBound { words, method }
    }
}

fn packed_goal(
    words: &LayerWords,
    codes: impl Iterator<Item = Option<u32>> + Clone,
) -> Option<Method<'_>> {
    let group = &words.spans().first()?.group;
    let layout = group.layout();
    match group.keys() {
        _ if codes.clone().count() != layout.letters() => None,
        Keys::Narrow(keys) => Some(Method::DifferingNarrow(keys, group.pack(codes)?, layout)),
        Keys::Wide(keys) => Some(Method::DifferingWide(keys, group.pack(codes)?, layout)),
        Keys::General(_) => None,
    }
}

impl LowerBound<'_> {
    /// No ladder from this word to the goal has fewer steps.
    #[inline]
    pub fn steps_from(&self, id: WordId) -> u32 {
        // The usual case is a few instructions, and kept apart so that it is always inlined.
        match &self.method {
            Method::DifferingNarrow(keys, goal, layout) => {
                differing_fields(keys[id.index()], *goal, layout)
            }
            _ => self.steps_by_any_method(id),
        }
    }

    fn steps_by_any_method(&self, id: WordId) -> u32 {
        let codes = || {
            let (group, index) = self.words.locate(id);
            group.codes(index)
        };
        match &self.method {
            Method::DifferingNarrow(keys, goal, layout) => {
                differing_fields(keys[id.index()], *goal, layout)
            }
            Method::DifferingWide(keys, goal, layout) => {
                keys[id.index()].differences(*goal, layout).count_ones()
            }
            Method::Differing(goal) => differing_letters(codes(), goal),
            Method::EditBitParallel(pattern) => pattern.edit_distance(codes()),
            Method::Edit(goal) => edit_distance(codes(), goal),
            // An anagram of the goal lacks no letter, yet is a step away.
            Method::MissingBitParallel(_, goal) | Method::Missing(_, goal) if *goal == Some(id) => {
                0
            }
            Method::MissingBitParallel(pattern, _) => pattern.missing_letters(codes()).max(1),
            Method::Missing(goal, _) => missing_letters(codes(), goal).max(1),
        }
    }

    /// What one call of [`steps_from`](Self::steps_from) costs, in the units of
    /// [`Meter::work`](crate::Meter::work).
    pub fn work(&self) -> usize {
        match &self.method {
            Method::DifferingNarrow(..) | Method::DifferingWide(..) => 1,
            Method::EditBitParallel(pattern) | Method::MissingBitParallel(pattern, _) => {
                pattern.letters as usize
            }
            Method::Differing(goal) => goal.len(),
            Method::Edit(goal) | Method::Missing(goal, _) => goal.len() * goal.len(),
        }
    }

    /// Hints that this word's [`steps_from`](Self::steps_from) will soon be asked for.
    #[inline]
    pub fn prefetch(&self, id: WordId) {
        match &self.method {
            Method::DifferingNarrow(keys, ..) => prefetch(keys, id.index()),
            Method::DifferingWide(keys, ..) => prefetch(keys, id.index()),
            _ => self.words.prefetch(id),
        }
    }
}

/// A goal as bit sets, for Myers's algorithm ("A fast bit-vector algorithm for approximate string
/// matching based on dynamic programming", 1999).
struct Pattern {
    /// For each letter code, the positions at which the goal has it.
    positions: Vec<u64>,
    letters: u32,
}

impl Pattern {
    fn new(codes: impl Iterator<Item = Option<u32>>, alphabet_size: usize) -> Option<Self> {
        let (mut positions, mut letters) = (vec![0; alphabet_size], 0);
        for code in codes {
            let bit = 1u64.checked_shl(letters)?;
            if let Some(code) = code {
                positions[code as usize] |= bit;
            }
            letters += 1;
        }
        (letters > 0).then_some(Self { positions, letters })
    }

    /// Computes the rows of [`edit_distance`]. A cell differs from the one before it by at most 1,
    /// so a row is two bit sets, where it rises and where it falls.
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

    /// As [`missing_letters`]: each letter takes the first free position at which the goal has it.
    fn missing_letters(&self, codes: impl Iterator<Item = u32>) -> u32 {
        let (taken, letters) = codes.fold((0, 0), |(taken, letters): (u64, u32), code| {
            let free = self.positions[code as usize] & !taken;
            (taken | free & free.wrapping_neg(), letters + 1)
        });
        letters.max(self.letters) - taken.count_ones()
    }
}

#[inline]
fn differing_fields(key: u64, goal: u64, layout: &KeyLayout) -> u32 {
    key.differences(goal, layout).count_ones()
}

fn differing_letters(codes: impl Iterator<Item = u32>, goal: &[Option<u32>]) -> u32 {
    let mut goal = goal.iter();
    codes
        .filter(|&code| goal.next() != Some(&Some(code)))
        .count() as u32
}

fn edit_distance(codes: impl Iterator<Item = u32>, goal: &[Option<u32>]) -> u32 {
    let mut row: Vec<u32> = (0..=goal.len() as u32).collect();
    codes.for_each(|code| {
        let mut diagonal = row[0];
        row[0] += 1;
        for (column, &wanted) in goal.iter().enumerate() {
            let changed = diagonal + u32::from(wanted != Some(code));
            diagonal = row[column + 1];
            row[column + 1] = changed.min(diagonal + 1).min(row[column] + 1);
        }
    });
    row[goal.len()]
}

/// The letters that the goal has and the word lacks, or the reverse, whichever are more.
fn missing_letters(codes: impl Iterator<Item = u32>, goal: &[Option<u32>]) -> u32 {
    let (mut lacking, mut spare) = (goal.to_vec(), 0);
    for code in codes {
        match lacking.iter().position(|&wanted| wanted == Some(code)) {
            Some(place) => drop(lacking.swap_remove(place)),
            None => spare += 1,
        }
    }
    lacking.len().max(spare) as u32
}

impl std::fmt::Debug for LowerBound<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("LowerBound").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Dictionary, Moves, WordGraph};

    #[test]
    fn fast_bounds_agree_with_the_general_ones() {
        let mut rng = fastrand::Rng::with_seed(5);
        for moves in [Moves::CHANGE, Moves::EDIT, Moves::EDIT | Moves::SWAP] {
            for letters in [1, 2, 7, 33, 64, 65] {
                let mut word = |letters, last| (0..letters).map(|_| rng.char('a'..=last)).collect();
                let words: Vec<String> = (0..60).map(|n| word(letters + n % 3, 'c')).collect();
                let dictionary = Dictionary::from_words(&words).unwrap();
                let graph = WordGraph::builder(dictionary).moves(moves).build();
                let layer = graph.layer(letters).unwrap();
                for goal in [word(letters, 'c'), word(letters, 'd')] {
                    let words = layer.words();
                    let codes = goal.chars().map(|letter| words.alphabet().code(letter));
                    let method = match moves {
                        Moves::CHANGE => Method::Differing(codes.collect()),
                        Moves::EDIT => Method::Edit(codes.collect()),
                        _ => Method::Missing(codes.collect(), layer.find(&goal)),
                    };
                    let general = LowerBound { words, method };
                    let fast = layer.lower_bound_to(&goal);
                    assert!(
                        layer
                            .ids()
                            .all(|id| fast.steps_from(id) == general.steps_from(id))
                    );
                }
            }
        }
    }
}
