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

/// A set of words, which lists them in ascending order. A word is a byte, so that adding it is a
/// store that waits for no load.
#[derive(Default)]
pub(super) struct WordSet {
    words: Vec<u8>,
    /// Whether each block of 64 words has any.
    blocks: Vec<u8>,
}

impl WordSet {
    /// Makes room for words below `words`.
    pub(super) fn reserve(&mut self, words: usize) {
        self.words.resize(words.next_multiple_of(64), 0);
        (self.blocks).resize(words.div_ceil(64).next_multiple_of(64), 0);
    }

    #[inline(always)]
    pub(super) fn extend(&mut self, new: &[Word]) {
        let (words, blocks) = (&mut *self.words, &mut *self.blocks);
        for &word in new {
            words[word as usize] = 1;
            blocks[word as usize / 64] = 1;
        }
    }

    /// Moves the words into `out`, in place of what it held.
    #[inline(always)]
    pub(super) fn drain_into(&mut self, out: &mut Vec<Word>) {
        out.clear();
        let words = self.words.as_chunks_mut().0;
        for (group, blocks) in self.blocks.as_chunks_mut().0.iter_mut().enumerate() {
            for block in ones(take_bits(blocks)).map(|bit| group * 64 + bit) {
                for bit in ones(take_bits(&mut words[block])) {
                    out.push((block * 64 + bit) as Word);
                }
            }
        }
    }
}

/// Clears 64 bytes of 0 or 1, and gives them as bits.
#[inline(always)]
fn take_bits(bytes: &mut [u8; 64]) -> u64 {
    // The product has the low bit of each of eight bytes in its top byte.
    let gather =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let eights = bytes.as_chunks().0.iter().rev();
    let bits = eights.fold(0, |bits, eight| bits << 8 | gather(eight));
    *bytes = [0; 64];
    bits
}
