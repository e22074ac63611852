//! The threads that build one component's index.
//!
//! Other forks of the solver may be waiting for that index from inside the caller's rayon pool.
//! If the build used that pool, its thread could steal one of their jobs and wait for itself. So a
//! build runs in a pool of its own, of the same size, while the caller sleeps.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{panic, thread};

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use word_ladder_core::Error;

/// A thread pool. With one thread it never calls rayon.
#[derive(Clone, Copy, Debug)]
pub struct Workers {
    pub(crate) threads: usize,
}

impl Workers {
    /// Runs `work` with `threads`, or with one where threads cannot be had, as in a browser.
    pub(crate) fn run<T: Send>(threads: usize, work: impl FnOnce(Self) -> T + Send) -> T {
        let with = |threads| work(Self { threads });
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        let Some(Ok(pool)) = pool else {
            return with(1);
        };
        // Called from a rayon thread, `install` would steal jobs while it waits; `join` does not.
        thread::scope(|scope| scope.spawn(|| pool.install(|| with(threads))).join())
            .unwrap_or_else(|payload| panic::resume_unwind(payload))
    }

    /// The results of `job` for each of `tasks`, in their order.
    pub fn map<I: Send, T: Send>(
        self,
        tasks: impl Iterator<Item = I>,
        job: impl Fn(I) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        if self.threads == 1 {
            return tasks.map(job).collect();
        }
        // Tasks differ widely in size, so threads take one at a time.
        let tasks: Vec<I> = tasks.collect();
        tasks.into_par_iter().with_max_len(1).map(&job).collect()
    }
}

/// Scratch space for jobs. There is only as much as has been needed at once.
#[derive(Debug, Default)]
pub struct Spares<S>(Mutex<Vec<S>>);

impl<S: Default> Spares<S> {
    /// Lends `job` some. What a failed job leaves is not used again.
    pub fn lend<T>(&self, job: impl FnOnce(&mut S) -> Result<T, Error>) -> Result<T, Error> {
        let mut scratch = self.idle().pop().unwrap_or_default();
        let outcome = job(&mut scratch)?;
        self.idle().push(scratch);
        Ok(outcome)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<S>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
