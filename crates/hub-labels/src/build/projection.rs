//! Telling early that labels will not fit.

use word_ladder_core::Error;

use super::FIRST_ROUND;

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
/// The trees to come add up to some number of trees of the present size. Of three estimates of that
/// number the largest is taken, and halved, since a wrong refusal is worse than a late one.
pub(super) fn entries_to_come(words: usize, hubs: usize, tree_size: f64) -> u64 {
    let uncovered = tree_size / words as f64;
    // If every later hub covered as large a share as the first ones did; but the best come first.
    let at_this_rate = hubs as f64 / uncovered.recip().ln();
    // On real lists, doubling the hubs seldom shrinks the trees more than fourfold.
    let long_tail = hubs as f64;
    // A component that a round of hubs has not cut up has no narrow waist. On English and Polish
    // lists the true number was 1.7 times this or more.
    let no_waist = if hubs >= FIRST_ROUND {
        uncovered * (words as f64).sqrt()
    } else {
        0.0
    };

    let trees = at_this_rate
        .max(long_tail)
        .max(no_waist)
        .min((words - hubs) as f64);
    (tree_size * trees / 2.0) as u64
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
