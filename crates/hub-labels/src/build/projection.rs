//! Telling early that labels will not fit.

use word_ladder_core::Error;

/// The memory allowed for all labels, and how much of it other components hold.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub(crate) limit: u64,
    pub(crate) spent: u64,
}

impl Budget {
    /// Checks that there is room for `bytes` more.
    pub(crate) fn admit(self, bytes: u64) -> Result<(), Error> {
        let projected_bytes = self.spent.saturating_add(bytes);
        if projected_bytes > self.limit {
            return Err(Error::IndexTooLarge {
                projected_bytes,
                budget_bytes: self.limit,
            });
        }
        Ok(())
    }
}

/// What a component takes before it has a single entry.
pub(super) fn least_bytes(words: usize) -> u64 {
    48 * words as u64
}

/// A low estimate of the entries still to come, when the last of `hubs` had trees of `tree_size`.
pub(super) fn entries_to_come(words: usize, hubs: usize, tree_size: f64) -> u64 {
    let uncovered = tree_size / words as f64;
    let decay = -uncovered.ln() / hubs as f64;
    let hubs_to_come = (1.0 / decay).min((words - hubs) as f64);
    (tree_size * hubs_to_come / 2.0) as u64
}
