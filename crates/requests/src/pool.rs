//! Scratch space that outlives a call, for any number of threads.

use std::sync::{Mutex, PoisonError};

/// Workers that are all copies of one original.
pub(crate) struct Pool<T> {
    original: T,
    copy: fn(&T) -> T,
    idle: Mutex<Vec<T>>,
}

impl<T> Pool<T> {
    pub(crate) fn new(original: T, copy: fn(&T) -> T) -> Self {
        let idle = Mutex::default();
        Self {
            original,
            copy,
            idle,
        }
    }

    /// A pool of the same kind of worker, with a lock of its own.
    pub(crate) fn fork(&self) -> Self {
        Self::new((self.copy)(&self.original), self.copy)
    }

    /// Lends `work` an idle worker, or else a new one. No lock is held meanwhile.
    pub(crate) fn lend<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut worker = spare.unwrap_or_else(|| (self.copy)(&self.original));
        let result = work(&mut worker);
        idle().push(worker);
        result
    }
}
