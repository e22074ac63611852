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

/// What a component takes before it has a single entry: for each word a list, a row and two numbers.
pub(super) fn least_bytes(words: usize) -> u64 {
    44 * words as u64
}

/// A low estimate of the entries still to come, when the last of `hubs` had trees of `tree_size`.
///
/// Trees shrink as hubs cover paths. If every later hub covered as large a share as the first ones
/// did, the trees to come would add up to `tree_size / decay`; but the best hubs come first. On real
/// lists doubling the hubs seldom shrinks the trees more than fourfold, which leaves about
/// `tree_size * hubs`. The larger of the two is halved, since a wrong refusal is worse than a late one.
pub(super) fn entries_to_come(words: usize, hubs: usize, tree_size: f64) -> u64 {
    let decay = (words as f64 / tree_size).ln() / hubs as f64;
    let trees_to_come = decay.recip().max(hubs as f64).min((words - hubs) as f64);
    (tree_size * trees_to_come / 2.0) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hubs_that_cover_nothing_project_a_quadratic_index() {
        assert_eq!(entries_to_come(1008, 8, 1008.0), 1008 * 1000 / 2);
        assert!(entries_to_come(1008, 8, 100.0) < 1008);
        assert_eq!(entries_to_come(1008, 1008, 1.0), 0);
    }
}
