//! Counting a search's work cheaply enough to enforce a deadline.

use crate::{Deadline, Error};

/// Some tens of microseconds of work, which keeps reading the clock under 1% of it.
const WORK_BETWEEN_CHECKS: usize = 1 << 14;

/// What expanding a word is taken to cost, beyond the work reported for it.
const WORK_PER_WORD: usize = 64;

/// Counts the words that a search expands, and watches its deadline on the way.
#[derive(Clone, Debug, Default)]
pub struct Meter {
    expanded: u64,
    work_until_check: usize,
    pub(crate) deadline: Deadline,
}

impl Meter {
    /// A meter that has counted nothing yet.
    #[inline]
    pub fn new(deadline: &Deadline) -> Self {
        Self {
            deadline: deadline.clone(),
            ..Self::default()
        }
    }

    /// Counts words about to be expanded. The first call, and one now and then, checks the deadline.
    #[inline]
    pub fn expand(&mut self, words: usize) -> Result<(), Error> {
        self.expanded += words as u64;
        self.work(words.saturating_mul(WORK_PER_WORD))
    }

    /// Counts work towards the next check of the deadline: about one unit for a link followed or a
    /// letter read. Call it wherever one word can take long.
    #[inline]
    pub fn work(&mut self, units: usize) -> Result<(), Error> {
        if units < self.work_until_check {
            self.work_until_check -= units;
            return Ok(());
        }
        self.work_until_check = WORK_BETWEEN_CHECKS;
        self.deadline.check()
    }

    /// The words counted so far.
    pub fn expanded(&self) -> u64 {
        self.expanded
    }
}
