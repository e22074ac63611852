//! Times one solver on one workload, within a budget.

use std::time::{Duration, Instant};

use anyhow::Result;
use word_ladder::{Deadline, Error, Query, Solver, WordGraph};

use super::pairs::Case;
use super::session::Budget;
use super::timing::timed;
use crate::results::{Outcome, Spread, Timing};

/// Builds the index that `queries` need. Gives the reason if the solver gave up, and the seconds.
pub(super) fn prepare(
    solver: &mut dyn Solver,
    queries: &mut [Query],
    budget_seconds: f64,
) -> Result<(Option<Outcome>, f64)> {
    let deadline = Duration::try_from_secs_f64(budget_seconds.max(0.0))
        .map_or(Deadline::NONE, Deadline::after);
    for query in &mut *queries {
        *query = query.clone().with_deadline(deadline);
    }
    let (prepared, seconds) = timed(|| solver.prepare(queries));
    let gave_up = match prepared {
        Ok(()) => None,
        Err(Error::TimedOut) => Some(Outcome::OverBudget { budget_seconds }),
        Err(Error::IndexTooLarge {
            projected_bytes,
            budget_bytes,
        }) => Some(Outcome::IndexTooLarge {
            projected_bytes,
            budget_bytes,
        }),
        Err(error) => return Err(error.into()),
    };
    Ok((gave_up, seconds))
}

/// The time of each query that a solver finished.
pub(super) struct Samples {
    pub seconds: Vec<f64>,
    expanded: u64,
}

impl Samples {
    pub(super) fn with_room(count: usize) -> Self {
        Self {
            seconds: Vec::with_capacity(count),
            expanded: 0,
        }
    }

    /// Answers and verifies `cases` in order, each once, until they or the time run out.
    pub(super) fn take(
        &mut self,
        graph: &WordGraph,
        solver: &mut dyn Solver,
        cases: &[Case],
        budget: Budget,
    ) -> Result<()> {
        let started = Instant::now();
        for case in cases {
            let query = case
                .query
                .clone()
                .with_deadline(Deadline::after(budget.query));
            let (answer, seconds) = timed(|| solver.solve(&query));
            if answer == Err(Error::TimedOut) {
                break;
            }
            case.verify(graph, answer?.as_ref())?;
            // A coarse clock can read zero, which no ratio survives.
            self.seconds.push(seconds.max(1e-9));
            self.expanded += solver.expanded();
            let allowed = if self.seconds.len() < budget.min_pairs {
                budget.row.max(budget.query / 2)
            } else {
                budget.row
            };
            if started.elapsed() > allowed {
                break;
            }
        }
        Ok(())
    }

    /// `None` if no query finished.
    pub(super) fn mean(&self) -> Option<f64> {
        let count = self.seconds.len();
        (count > 0).then(|| self.seconds.iter().sum::<f64>() / count as f64)
    }

    pub(super) fn timing(&self, peak_bytes: u64) -> Option<Timing> {
        let mean = self.mean()?;
        let samples = self.seconds.len();
        let count = samples as f64;
        let mut sorted = self.seconds.clone();
        sorted.sort_by(f64::total_cmp);
        let squares: f64 = sorted.iter().map(|seconds| (seconds - mean).powi(2)).sum();
        Some(Timing {
            samples,
            mean_seconds: mean,
            median_seconds: Spread::of(sorted.iter().copied()).median,
            p99_seconds: (samples >= 100).then(|| sorted[(samples * 99).div_ceil(100) - 1]),
            mean_error: (samples >= 2).then(|| (squares / (count - 1.0) / count).sqrt() / mean),
            expanded: self.expanded as f64 / count,
            peak_bytes,
            relative: 1.0,
            payback: None,
        })
    }
}

#[cfg(test)]
mod tests {
    use word_ladder::{Dictionary, Ladder};

    use super::*;

    fn timing_of(count: u32) -> Option<Timing> {
        let seconds = (1..=count).rev().map(f64::from).collect();
        Samples {
            seconds,
            expanded: 0,
        }
        .timing(0)
    }

    #[test]
    fn each_statistic_needs_enough_samples() {
        assert_eq!(timing_of(0), None);
        assert_eq!(timing_of(1).unwrap().mean_error, None);
        assert_eq!(timing_of(99).unwrap().p99_seconds, None);
        let timing = timing_of(200).unwrap();
        assert_eq!(
            (timing.median_seconds, timing.p99_seconds),
            (100.5, Some(198.0))
        );
    }

    #[derive(Clone)]
    struct Always(Result<Option<Ladder>, Error>);

    impl Solver for Always {
        fn solve(&mut self, _: &Query) -> Result<Option<Ladder>, Error> {
            self.0.clone()
        }
        fn expanded(&self) -> u64 {
            0
        }
        fn fork(&self) -> Box<dyn Solver> {
            Box::new(self.clone())
        }
    }

    fn finished_by(mut solver: Always) -> Result<usize> {
        let graph = WordGraph::new(Dictionary::from_words(&["cat", "cot", "cog"])?);
        let cases = Case::solve_all(&graph, vec![Query::new("cat", "cog")])?;
        let mut samples = Samples::with_room(1);
        samples.take(&graph, &mut solver, &cases, Budget::QUICK)?;
        Ok(samples.seconds.len())
    }

    #[test]
    fn a_timeout_gives_no_sample_and_a_wrong_answer_stops_the_run() {
        let right = Ladder::from_words(["cat", "cot", "cog"]);
        assert_eq!(finished_by(Always(Ok(right))).unwrap(), 1);
        assert_eq!(finished_by(Always(Err(Error::TimedOut))).unwrap(), 0);
        let error = finished_by(Always(Ok(None))).unwrap_err();
        assert!(error.to_string().contains(r#""cat" to "cog""#), "{error}");
    }
}
