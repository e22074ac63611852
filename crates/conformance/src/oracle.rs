//! The puzzle, solved plainly on strings. Nothing here calls the core crate, so a mistake there
//! cannot hide by being made twice.
//!
//! Words are filed under each of their *holes*: `cat` under `_at`, `c_t` and `ca_`. Words that
//! share a hole are one change apart, whatever the size of the alphabet.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

/// Whether a step may add or remove a letter, as well as change one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Steps {
    ChangeOnly,
    AlsoAddOrRemove,
}

impl Steps {
    /// The definition of a step: between a shared beginning and a shared ending, one letter differs.
    pub(crate) fn allow(self, from: &str, to: &str) -> bool {
        let (from, to): (Vec<char>, Vec<char>) = (from.chars().collect(), to.chars().collect());
        let beginning = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let (from, to) = (&from[beginning..], &to[beginning..]);
        let backwards = from.iter().rev().zip(to.iter().rev());
        let ending = backwards.take_while(|(a, b)| a == b).count();
        match (from.len() - ending, to.len() - ending) {
            (1, 1) => true,
            (1, 0) | (0, 1) => self == Steps::AlsoAddOrRemove,
            _ => false,
        }
    }
}

/// What stands before and after a missing letter.
type Hole<'w> = (&'w str, &'w str);

fn holes(word: &str) -> impl Iterator<Item = Hole<'_>> {
    word.char_indices()
        .map(|(at, letter)| (&word[..at], &word[at + letter.len_utf8()..]))
}

/// The places where a letter could be added.
fn gaps(word: &str) -> impl Iterator<Item = Hole<'_>> {
    word.char_indices()
        .map(|(at, _)| at)
        .chain([word.len()])
        .map(|at| word.split_at(at))
}

pub(crate) struct Oracle<'w> {
    words: &'w [&'w str],
    steps: Steps,
    positions: FxHashMap<&'w str, usize>,
    by_hole: FxHashMap<Hole<'w>, Vec<usize>>,
}

impl<'w> Oracle<'w> {
    /// `words` must hold no duplicates.
    pub(crate) fn new(words: &'w [&'w str], steps: Steps) -> Self {
        let mut by_hole: FxHashMap<Hole, Vec<usize>> = FxHashMap::default();
        for (position, word) in words.iter().enumerate() {
            for hole in holes(word) {
                by_hole.entry(hole).or_default().push(position);
            }
        }
        let positions = words.iter().copied().zip(0..).collect();
        Oracle {
            words,
            steps,
            positions,
            by_hole,
        }
    }

    /// The positions of the listed words at most one step from `word`, some more than once.
    pub(crate) fn near(&self, word: &str) -> Vec<usize> {
        let filed = |hole| self.by_hole.get(&hole).into_iter().flatten();
        let mut near: Vec<usize> = holes(word).flat_map(filed).copied().collect();
        if self.steps == Steps::AlsoAddOrRemove {
            near.extend(gaps(word).flat_map(filed));
            let shorter = holes(word).map(|(before, after)| [before, after].concat());
            near.extend(shorter.filter_map(|word| self.positions.get(word.as_str())));
        }
        near
    }

    /// One breadth-first search, which answers every query that begins at `start`.
    pub(crate) fn search_from<'o>(&'o self, start: &'o str) -> Reach<'o> {
        let mut lengths = vec![None; self.words.len()];
        let mut reached = Vec::new();
        let mut queue = VecDeque::from([(start, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            for next in self.near(word) {
                if lengths[next].is_none() {
                    lengths[next] = Some(length + 1);
                    reached.push(self.words[next]);
                    queue.push_back((self.words[next], length + 1));
                }
            }
        }
        Reach {
            oracle: self,
            start,
            lengths,
            reached,
        }
    }
}

/// Everything that can be reached from one word.
pub(crate) struct Reach<'o> {
    oracle: &'o Oracle<'o>,
    start: &'o str,
    lengths: Vec<Option<usize>>,
    /// Nearest first.
    pub(crate) reached: Vec<&'o str>,
}

impl Reach<'_> {
    /// The words in a shortest ladder to `end`, or 0 if there is none.
    pub(crate) fn length_to(&self, end: &str, require_end: bool) -> usize {
        if require_end && !self.oracle.positions.contains_key(end) {
            0
        } else if self.start == end {
            1
        } else if self.oracle.steps.allow(self.start, end) {
            2
        } else {
            let last_but_one = self
                .oracle
                .near(end)
                .into_iter()
                .filter_map(|at| self.lengths[at]);
            last_but_one.min().map_or(0, |length| length + 1)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holes_find_exactly_the_steps_of_the_definition() {
        let mut words = vec![String::new()];
        for shorter in 0..40 {
            words.extend(['a', 'é', '語'].map(|letter| format!("{}{letter}", words[shorter])));
        }
        let words: Vec<&str> = words[1..].iter().map(String::as_str).collect();
        for steps in [Steps::ChangeOnly, Steps::AlsoAddOrRemove] {
            let oracle = Oracle::new(&words, steps);
            for from in &words {
                let near = oracle.near(from);
                for (at, to) in words.iter().enumerate() {
                    let expected = from == to || steps.allow(from, to);
                    assert_eq!(near.contains(&at), expected, "{from} to {to}");
                }
            }
        }
    }

    #[test]
    fn lengths_follow_the_end_rules() {
        let oracle = Oracle::new(&["cord", "card", "ward"], Steps::ChangeOnly);
        let reach = oracle.search_from("cold");
        let ends = ["cold", "bold", "ward", "warm", "mint"];
        assert_eq!(ends.map(|end| reach.length_to(end, false)), [1, 2, 4, 5, 0]);
        assert_eq!(ends.map(|end| reach.length_to(end, true)), [0, 0, 4, 0, 0]);
    }
}
