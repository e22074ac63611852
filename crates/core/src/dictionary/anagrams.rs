//! Finds anagrams by filing each word under its letters, whatever their order.

/// A hash of a word's letters above the word's place in its group. Sorted, these put anagrams side
/// by side, with now and then a stranger among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AnagramKey(u64);

impl AnagramKey {
    #[inline]
    pub(crate) fn new(codes: impl Iterator<Item = u32>, index: usize) -> Self {
        // A sum ignores order. Each term is scrambled, so that `ad` and `bc` differ.
        let scrambled = codes.map(|code| {
            let spread = (u64::from(code) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
        });
        Self(scrambled.fold(0, u64::wrapping_add) >> 32 << 32 | index as u64)
    }

    #[inline]
    pub(crate) fn hash(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as u32 as usize
    }
}
