//! Where a search may run.

use word_ladder_core::{End, Ends, WordId};

/// The ends of a search, and its limits. Each array is indexed by [`Side`](crate::Side).
#[derive(Clone, Copy, Debug)]
pub struct Route<'a> {
    /// The words that each side begins with.
    pub origins: [&'a [WordId]; 2],
    /// The steps from each end of the ladder to its origins.
    pub steps_to_origins: [usize; 2],
    /// Words that no path may hold.
    pub avoided: &'a [WordId],
    /// The most steps that a ladder may take.
    pub max_steps: usize,
}

impl<'a> Route<'a> {
    /// From any source to any target, by any words.
    pub fn new(sources: &'a [WordId], targets: &'a [WordId]) -> Self {
        Self {
            origins: [sources, targets],
            steps_to_origins: [0; 2],
            avoided: &[],
            max_steps: usize::MAX,
        }
    }

    /// From one end of a ladder to the other, by any words.
    pub fn between(ends: &'a Ends) -> Self {
        let [start, end] = &ends.0;
        Self {
            steps_to_origins: [start, end].map(End::steps_to_origins),
            ..Self::new(start.origins(), end.origins())
        }
    }
}
