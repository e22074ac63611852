//! Distances in arrays. The smaller the integer, the more of an array stays in the cache.

/// An integer that holds a distance.
pub trait Steps: Copy + Ord + Into<u32> + Send + Sync {
    /// More steps than any two words are apart, yet safe to add to another distance as a `u32`.
    const FAR: Self;

    /// These steps, or [`FAR`](Self::FAR) if that is less.
    fn saturating(steps: u32) -> Self;
}

impl Steps for u8 {
    const FAR: u8 = u8::MAX;

    #[inline]
    fn saturating(steps: u32) -> u8 {
        steps.min(Self::FAR.into()) as u8
    }
}

impl Steps for u32 {
    const FAR: u32 = u32::MAX / 2;

    #[inline]
    fn saturating(steps: u32) -> u32 {
        steps.min(Self::FAR)
    }
}
