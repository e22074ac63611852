//! The words of one length, sorted. A word's place in its group is all the identity it has.

use std::panic::UnwindSafe;
use std::sync::{LazyLock, OnceLock};

use super::alphabet::Alphabet;
use super::anagrams::AnagramKey;
use super::filter::LazyFilter;
use super::key::{Key, KeyLayout, Packed};
use super::sorted::Sorted;
use crate::array::Array;
use crate::memory::prefetch;

/// A group's words, in the narrowest form that holds them.
#[derive(Clone)]
pub(crate) enum Keys {
    Narrow(Sorted<u64>),
    Wide(Sorted<u128>),
    /// Letter codes, word after word.
    General(Array<u32>),
}

pub(crate) struct Group {
    layout: KeyLayout,
    len: usize,
    /// Saved words may be checked only when first read. That checks their ranks too.
    keys: LazyLock<Keys, Box<dyn FnOnce() -> Keys + Send + UnwindSafe>>,
    /// Empty when the dictionary has no commonness.
    ranks: Array<u32>,
    /// Sorted, and made when an anagram is first looked up.
    anagram_keys: OnceLock<Vec<AnagramKey>>,
    pub(super) filter: LazyFilter,
}

impl Group {
    pub(crate) fn new(layout: KeyLayout, keys: Keys, ranks: Array<u32>) -> Self {
        let len = match &keys {
            Keys::Narrow(keys) => keys.len(),
            Keys::Wide(keys) => keys.len(),
            Keys::General(codes) => codes.len() / layout.letters(),
        };
        Self::unopened(layout, len, move || keys, ranks)
    }

    /// A group whose first reader calls `open`. Others wait for that, so it must not use rayon.
    pub(crate) fn unopened(
        layout: KeyLayout,
        len: usize,
        open: impl FnOnce() -> Keys + Send + UnwindSafe + 'static,
        ranks: Array<u32>,
    ) -> Self {
        Self {
            layout,
            len,
            keys: LazyLock::new(Box::new(open)),
            ranks,
            anagram_keys: OnceLock::new(),
            filter: LazyFilter::default(),
        }
    }

    pub(super) fn with_ranks(&self, ranks: Array<u32>) -> Self {
        Self::new(self.layout, self.keys().clone(), ranks)
    }

    #[inline]
    pub(crate) fn layout(&self) -> &KeyLayout {
        &self.layout
    }

