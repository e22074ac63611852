//! The words of one length, sorted. A word's place in its group is all the identity it has.

use super::sorted::Sorted;
use super::{Alphabet, Key, Packed, Shape};
use crate::memory::prefetch;

/// A group's words, in the narrowest form that holds them.
pub(crate) enum Keys {
    Narrow(Sorted<u64>),
    Wide(Sorted<u128>),
    /// Letter codes, word after word.
    General(Vec<u32>),
}

pub(crate) struct Group {
    shape: Shape,
    keys: Keys,
    /// Empty when the dictionary has no commonness.
    ranks: Vec<u32>,
}

impl Group {
    pub(super) fn new(shape: Shape, keys: Keys, ranks: Vec<u32>) -> Self {
        Self { shape, keys, ranks }
    }

    #[inline]
    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    #[inline]
    pub(crate) fn keys(&self) -> &Keys {
        &self.keys
    }

    pub(crate) fn len(&self) -> usize {
        match &self.keys {
            Keys::Narrow(keys) => keys.len(),
            Keys::Wide(keys) => keys.len(),
            Keys::General(codes) => codes.len() / self.shape.letters(),
        }
    }

    pub(super) fn has_ranks(&self) -> bool {
        !self.ranks.is_empty()
    }

    #[inline]
    pub(crate) fn rank(&self, index: usize) -> u32 {
        self.ranks.get(index).copied().unwrap_or(0)
    }

    /// Visits a word's letter codes in order.
    #[inline]
    pub(crate) fn for_each_code(&self, index: usize, visit: impl FnMut(u32)) {
        fn codes(key: impl Key, shape: &Shape) -> impl Iterator<Item = u32> {
            (0..shape.letters()).map(move |position| key.letter(position, shape))
        }
        match &self.keys {
            Keys::Narrow(keys) => codes(keys[index], &self.shape).for_each(visit),
            Keys::Wide(keys) => codes(keys[index], &self.shape).for_each(visit),
            Keys::General(all) => codes(self.row(all, index), &self.shape).for_each(visit),
        }
    }

    #[inline]
    pub(crate) fn push_word(&self, index: usize, alphabet: &Alphabet, text: &mut String) {
        let letters = alphabet.letters();
        self.for_each_code(index, |code| text.push(letters[code as usize]));
    }

    #[inline]
    pub(crate) fn prefetch(&self, index: usize) {
        match &self.keys {
            Keys::Narrow(keys) => prefetch(keys, index),
            Keys::Wide(keys) => prefetch(keys, index),
            Keys::General(codes) => prefetch(codes, index * self.shape.letters()),
        }
    }

    /// Finds a word, which must have this group's length.
    pub(crate) fn find(&self, word: &str, alphabet: &Alphabet) -> Option<usize> {
        self.find_codes(word.chars().map(|letter| alphabet.code(letter)))
    }

    /// Finds a word by its codes; `None` stands for a letter outside the alphabet.
    pub(crate) fn find_codes(&self, codes: impl Iterator<Item = Option<u32>>) -> Option<usize> {
        match &self.keys {
            Keys::Narrow(keys) => keys.find(self.pack(codes)?),
            Keys::Wide(keys) => keys.find(self.pack(codes)?),
            Keys::General(all) => self.find_row(all, &codes.collect::<Option<Vec<_>>>()?),
        }
    }

    /// Packs the codes of a word that has this group's length.
    #[inline]
    pub(crate) fn pack<K: Packed>(
        &self,
        mut codes: impl Iterator<Item = Option<u32>>,
    ) -> Option<K> {
        codes.try_fold(K::default(), |key, code| Some(key.then(code?, &self.shape)))
    }

    fn row<'a>(&self, all: &'a [u32], index: usize) -> &'a [u32] {
        &all[index * self.shape.letters()..][..self.shape.letters()]
    }

    fn find_row(&self, all: &[u32], wanted: &[u32]) -> Option<usize> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.row(all, middle).cmp(wanted) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }
}
