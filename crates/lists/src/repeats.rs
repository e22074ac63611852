//! Spots short words that were stored a moment ago.
//!
//! Duplicates go only when the dictionary is sorted, and until then a short word takes several times
//! its size in the file. Running text, or a file that says `a` a billion times, would fill memory.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

/// 32 KiB, which stays in the processor's cache.
const SLOTS: usize = 4096;

/// Recent words of up to eight bytes, padded with NULs, which no word holds.
pub(crate) struct Repeats(Box<[u64; SLOTS]>);

impl Repeats {
    pub(crate) fn new() -> Self {
        Self(Box::new([0; SLOTS]))
    }

    /// Notes `word`, and says whether it has certainly been noted before.
    pub(crate) fn is_repeat(&mut self, word: &str) -> bool {
        if word.len() > size_of::<u64>() {
            return false;
        }
        let packed = word
            .bytes()
            .fold(0, |packed, byte| packed << 8 | u64::from(byte));
        let slot = &mut self.0[FxBuildHasher.hash_one(packed) as usize % SLOTS];
        std::mem::replace(slot, packed) == packed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_word_seen_before_is_a_repeat() {
        let mut repeats = Repeats::new();
        for word in (0..20_000).map(|number| number.to_string()) {
            assert!(!repeats.is_repeat(&word));
            assert!(repeats.is_repeat(&word));
        }
        assert!(!repeats.is_repeat("a12345678") && !repeats.is_repeat("b12345678"));
    }
}
