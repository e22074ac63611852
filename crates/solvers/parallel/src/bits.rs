//! Words in the blocks that a bit set is stored in, for the loops over links.
//!
//! A bit slice may begin inside a block, and allowing for that makes bitvec's indexing and
//! `iter_ones` slow those loops by a fifth or more.

use word_ladder_core::WordId;

pub(crate) const BLOCK_BITS: usize = usize::BITS as usize;

#[inline]
pub(crate) fn contains(blocks: &[usize], word: WordId) -> bool {
    blocks[word.index() / BLOCK_BITS] & 1 << (word.index() % BLOCK_BITS) != 0
}

#[inline]
pub(crate) fn insert(blocks: &mut [usize], word: WordId) {
    blocks[word.index() / BLOCK_BITS] |= 1 << (word.index() % BLOCK_BITS);
}

/// The positions of a block's set bits.
#[inline]
pub(crate) fn ones(mut block: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (block != 0).then(|| block.trailing_zeros() as usize)?;
        block &= block - 1;
        Some(position)
    })
}
