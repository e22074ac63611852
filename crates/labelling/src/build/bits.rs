//! The two kinds of bit set that a search uses.

use std::ops::{BitAnd, BitOr, Not};

use crate::Word;

/// The most roots of one search.
pub(super) const BATCH_SIZE: usize = 256;

/// A set of the batch's roots.
#[derive(Clone, Copy, Default)]
pub(super) struct Roots([u64; BATCH_SIZE / 64]);

impl Roots {
    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, bits| any | bits) == 0
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, root: usize) {
        self.0[root / 64] |= 1 << (root % 64);
    }

    #[inline(always)]
    pub(super) fn for_each(self, mut visit: impl FnMut(usize)) {
        for (block, bits) in self.0.into_iter().enumerate() {
            ones(bits).for_each(|bit| visit(block * 64 + bit));
        }
    }
}

impl BitAnd for Roots {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|block| self.0[block] & other.0[block]))
    }
}

impl BitOr for Roots {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|block| self.0[block] | other.0[block]))
    }
}

impl Not for Roots {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(std::array::from_fn(|block| !self.0[block]))
    }
}

/// The places of the bits that are set.
#[inline(always)]
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// A set of words, which lists them in ascending order.
#[derive(Default)]
pub(super) struct WordSet(Vec<u64>);

impl WordSet {
    /// Makes room for words below `words`.
    pub(super) fn reserve(&mut self, words: usize) {
        self.0.resize(words.div_ceil(64), 0);
    }

    #[inline(always)]
    pub(super) fn extend(&mut self, new: &[Word]) {
        let blocks = &mut *self.0;
        (new.iter()).for_each(|&word| blocks[word as usize / 64] |= 1 << (word % 64));
    }

    /// Moves the words into `out`, in place of what it held.
    #[inline(always)]
    pub(super) fn drain_into(&mut self, out: &mut Vec<Word>) {
        out.clear();
        for (block, bits) in self.0.iter_mut().enumerate() {
            out.extend(ones(std::mem::take(bits)).map(|bit| (block * 64 + bit) as Word));
        }
    }
}
