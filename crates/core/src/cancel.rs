//! Stopping a search from another thread.
//!
//! A [`Deadline`](crate::Deadline) is `Copy`, so it cannot own a share of a flag. Instead a token
//! borrows a counter that is never freed, and is cancelled once that counter has moved on. Counters
//! are reused, so there are only as many as there have been tokens at one time.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

static SPARE_COUNTERS: Mutex<Vec<&'static AtomicU64>> = Mutex::new(Vec::new());

/// Stops the searches whose deadline was tied to it by
/// [`Deadline::or_cancelled_by`](crate::Deadline::or_cancelled_by).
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
#[derive(Clone, Debug)]
pub struct CancelToken(Arc<Lease>);

#[derive(Debug)]
struct Lease(Flag);

/// A counter, and the value that it has until the token is cancelled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flag {
    counter: &'static AtomicU64,
    generation: u64,
}

impl CancelToken {
    /// A token that is not cancelled.
    pub fn new() -> Self {
        let counter = spare_counters().pop();
        let counter = counter.unwrap_or_else(|| Box::leak(Box::default()));
        let generation = counter.load(Relaxed);
        Self(Arc::new(Lease(Flag {
            counter,
            generation,
        })))
    }

    /// Makes its searches end in [`Error::Cancelled`](crate::Error::Cancelled), now and later.
    pub fn cancel(&self) {
        self.flag().set();
    }

    pub(crate) fn flag(&self) -> Flag {
        self.0.0
    }
}

impl Default for CancelToken {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.0.set();
        spare_counters().push(self.0.counter);
    }
}

impl Flag {
    fn set(self) {
        self.counter.store(self.generation + 1, Relaxed);
    }

    #[inline]
    pub(crate) fn is_set(self) -> bool {
        self.counter.load(Relaxed) != self.generation
    }
}

impl PartialEq for Flag {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.counter, other.counter) && self.generation == other.generation
    }
}

impl Eq for Flag {}

fn spare_counters() -> MutexGuard<'static, Vec<&'static AtomicU64>> {
    SPARE_COUNTERS
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
}

#[test]
fn a_reused_counter_revives_no_search_and_stops_no_new_one() {
    let old = CancelToken::new().flag();
    let tokens: Vec<_> = (0..8).map(|_| CancelToken::new()).collect();
    assert!(old.is_set());
    tokens[0].cancel();
    assert!(tokens[0].flag().is_set());
    assert!(tokens[1..].iter().all(|token| !token.flag().is_set()));
}
