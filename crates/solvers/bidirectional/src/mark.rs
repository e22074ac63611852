//! All that the search remembers about a word, in one byte.

use std::hint::select_unpredictable;

use word_ladder_core::Side;

/// A side and a depth modulo 3. Neighbours differ in depth by at most one, so that is enough to
/// tell which of them lie nearer the centre, and no parent needs storing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark(u8);

impl Mark {
    pub(crate) const NONE: Self = Self(0);
    /// One bit for each side; the depth sits above them.
    const SIDES: u8 = 0b11;

    #[inline]
    pub(crate) fn new(side: Side, depth: usize) -> Self {
        Self(((depth % 3) as u8) << 2 | 1 << side as u8)
    }

    /// Whether this marks a word as reached from the other end than `other` does.
    #[inline]
    pub(crate) fn opposes(self, other: Self) -> bool {
        self.0 & !other.0 & Self::SIDES != 0
    }

    /// This mark, or `other` if there is none.
    #[inline]
    pub(crate) fn or(self, other: Self) -> Self {
        select_unpredictable(self == Self::NONE, other, self)
    }
}
