//! Clocks and rounds.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::budget::Budget;
use crate::results::Spread;

pub(super) const MAX_ROUNDS: usize = 60;

/// Runs `work` and gives the seconds it took. What it returns is dropped outside the timer.
pub(super) fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    let result = black_box(work());
    (result, started.elapsed().as_secs_f64())
}

/// Runs a program that must succeed; gives its output and the seconds from start to exit.
pub(super) fn timed_process(command: &mut Command) -> Result<(String, f64)> {
    let (output, seconds) = timed(|| command.output());
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(
        output.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok((String::from_utf8(output.stdout)?, seconds))
}

/// How often to repeat work on `words` words within one sample, so as to cover `words_a_sample`.
/// An idle core can take some milliseconds to join in, which would swamp one short run.
pub(super) fn runs_in_a_row(words: usize, words_a_sample: usize) -> usize {
    (words_a_sample / words).clamp(1, 200)
}

/// The mean of the seconds that `work` reports in `runs` runs.
pub(super) fn mean_of(runs: usize, mut work: impl FnMut() -> Result<f64>) -> Result<f64> {
    Ok((0..runs).map(|_| work()).sum::<Result<f64>>()? / runs as f64)
}

pub(super) fn pool(threads: usize) -> Result<ThreadPool> {
    Ok(ThreadPoolBuilder::new().num_threads(threads).build()?)
}

/// The figures of several contenders that took turns, so that a slow spell of the machine falls on
/// all of them alike. One row a round, one column a contender.
pub(super) struct Rounds(pub Vec<Vec<f64>>);

impl Rounds {
    /// Calls `turn(round, contender)` for each contender, round after round, for as long as the
    /// budget allows. Each round starts with the next contender.
    pub(super) fn in_turns(
        budget: Budget,
        contenders: usize,
        mut turn: impl FnMut(usize, usize) -> Result<f64>,
    ) -> Result<Self> {
        let started = Instant::now();
        let mut rows = Vec::new();
        while rows.len() < budget.min_rounds
            || (rows.len() < MAX_ROUNDS && started.elapsed() < budget.rounds)
        {
            let (round, mut row) = (rows.len(), vec![0.0; contenders]);
            for contender in (round..round + contenders).map(|place| place % contenders) {
                row[contender] = turn(round, contender)?;
            }
            rows.push(row);
        }
        Ok(Self(rows))
    }

    /// Summarises a figure worked out from each round.
    pub(super) fn spread(&self, figure: impl Fn(&[f64]) -> f64) -> Spread {
        Spread::of(self.0.iter().map(|row| figure(row)))
    }

    pub(super) fn column(&self, contender: usize) -> Spread {
        self.spread(|row| row[contender])
    }
}