    #[inline]
    pub(crate) fn keys(&self) -> &Keys {
        &self.keys
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn ranks(&self) -> &Array<u32> {
        LazyLock::force(&self.keys);
        &self.ranks
    }

    #[inline]
    pub(super) fn has_ranks(&self) -> bool {
        !self.ranks.is_empty()
    }

    #[inline]
    pub(crate) fn rank(&self, index: usize) -> u32 {
        if self.has_ranks() {
            self.ranks()[index]
        } else {
            0
        }
    }

    /// A word's letter codes, in order.
    #[inline]
    pub(crate) fn codes(&self, index: usize) -> impl Iterator<Item = u32> {
        // Fetching the key again for each letter makes spelling a word over twice as slow.
        #[derive(Clone, Copy)]
        enum AnyKey<'a> {
            Narrow(u64),
            Wide(u128),
            General(&'a [u32]),
        }
        let key = match self.keys() {
            Keys::Narrow(keys) => AnyKey::Narrow(keys[index]),
            Keys::Wide(keys) => AnyKey::Wide(keys[index]),
            Keys::General(all) => AnyKey::General(self.row(all, index)),
        };
        let layout = self.layout;
        (0..layout.letters()).map(move |position| match key {
            AnyKey::Narrow(key) => key.letter(position, &layout),
            AnyKey::Wide(key) => key.letter(position, &layout),
            AnyKey::General(codes) => codes[position],
        })
    }

    /// A word's letter codes in ascending order, which its anagrams share.
    pub(crate) fn sorted_codes(&self, index: usize) -> Vec<u32> {
        let mut codes = Vec::from_iter(self.codes(index));
        codes.sort_unstable();
        codes
    }

    /// The position at which two different words differ, if there is only one.
    #[inline]
    pub(crate) fn changed_position(&self, one: usize, other: usize) -> Option<usize> {
        fn position<K: Key>(one: K, other: K, layout: &KeyLayout) -> Option<usize> {
            (one.is_one_change_from(other, layout)).then(|| one.first_difference(other, layout))
        }
        match self.keys() {
            Keys::Narrow(keys) => position(keys[one], keys[other], &self.layout),
            Keys::Wide(keys) => position(keys[one], keys[other], &self.layout),
            Keys::General(all) => position(self.row(all, one), self.row(all, other), &self.layout),
        }
    }

    pub(crate) fn word(&self, index: usize, alphabet: &Alphabet) -> String {
        let mut word = String::with_capacity(self.layout.letters());
        alphabet.spell(self.codes(index), &mut word);
        word
    }

    pub(crate) fn encoded_word(&self, index: usize, alphabet: &Alphabet) -> String {
        let mut word = String::with_capacity(self.layout.letters());
        let symbols = alphabet.symbols();
        self.codes(index)
            .for_each(|code| word.push(symbols[code as usize]));
        word
    }

    #[inline]
    pub(crate) fn prefetch(&self, index: usize) {
        match self.keys() {
            Keys::Narrow(keys) => prefetch(keys, index),
            Keys::Wide(keys) => prefetch(keys, index),
            Keys::General(codes) => prefetch(codes, index * self.layout.letters()),
        }
    }

    /// Finds an encoded word, which must have this group's length.
    pub(crate) fn find(&self, word: &str, alphabet: &Alphabet) -> Option<usize> {
        self.find_codes(word.chars().map(|letter| alphabet.code(letter)))
    }

    /// Finds a word by its codes; `None` stands for a letter outside the alphabet.
    pub(crate) fn find_codes(&self, codes: impl Iterator<Item = Option<u32>>) -> Option<usize> {
        match self.keys() {
            Keys::Narrow(keys) => keys.find(self.pack(codes)?),
            Keys::Wide(keys) => keys.find(self.pack(codes)?),
            Keys::General(all) => {
                let wanted = codes.collect::<Option<Vec<_>>>()?;
                let index = self.first_from(&wanted);
                (index < self.len() && self.row(all, index) == wanted).then_some(index)
            }
        }
    }

    /// The places of the words that have exactly these letters, in any order; ascending.
    pub(crate) fn anagrams(&self, mut codes: Vec<u32>) -> impl Iterator<Item = usize> {
        // On one thread, since rayon must not run inside the cell.
        let keys = self.anagram_keys.get_or_init(|| {
            let key = |index| AnagramKey::new(self.codes(index), index);
            let mut keys: Vec<_> = (0..self.len()).map(key).collect();
            keys.sort_unstable();
            keys
        });
        let first = AnagramKey::new(codes.iter().copied(), 0);
        codes.sort_unstable();
        keys[keys.partition_point(|&key| key < first)..]
            .iter()
            .take_while(move |key| key.hash() == first.hash())
            .map(|key| key.index())
            .filter(move |&index| self.sorted_codes(index) == codes)
    }

    /// Packs the codes of a word that has this group's length.
    #[inline]
    pub(crate) fn pack<K: Packed>(
        &self,
        mut codes: impl Iterator<Item = Option<u32>>,
    ) -> Option<K> {
        codes.try_fold(K::default(), |key, code| {
            Some(key.then(code?, &self.layout))
        })
    }

    fn row<'a>(&self, all: &'a [u32], index: usize) -> &'a [u32] {
        &all[index * self.layout.letters()..][..self.layout.letters()]
    }

    /// The place of the first word that does not sort before these codes.
    pub(super) fn first_from(&self, codes: &[u32]) -> usize {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.codes(middle).lt(codes.iter().copied()) {
                true => low = middle + 1,
                false => high = middle,
            }
        }
        low
    }
}
