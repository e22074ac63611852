use std::fmt;
use std::panic::{self, AssertUnwindSafe};

use word_ladder_core::{Moves, Query};

/// A wrong answer, with what is needed to see it again: the list, the pair and the seed.
///
/// `Debug` prints the same text as `Display`, so that `unwrap` in a test is readable.
pub struct Failure {
    list: String,
    query: String,
    seed: Option<u64>,
    problem: String,
}

impl Failure {
    pub(crate) fn new(list: &str, moves: Moves, seed: Option<u64>, problem: String) -> Self {
        Failure {
            list: format!("{list}, {moves} moves"),
            query: String::new(),
            seed,
            problem,
        }
    }

    pub(crate) fn on(mut self, query: &Query) -> Self {
        let rule = if query.requires_end() {
            "must be listed"
        } else {
            "need not be listed"
        };
        self.query = format!("{:?} to {:?} (the end {rule})", query.start(), query.end());
        self
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n  list: {}", self.problem, self.list)?;
        if !self.query.is_empty() {
            write!(f, "\n  pair: {}", self.query)?;
        }
        self.seed
            .map_or(Ok(()), |seed| write!(f, "\n  seed: {seed}"))
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}

/// Calls into a solver, so that a panic there is reported with its pair like any other mistake.
pub(crate) fn guarded<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(call)).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied());
        format!("the solver panicked: {}", message.unwrap_or("no message"))
    })
}
