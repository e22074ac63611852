//! The threads that label one component.
//!
//! Other forks of the solver may be waiting for these labels from inside the caller's rayon pool.
//! If the build used that pool, its thread could steal one of their jobs and wait for itself. So a
//! build runs in a pool of its own, of the same size, while the caller sleeps.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use word_ladder_core::Error;

use super::search::Searcher;
use crate::entry::Packed;

/// A searcher for each thread. A crew of one never calls rayon.
pub(super) struct Crew<P: Packed> {
    searchers: Vec<Searcher<P>>,
}

impl<P: Packed> Crew<P> {
    /// Runs `work` with a crew of `threads`, or of one where threads cannot be had.
    pub(super) fn run<T: Send>(threads: usize, work: impl FnOnce(Self) -> T + Send) -> T {
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        let Some(Ok(pool)) = pool else {
            return work(Self::of(1));
        };
        // Called from a rayon thread, `install` would steal jobs while it waits; `join` does not.
        thread::scope(|scope| {
            scope
                .spawn(|| pool.install(|| work(Self::of(threads))))
                .join()
        })
        .unwrap_or_else(|payload| panic::resume_unwind(payload))
    }

    fn of(threads: usize) -> Self {
        Self {
            searchers: (0..threads).map(|_| Searcher::default()).collect(),
        }
    }

    /// The results of `job` for each number below `count`, in that order.
    pub(super) fn map<T: Send>(
        &mut self,
        count: usize,
        job: impl Fn(&mut Searcher<P>, usize) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        if let [only] = &mut *self.searchers {
            return (0..count).map(|number| job(only, number)).collect();
        }
        // Trees differ in size a thousandfold, so threads take one job at a time.
        let next = AtomicUsize::new(0);
        let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&number| number < count);
        let shares = self.searchers.par_iter_mut().with_max_len(1).map(|slot| {
            // On its own stack, a searcher shares no cache line with the next.
            let mut searcher = std::mem::take(slot);
            let jobs = std::iter::from_fn(take);
            let share = jobs
                .map(|number| Ok((number, job(&mut searcher, number)?)))
                .collect();
            *slot = searcher;
            share
        });
        let shares: Vec<Vec<(usize, T)>> = shares.collect::<Result<_, Error>>()?;
        let mut results: Vec<_> = shares.into_iter().flatten().collect();
        results.sort_unstable_by_key(|&(number, _)| number);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    /// Cuts `items` into shards and gives each to `job`, with the place of its first item.
    pub(super) fn for_each_shard<T: Send>(
        &self,
        items: &mut [T],
        job: impl Fn(usize, &mut [T]) + Sync,
    ) {
        if self.searchers.len() == 1 {
            return job(0, items);
        }
        let size = items.len().div_ceil(4 * self.searchers.len());
        items
            .par_chunks_mut(size)
            .enumerate()
            .for_each(|(shard, items)| job(shard * size, items));
    }
}
