//! When to give up: at a time, or when another thread says so.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use web_time::Instant;

use crate::Error;

/// When to give up. The default is never, and then no clock is read.
#[derive(Clone, Debug, Default)]
pub struct Deadline {
    limit: Option<Instant>,
    cancelled: Option<Arc<AtomicBool>>,
}

impl Deadline {
    /// No limit.
    pub const NONE: Self = Self {
        limit: None,
        cancelled: None,
    };

    /// A limit that starts running now.
    pub fn after(duration: Duration) -> Self {
        Self::NONE.or_after(duration)
    }

    /// The same deadline, which also passes when `duration` from now is up.
    #[must_use]
    pub fn or_after(self, duration: Duration) -> Self {
        let limits = [self.limit, Instant::now().checked_add(duration)];
        Self {
            limit: limits.into_iter().flatten().min(),
            ..self
        }
    }

    /// The same limit, which also passes when `token` is cancelled. It replaces an earlier token.
    #[must_use]
    pub fn or_cancelled_by(self, token: &CancelToken) -> Self {
        Self {
            cancelled: Some(Arc::clone(&token.0.0)),
            ..self
        }
    }

    /// The time until the limit, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.limit?.saturating_duration_since(Instant::now()))
    }

    /// Fails with [`Error::TimedOut`] or [`Error::Cancelled`] once the deadline has passed.
    #[inline]
    pub fn check(&self) -> Result<(), Error> {
        match (&self.cancelled, self.limit) {
            (Some(cancelled), _) if cancelled.load(Relaxed) => Err(Error::Cancelled),
            (_, Some(limit)) if Instant::now() >= limit => Err(Error::TimedOut),
            _ => Ok(()),
        }
    }
}

/// Stops the searches whose deadline was tied to it by [`Deadline::or_cancelled_by`].
///
/// Clones are the same token. Keep one for as long as the searches should run, since dropping the
/// last cancels them too.
///
/// ```
/// use word_ladder_core::{CancelToken, Deadline, Error};
///
/// let token = CancelToken::new();
/// let deadline = Deadline::NONE.or_cancelled_by(&token);
/// assert_eq!(deadline.check(), Ok(()));
/// std::thread::scope(|scope| drop(scope.spawn(|| token.cancel())));
/// assert_eq!(deadline.check(), Err(Error::Cancelled));
/// ```
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<SetOnDrop>);

#[derive(Debug, Default)]
struct SetOnDrop(Arc<AtomicBool>);

impl CancelToken {
    /// A token that is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes its searches end in [`Error::Cancelled`], now and later.
    pub fn cancel(&self) {
        self.0.0.store(true, Relaxed);
    }
}

impl Drop for SetOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

#[test]
fn the_first_reason_to_stop_counts() {
    let hour = Duration::from_secs(3600);
    let passed = Deadline::after(Duration::ZERO).or_after(hour);
    assert_eq!(passed.check(), Err(Error::TimedOut));
    assert_eq!(Deadline::after(Duration::MAX).time_left(), None);
    let abandoned = Deadline::after(hour).or_cancelled_by(&CancelToken::new());
    assert_eq!(abandoned.check(), Err(Error::Cancelled));
}
