//! When to try again to build an index that a time limit cut short.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// The time that has proved too little to build a layer's index.
#[derive(Debug, Default)]
pub(super) struct Attempts {
    nanoseconds: AtomicU64,
}

impl Attempts {
    /// Only twice that time is worth another try, which bounds the time lost.
    pub(super) fn is_worth(&self, time: Duration) -> bool {
        time / 2 > Duration::from_nanos(self.nanoseconds.load(Relaxed))
    }

    pub(super) fn failed_in(&self, time: Duration) {
        let nanoseconds = time.as_nanos().try_into().unwrap_or(u64::MAX);
        self.nanoseconds.fetch_max(nanoseconds, Relaxed);
    }

    pub(super) fn succeeded(&self) {
        // A write for every query would make the threads contend.
        if self.nanoseconds.load(Relaxed) > 0 {
            self.nanoseconds.store(0, Relaxed);
        }
    }
}
