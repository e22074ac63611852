//! How many steps a word is from a goal at the least, judging by spelling alone.

use super::{Layer, WordId};
use crate::Moves;
use crate::dictionary::{Keys, Packed, Shape};

/// The fewest steps from any word of a layer to one goal, were every spelling listed: the number
/// of differing letters, or the edit distance under edit moves. One step changes it by at most 1.
pub struct LowerBound<'a>(Method<'a>);

enum Method<'a> {
    Narrow(&'a [u64], u64, &'a Shape),
    Wide(&'a [u128], u128, &'a Shape),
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
            Method::General(layer, goal) if layer.moves == Moves::Edit => {
                edit_distance(layer, id, goal)
            }
            Method::General(layer, goal) => differing_letters(layer, id, goal),
        }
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
