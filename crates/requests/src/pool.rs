//! Scratch space that outlives a call, for any number of threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Idle workers. The first is never lent, so that there is always one to copy.
pub(crate) struct Pool<T>(Mutex<Vec<T>>);

impl<T> Pool<T> {
    pub(crate) fn new(original: T) -> Self {
        Self(Mutex::new(vec![original]))
    }

    /// Lends `work` an idle worker, or else a `copy` of the original. No lock is held meanwhile.
    pub(crate) fn lend<R>(&self, copy: impl FnOnce(&T) -> T, work: impl FnOnce(&mut T) -> R) -> R {
        let mut worker = {
            let mut idle = self.idle();
            let spare = if idle.len() > 1 { idle.pop() } else { None };
            spare.unwrap_or_else(|| copy(&idle[0]))
        };
        let result = work(&mut worker);
        self.idle().push(worker);
        result
    }

    fn idle(&self) -> MutexGuard<'_, Vec<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
