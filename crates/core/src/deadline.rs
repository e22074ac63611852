//! When to give up.

use std::time::Duration;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use web_time::Instant;

use crate::cancel::Flag;
use crate::{CancelToken, Error};

/// When to give up. The default is never, and then no clock is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deadline {
    limit: Option<Instant>,
    cancelled: Option<Flag>,
}

impl Deadline {
    /// No limit.
    pub const NONE: Self = Self {
        limit: None,
        cancelled: None,
    };

    /// A limit that starts running now.
    pub fn after(duration: Duration) -> Self {
        Instant::now()
            .checked_add(duration)
            .map_or(Self::NONE, Self::at)
    }

    /// A limit at a given moment.
    pub fn at(instant: Instant) -> Self {
        Self {
            limit: Some(instant),
            ..Self::NONE
        }
    }

    /// The same limit, which also passes when `token` is cancelled. It replaces an earlier token.
    #[must_use]
    pub fn or_cancelled_by(self, token: &CancelToken) -> Self {
        Self {
            cancelled: Some(token.flag()),
            ..self
        }
    }

    /// The same token, and a limit no more than `duration` from now. No limit stays no limit.
    #[doc(hidden)]
    #[must_use]
    pub fn shortened_to(self, duration: Duration) -> Self {
        let sooner = |limit: Instant| {
            Self::after(duration)
                .limit
                .map_or(limit, |at| at.min(limit))
        };
        Self {
            limit: self.limit.map(sooner),
            ..self
        }
    }

    /// The time until the limit, if there is one.
    pub fn time_left(self) -> Option<Duration> {
        Some(self.limit?.saturating_duration_since(Instant::now()))
    }

    /// Fails with [`Error::TimedOut`] or [`Error::Cancelled`] once the deadline has passed.
    #[inline]
    pub fn check(self) -> Result<(), Error> {
        if self.cancelled.is_some_and(Flag::is_set) {
            return Err(Error::Cancelled);
        }
        match self.limit {
            Some(limit) if Instant::now() >= limit => Err(Error::TimedOut),
            _ => Ok(()),
        }
    }
}
