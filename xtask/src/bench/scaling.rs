//! The same work on one thread, two, four and so on.

use anyhow::{Result, ensure};
use rayon::ThreadPool;
use word_ladder::{Bfs, Parallel, WordGraph};

use super::pairs::{Case, time_ladders};
use super::session::Session;
use super::subject::{Largest, Subject};
use super::timing::{Rounds, pool, timed};
use crate::results::ScalingRow;

pub(super) fn run(session: &mut Session, subject: &Subject) -> Result<()> {
    let most = rayon::current_num_threads();
    let counts = (0..)
        .map(|power| 1 << power)
        .take_while(|&count| count < most);
    let pools: Vec<ThreadPool> = counts.chain([most]).map(pool).collect::<Result<_>>()?;
    let (graph, budget, mut rng) = (&subject.graph, session.budget, session.rng());
    let record = |session: &mut Session, work: &str, rounds: Rounds| {
        let rows = pools.iter().enumerate().map(|(column, pool)| ScalingRow {
            list: subject.list.name().to_owned(),
            work: work.to_owned(),
            threads: pool.current_num_threads(),
            seconds: rounds.column(column),
        });
        session.record(|results| results.scaling.extend(rows))
    };

    session.step("thread scaling");
    let builds = Rounds::run(budget, |_| on_each(&pools, || subject.time_graph()))?;
    record(session, "graph build", builds)?;

    let Some(largest) = Largest::of(graph)? else {
        return Ok(());
    };
    let mut sweeper = Sweeper::new(graph, &largest);
    let mut solver = Parallel::new(graph);
    let queries = Rounds::run(budget, |_| {
        let cases = Case::solve_all(graph, largest.pairs(sweeper.batch.max(8), &mut rng))?;
        on_each(&pools, || time_ladders(graph, &mut solver, &cases))
    })?;
    record(session, "parallel queries", queries)?;
    let sweeps = Rounds::run(budget, |_| sweeper.round(&pools, &mut rng))?;
    record(session, "parallel sweep", sweeps)
}

fn on_each(pools: &[ThreadPool], mut work: impl FnMut() -> Result<f64> + Send) -> Result<Vec<f64>> {
    pools.iter().map(|pool| pool.install(&mut work)).collect()
}

/// Times the search for every distance from one word of the largest component.
pub(super) struct Sweeper<'a> {
    largest: &'a Largest<'a>,
    /// Sweeps in a round: one of a small component is too short to time.
    batch: usize,
    bfs: Bfs,
    parallel: Parallel,
    expected: Vec<u32>,
    found: Vec<u32>,
}

impl<'a> Sweeper<'a> {
    pub(super) fn new(graph: &WordGraph, largest: &'a Largest<'a>) -> Self {
        let (mut bfs, mut parallel) = (Bfs::new(graph), Parallel::new(graph));
        let (mut expected, mut found) = (Vec::new(), Vec::new());
        // Both take their scratch space before any timer runs.
        bfs.distances(largest.layer, largest.words[0], &mut expected);
        parallel.distances(largest.layer, largest.words[0], &mut found);
        let batch = (500_000 / largest.layer.len()).clamp(1, 200);
        Self {
            largest,
            batch,
            bfs,
            parallel,
            expected,
            found,
        }
    }

    /// Seconds per sweep of `parallel` in each pool, and last of `bfs`, which checks them.
    pub(super) fn round(
        &mut self,
        pools: &[ThreadPool],
        rng: &mut fastrand::Rng,
    ) -> Result<Vec<f64>> {
        let layer = self.largest.layer;
        let mut totals = vec![0.0; pools.len() + 1];
        for _ in 0..self.batch {
            let start = self.largest.word(rng);
            // Inside a pool like the others, so that it too starts on a core that was idle.
            let by_bfs = || timed(|| self.bfs.distances(layer, start, &mut self.expected));
            totals[pools.len()] += pools[0].install(by_bfs).1;
            for (pool, total) in pools.iter().zip(&mut totals) {
                self.found.fill(0);
                let by_parallel =
                    || timed(|| self.parallel.distances(layer, start, &mut self.found));
                *total += pool.install(by_parallel).1;
                ensure!(
                    self.found == self.expected,
                    "parallel and bfs disagree on the distances from {:?}",
                    layer.word(start)
                );
            }
        }
        Ok(totals
            .iter()
            .map(|total| total / self.batch as f64)
            .collect())
    }
}
