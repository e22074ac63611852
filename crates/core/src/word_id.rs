//! A word as a number.

/// A word's number within one [`Layer`](crate::Layer). Numbers follow length, then code-point
/// order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct WordId(pub(crate) u32);

impl WordId {
    /// The word at this place in its layer, counting from 0.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    /// The word's place in its layer, for indexing an array of [`Layer::len`](crate::Layer::len)
    /// items.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    #[allow(unsafe_code)]
    pub(crate) fn from_numbers(numbers: &[u32]) -> &[Self] {
        // SAFETY: `WordId` is a transparent wrapper of `u32`, and takes any value.
        unsafe { std::slice::from_raw_parts(numbers.as_ptr().cast(), numbers.len()) }
    }
}
