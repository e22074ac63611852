//! How many steps a word is from a goal at the least, judging by spelling alone.

use super::{Layer, WordId};
use crate::Moves;
use crate::dictionary::{Keys, Packed, Shape};
use crate::memory::prefetch;

/// The fewest steps from any word of a layer to one goal, were every spelling listed: the number
/// of differing letters, or the edit distance under edit moves. One step changes it by at most 1.
pub struct LowerBound<'a>(Method<'a>);

enum Method<'a> {
    Narrow(&'a [u64], u64, &'a Shape),
    Wide(&'a [u128], u128, &'a Shape),
    /// Edit distance to a goal of at most 64 letters.
    BitParallel(&'a Layer, Pattern),
    /// The goal's codes, with `None` for a letter outside the alphabet.
    General(&'a Layer, Vec<Option<u32>>),
}

impl Layer {
    /// The bound on steps to a normalised word, which need not be listed.
    pub fn lower_bound_to(&self, goal: &str) -> LowerBound<'_> {
        let codes = || {
            goal.chars()
                .map(|letter| self.dictionary.codes().code(letter))
        };
        let packed = match self.spans.as_slice() {
            [span]
                if self.moves == Moves::Change
                    && codes().count() == span.group.shape().letters() =>
            {
                let (group, shape) = (&span.group, span.group.shape());
                match group.keys() {
                    Keys::Narrow(keys) => {
                        group.pack(codes()).map(|k| Method::Narrow(keys, k, shape))
                    }
                    Keys::Wide(keys) => group.pack(codes()).map(|k| Method::Wide(keys, k, shape)),
                    Keys::General(_) => None,
                }
            }
            _ if self.moves == Moves::Edit => {
                let pattern = Pattern::new(codes(), self.dictionary.alphabet().len());
                pattern.map(|pattern| Method::BitParallel(self, pattern))
            }
            _ => None,
        };
        LowerBound(packed.unwrap_or_else(|| Method::General(self, codes().collect())))
    }
}

impl LowerBound<'_> {
    /// No ladder from this word to the goal has fewer steps.
    #[inline]
    pub fn steps_from(&self, id: WordId) -> u32 {
        match &self.0 {
            Method::Narrow(keys, goal, shape) => {
                keys[id.index()].differences(*goal, shape).count_ones()
            }
            Method::Wide(keys, goal, shape) => {
                keys[id.index()].differences(*goal, shape).count_ones()
            }
            Method::BitParallel(layer, pattern) => pattern.edit_distance(layer, id),
            Method::General(layer, goal) if layer.moves == Moves::Edit => {
                edit_distance(layer, id, goal)
            }
            Method::General(layer, goal) => differing_letters(layer, id, goal),
        }
    }

    /// Hints that this word's [`steps_from`](Self::steps_from) will soon be asked for.
    #[inline]
    pub fn prefetch(&self, id: WordId) {
        match &self.0 {
            Method::Narrow(keys, ..) => prefetch(keys, id.index()),
            Method::Wide(keys, ..) => prefetch(keys, id.index()),
            Method::BitParallel(layer, _) | Method::General(layer, _) => {
                layer.prefetch_spelling(id)
            }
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
    fn edit_distance(&self, layer: &Layer, id: WordId) -> u32 {
        let (group, index) = layer.locate(id);
        let (mut rises, mut falls) = (u64::MAX, 0);
        group.for_each_code(index, |code| {
            let equal = self.positions[code as usize] | falls;
            let as_diagonal = ((equal & rises).wrapping_add(rises) ^ rises) | equal;
            let grew = (falls | !(as_diagonal | rises)) << 1 | 1;
            let shrank = (rises & as_diagonal) << 1;
            (rises, falls) = (shrank | !(as_diagonal | grew), grew & as_diagonal);
        });
        let count = |cells: u64| (cells << (u64::BITS - self.letters)).count_ones();
        group.shape().letters() as u32 + count(rises) - count(falls)
    }
}

fn differing_letters(layer: &Layer, id: WordId, goal: &[Option<u32>]) -> u32 {
    let (group, index) = layer.locate(id);
    let (mut goal, mut differing) = (goal.iter(), 0);
    group.for_each_code(index, |code| {
        differing += u32::from(goal.next() != Some(&Some(code)))
    });
    differing
}

fn edit_distance(layer: &Layer, id: WordId, goal: &[Option<u32>]) -> u32 {
    let (group, index) = layer.locate(id);
    let mut row: Vec<u32> = (0..=goal.len() as u32).collect();
    group.for_each_code(index, |code| {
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

impl std::fmt::Debug for LowerBound<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("LowerBound").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Dictionary, WordGraph};

    #[test]
    fn fast_bounds_agree_with_the_general_ones() {
        let mut rng = fastrand::Rng::with_seed(5);
        for moves in [Moves::Change, Moves::Edit] {
            for letters in [1, 2, 7, 33, 64, 65] {
                let mut word = |letters, last| (0..letters).map(|_| rng.char('a'..=last)).collect();
                let words: Vec<String> = (0..60).map(|n| word(letters + n % 3, 'c')).collect();
                let dictionary = Dictionary::from_words(&words).unwrap();
                let graph = WordGraph::builder(dictionary).moves(moves).build();
                let layer = graph.layer(letters).unwrap();
                for goal in [word(letters, 'c'), word(letters, 'd')] {
                    let codes = goal
                        .chars()
                        .map(|letter| layer.dictionary.codes().code(letter));
                    let general = LowerBound(Method::General(layer, codes.collect()));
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
