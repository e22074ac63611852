//! The threads that label one component.
//!
//! Other forks of the solver may be waiting for these labels from inside the caller's rayon pool.
//! If the build used that pool, its thread could steal one of their jobs and wait for itself. So a
//! build runs in a pool of its own, of the same size, while the caller sleeps.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{panic, thread};

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use word_ladder_core::Error;

use super::search::Searcher;

/// A thread pool and its scratch space. With one thread it never calls rayon.
pub(super) struct Workers {
    pub(super) threads: usize,
    idle: Mutex<Vec<Searcher>>,
}

impl Workers {
    /// Runs `work` with `threads`, or with one where threads cannot be had, as in a browser.
    pub(super) fn run<T: Send>(threads: usize, work: impl FnOnce(&Self) -> T + Send) -> T {
        let with = |threads| {
            let idle = Mutex::default();
            work(&Self { threads, idle })
        };
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        let Some(Ok(pool)) = pool else {
            return with(1);
        };
        // Called from a rayon thread, `install` would steal jobs while it waits; `join` does not.
        thread::scope(|scope| scope.spawn(|| pool.install(|| with(threads))).join())
            .unwrap_or_else(|payload| panic::resume_unwind(payload))
    }

    /// The results of `job` for each of `tasks`, in their order.
    pub(super) fn map<I: Send, T: Send>(
        &self,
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

    /// Lends `job` a searcher. There are only as many as have been needed at once.
    pub(super) fn with_searcher<T>(
        &self,
        job: impl FnOnce(&mut Searcher) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut searcher = self.idle().pop().unwrap_or_default();
        let outcome = job(&mut searcher)?;
        self.idle().push(searcher);
        Ok(outcome)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Searcher>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
