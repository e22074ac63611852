//! The question put to a solver.

use crate::Deadline;

/// Two words to join, and the terms on which to join them.
///
/// The words are kept as given. A solver normalises them as its dictionary's words were, and
/// reports an empty or overlong one.
#[derive(Clone, Debug)]
pub struct Query {
    start: String,
    end: String,
    require_end: bool,
    deadline: Deadline,
}

impl Query {
    /// Asks for a ladder from `start` to `end`. Neither needs to be listed.
    pub fn new(start: impl Into<String>, end: impl Into<String>) -> Self {
        Self {
            start: start.into(),
            end: end.into(),
            require_end: false,
            deadline: Deadline::NONE,
        }
    }

    /// With `true`, an unlisted end word means that there is no ladder, as on LeetCode.
    #[must_use]
    pub fn require_end(self, require_end: bool) -> Self {
        Self {
            require_end,
            ..self
        }
    }

    /// Makes the search give up with [`Error::TimedOut`](crate::Error::TimedOut) at `deadline`.
    #[must_use]
    pub fn with_deadline(self, deadline: Deadline) -> Self {
        Self { deadline, ..self }
    }

    /// The start word, as given.
    pub fn start(&self) -> &str {
        &self.start
    }

    /// The end word, as given.
    pub fn end(&self) -> &str {
        &self.end
    }

    /// Whether the end word has to be listed.
    pub fn requires_end(&self) -> bool {
        self.require_end
    }

    /// When to give up.
    pub fn deadline(&self) -> &Deadline {
        &self.deadline
    }
}
