//! Time limits, and counting a search's work cheaply enough to enforce them.

use std::time::{Duration, Instant};

use crate::Error;

/// When to give up. The default is never, and then no clock is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    /// No limit.
    pub const NONE: Self = Self(None);

    /// A limit that starts running now.
    pub fn after(duration: Duration) -> Self {
        Self(Instant::now().checked_add(duration))
    }

    /// A limit at a given moment.
    pub fn at(instant: Instant) -> Self {
        Self(Some(instant))
    }

    /// Fails with [`Error::TimedOut`] once the deadline has passed.
    #[inline]
    pub fn check(self) -> Result<(), Error> {
        match self.0 {
            Some(limit) if Instant::now() >= limit => Err(Error::TimedOut),
            _ => Ok(()),
        }
    }
}

/// Reading the clock costs about as much as expanding two words, so this keeps it under 1%.
const WORDS_BETWEEN_CHECKS: u64 = 256;

/// Counts the words that a search expands, and watches its deadline on the way.
#[derive(Clone, Debug, Default)]
pub struct Meter {
    expanded: u64,
    next_check: u64,
    deadline: Deadline,
}

impl Meter {
    /// Begins a query: the count returns to zero.
    #[inline]
    pub fn start(&mut self, deadline: Deadline) {
        *self = Self {
            deadline,
            ..Self::default()
        };
    }

    /// Counts words about to be expanded. The first call, and one now and then, checks the deadline.
    #[inline]
    pub fn expand(&mut self, words: usize) -> Result<(), Error> {
        self.expanded += words as u64;
        if self.expanded < self.next_check {
            return Ok(());
        }
        self.next_check = self.expanded + WORDS_BETWEEN_CHECKS;
        self.deadline.check()
    }

    /// The words counted since [`start`](Self::start).
    pub fn expanded(&self) -> u64 {
        self.expanded
    }
}
