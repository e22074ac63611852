//! Seeded randomness that is the same on every machine and in every release.
//!
//! The mixing is SplitMix64's, written out because a library's generator may change between
//! versions, and a seed's puzzles must not. All arithmetic is on 64 bits, whatever `usize` is.

use word_ladder_core::WordId;

/// The number at `place` in the seed's random sequence. Different places give different numbers.
pub(super) fn random(seed: u64, place: u64) -> u64 {
    fn mix(bits: u64) -> u64 {
        let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }
    mix(mix(seed) ^ place)
}

/// A word's place in a seeded shuffle.
pub(super) fn shuffle_key(seed: u64, id: WordId) -> u64 {
    random(seed, id.index() as u64)
}

pub(super) fn shuffle(words: &mut [WordId], seed: u64) {
    words.sort_by_cached_key(|&id| shuffle_key(seed, id));
}
