//! Finds a word's neighbours without links, by looking up the spellings one move away.

use super::group::{Group, Keys};
use super::key::Packed;
use super::sorted::Sorted;
use super::words::{LayerWords, Span};
use crate::WordId;
use crate::moves::Move;

/// A letter's code, or `None` for a letter that no listed word has.
type Code = Option<u32>;

impl LayerWords {
    /// The listed words one step from an encoded word, in ascending order.
    pub(crate) fn neighbours(&self, word: &str) -> Vec<WordId> {
        let codes = Vec::from_iter(word.chars().map(|letter| self.alphabet().code(letter)));
        let mut found = Vec::new();
        self.look_up(&codes, &mut found);
        found
    }

    /// Replaces the contents of `found` by the neighbours of a listed word, in ascending order.
    pub(crate) fn neighbours_of(&self, id: WordId, found: &mut Vec<WordId>) {
        let (group, index) = self.locate(id);
        self.look_up(&Vec::from_iter(group.codes(index).map(Some)), found);
    }

    fn look_up(&self, word: &[Code], found: &mut Vec<WordId>) {
        found.clear();
        for kind in self.moves().each() {
            match kind {
                Move::Change => {
                    for at in 0..word.len() {
                        self.fill_gap(&word[..at], &word[at + 1..], word[at], found);
                    }
                }
                Move::AddRemove => {
                    for at in 0..=word.len() {
                        self.fill_gap(&word[..at], &word[at..], None, found);
                    }
                    for at in 0..word.len() {
                        let shorter = word[..at].iter().chain(&word[at + 1..]);
                        found.extend(self.find_codes(word.len() - 1, shorter.copied()));
                    }
                }
                Move::Swap => {
                    let pairs = (0..word.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
                    let mut swapped = word.to_vec();
                    for (a, b) in pairs.filter(|&(a, b)| word[a] != word[b]) {
                        swapped.swap(a, b);
                        found.extend(self.find_codes(word.len(), swapped.iter().copied()));
                        swapped.swap(a, b);
                    }
                }
                Move::Anagram => found.extend(self.anagrams_of(word.iter().copied())),
            }
        }
        found.sort_unstable();
        // Adding or removing a letter anywhere in a run of that letter gives the same word.
        found.dedup();
    }

    fn find_codes(&self, letters: usize, codes: impl Iterator<Item = Code>) -> Option<WordId> {
        let Span { group, ids } = self.span_of_length(letters)?;
        Some(WordId::from_index(ids.start + group.find_codes(codes)?))
    }

    /// Adds the words that have one letter, other than `except`, between these two parts.
    fn fill_gap(&self, before: &[Code], after: &[Code], except: Code, found: &mut Vec<WordId>) {
        let Some(Span { group, ids }) = self.span_of_length(before.len() + 1 + after.len()) else {
            return;
        };
        let gap = Gap {
            before,
            after,
            letters: self.alphabet().symbols().len(),
        };
        let add = |index, letter| {
            if Some(letter) != except {
                found.push(WordId::from_index(ids.start + index));
            }
        };
        match group.keys() {
            Keys::Narrow(keys) if gap.letters < keys.len() => gap.try_keys(group, keys, add),
            Keys::Wide(keys) if gap.letters < keys.len() => gap.try_keys(group, keys, add),
            _ => gap.scan(group, add),
        }
    }
}

/// A spelling with one letter left open. Its methods report each word that fits, by its place in
/// the group and its letter in the gap.
struct Gap<'a> {
    before: &'a [Code],
    after: &'a [Code],
    /// The size of the alphabet.
    letters: usize,
}

impl Gap<'_> {
    /// Tries every letter.
    fn try_keys<K: Packed>(
        &self,
        group: &Group,
        keys: &Sorted<K>,
        mut add: impl FnMut(usize, u32),
    ) {
        let codes = self.before.iter().chain(&[Some(0)]).chain(self.after);
        let Some(open) = group.pack::<K>(codes.copied()) else {
            return;
        };
        let shift = group.layout().bits_after(self.before.len());
        let filter = group.filter.get(keys, self.letters);
        for letter in 0..self.letters as u32 {
            let key = open | K::from(letter) << shift;
            if filter.is_none_or(|filter| filter.may_hold(key))
                && let Some(index) = keys.find(key)
            {
                add(index, letter);
            }
        }
    }

    /// Goes through the letters that follow `before` in some word. That suits words too long to
    /// pack, and alphabets with more letters than there are words.
    fn scan(&self, group: &Group, mut add: impl FnMut(usize, u32)) {
        let Some(before) = self.before.iter().copied().collect::<Option<Vec<u32>>>() else {
            return;
        };
        let mut prefix = before.clone();
        let mut index = group.first_from(&prefix);
        while index < group.len() {
            let mut codes = group.codes(index);
            let shares_prefix = codes.by_ref().take(before.len()).eq(before.iter().copied());
            let Some(letter) = codes.next().filter(|_| shares_prefix) else {
                return;
            };
            let word = self.before.iter().copied().chain([Some(letter)]);
            if let Some(index) = group.find_codes(word.chain(self.after.iter().copied())) {
                add(index, letter);
            }
            prefix.truncate(before.len());
            prefix.push(letter + 1);
            index = group.first_from(&prefix);
        }
    }
}
