//! The puzzle, solved plainly on strings. Nothing here calls the core crate, so a mistake there
//! cannot hide by being made twice.
//!
//! Words are filed under each of their *holes*: `cat` under `_at`, `c_t` and `ca_`. Words that
//! share a hole are one change apart, whatever the size of the alphabet. They are also filed
//! under their sorted letters, for swaps and anagrams.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

/// The kinds of step that are allowed.
#[derive(Clone, Copy)]
pub(crate) struct Steps {
    pub(crate) change: bool,
    pub(crate) add_remove: bool,
    pub(crate) swap: bool,
    pub(crate) anagram: bool,
}

impl Steps {
    /// Goes by the names of the moves, so that one unknown here stops the check.
    pub(crate) fn named(moves: impl ToString) -> Self {
        let names = moves.to_string().replace("edit", "change,add-remove");
        let has = |wanted| names.split(',').any(|name| name == wanted);
        let known = ["change", "add-remove", "swap", "anagram"];
        assert!(names.split(',').all(|name| known.contains(&name)));
        let [change, add_remove, swap, anagram] = known.map(has);
        Self {
            change,
            add_remove,
            swap,
            anagram,
        }
    }

    /// The definition of a step, by what lies between a shared beginning and a shared ending.
    pub(crate) fn allow(self, from_word: &str, to_word: &str) -> bool {
        let [from, to] = [from_word, to_word].map(|word| Vec::from_iter(word.chars()));
        let differing = from.iter().zip(&to).filter(|(a, b)| a != b).count();
        let beginning = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let (from, to) = (&from[beginning..], &to[beginning..]);
        let backwards = from.iter().rev().zip(to.iter().rev());
        let ending = backwards.take_while(|(a, b)| a == b).count();
        match (from.len() - ending, to.len() - ending) {
            (0, 0) => false,
            (1, 1) => self.change,
            (1, 0) | (0, 1) => self.add_remove,
            _ => {
                (self.anagram || self.swap && differing == 2)
                    && sorted(from_word) == sorted(to_word)
            }
        }
    }

    pub(crate) fn rearrange(self) -> bool {
        self.swap || self.anagram
    }
}

fn sorted(word: &str) -> Vec<char> {
    let mut letters = Vec::from_iter(word.chars());
    letters.sort();
    letters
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
    by_letters: FxHashMap<Vec<char>, Vec<usize>>,
}

impl<'w> Oracle<'w> {
    /// `words` must hold no duplicates.
    pub(crate) fn new(words: &'w [&'w str], steps: Steps) -> Self {
        let mut by_hole: FxHashMap<Hole, Vec<usize>> = FxHashMap::default();
        let mut by_letters: FxHashMap<_, Vec<usize>> = FxHashMap::default();
        for (position, word) in words.iter().enumerate() {
            if steps.rearrange() {
                by_letters.entry(sorted(word)).or_default().push(position);
            }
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
            by_letters,
        }
    }

    /// The positions of the listed words one step from `word`, some more than once, and perhaps
    /// that of `word` itself.
    pub(crate) fn near(&self, word: &str) -> Vec<usize> {
        let filed = |hole| self.by_hole.get(&hole).into_iter().flatten();
        let mut near: Vec<usize> = Vec::new();
        if self.steps.change {
            near.extend(holes(word).flat_map(filed));
        }
        if self.steps.rearrange() {
            let anagrams = self.by_letters.get(&sorted(word)).into_iter().flatten();
            near.extend(anagrams.filter(|&&at| self.steps.allow(word, self.words[at])));
        }
        if self.steps.add_remove {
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
            let last_but_one = self.oracle.near(end).into_iter();
            let lengths = last_but_one.filter_map(|at| self.lengths[at]);
            lengths.min().map_or(0, |length| length + 1)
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
        for steps in word_ladder_core::Moves::sets().map(Steps::named) {
            let oracle = Oracle::new(&words, steps);
            for from in &words {
                let near = oracle.near(from);
                for (at, to) in words.iter().enumerate().filter(|&(_, to)| to != from) {
                    let expected = steps.allow(from, to);
                    assert_eq!(near.contains(&at), expected, "{from} to {to}");
                }
            }
        }
    }

    #[test]
    fn lengths_follow_the_end_rules() {
        let oracle = Oracle::new(&["cord", "card", "ward"], Steps::named("change"));
        let reach = oracle.search_from("cold");
        let ends = ["cold", "bold", "ward", "warm", "mint"];
        assert_eq!(ends.map(|end| reach.length_to(end, false)), [1, 2, 4, 5, 0]);
        assert_eq!(ends.map(|end| reach.length_to(end, true)), [0, 0, 4, 0, 0]);
    }
}
