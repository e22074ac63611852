//! Times the search for every distance from one word of the largest component.

use anyhow::{Result, ensure};
use fastrand::Rng;
use rayon::ThreadPool;
use word_ladder::{Bfs, Parallel, WordGraph};

use super::subject::Largest;
use super::timing::{runs_in_a_row, timed};

pub(super) struct Sweeper<'a> {
    largest: &'a Largest<'a>,
    bfs: Bfs,
    parallel: Parallel,
    distances: Vec<u32>,
}

impl<'a> Sweeper<'a> {
    pub(super) fn new(graph: &WordGraph, largest: &'a Largest<'a>) -> Self {
        let (mut bfs, mut parallel) = (Bfs::new(graph), Parallel::new(graph));
        let mut distances = Vec::new();
        // Both take their scratch space before any timer runs.
        bfs.distances(largest.layer, largest.words[0], &mut distances);
        parallel.distances(largest.layer, largest.words[0], &mut distances);
        Self {
            largest,
            bfs,
            parallel,
            distances,
        }
    }

    /// Seconds per sweep of `parallel` in each pool, and last of `bfs`, which checks them.
    pub(super) fn round(&mut self, pools: &[ThreadPool], rng: &mut Rng) -> Result<Vec<f64>> {
        let Self {
            largest,
            bfs,
            parallel,
            distances,
        } = self;
        let layer = largest.layer;
        let sweeps = runs_in_a_row(layer.len(), 5_000_000).max(2);
        let starts: Vec<_> = (0..sweeps).map(|_| largest.word(rng)).collect();

        let (mut by_bfs, mut expected) = (0.0, Vec::new());
        for &start in &starts {
            by_bfs += timed(|| bfs.distances(layer, start, distances)).1;
            expected.push(distances.clone());
        }
        let mut by_parallel = || {
            let mut total = 0.0;
            for (&start, expected) in starts.iter().zip(&expected) {
                total += timed(|| parallel.distances(layer, start, distances)).1;
                ensure!(
                    distances == expected,
                    "parallel and bfs disagree on the distances from {:?}",
                    layer.word(start)
                );
            }
            Ok(total)
        };
        let totals = pools.iter().map(|pool| pool.install(&mut by_parallel));
        totals
            .chain([Ok(by_bfs)])
            .map(|total| Ok(total? / sweeps as f64))
            .collect()
    }
}
