//! Paired timing: solvers take turns on the same pairs, so that drift falls on all of them alike.
//!
//! Each round has a block of new pairs, and two passes over the solvers: in a shuffled order, and
//! then in reverse. A turn empties the processor's caches, warms them on other pairs, and answers
//! as much of the block as its time allows. A pair's time is the lesser of its two, which drops
//! the moments when the system took the processor away.

mod samples;

use std::hint::black_box;
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use word_ladder::{Deadline, Error, Query, Solver, SolverEntry, SolverOptions, WordGraph};

use super::budget::Budget;
use super::heap::Account;
use super::pairs::Case;
use super::timing::timed;
use crate::results::Outcome;
pub(super) use samples::{Sample, Samples};

/// A turn that overran its time this many times over is long enough to need no second pass.
const LONG_TURN: f64 = 4.0;

/// What a solver is asked for.
#[derive(Clone, Copy)]
pub(super) enum Ask {
    Ladder,
    Length,
}

/// A solver in a paired measurement, and what it has cost so far.
pub(super) struct Contender {
    pub name: &'static str,
    solver: Box<dyn Solver>,
    /// Creating it, and every [`prepare`](Self::prepare) since.
    pub set_up_seconds: f64,
    pub heap: Account,
    /// Why it takes no further part.
    pub gave_up: Option<Outcome>,
    /// From the last [`run`]; empty if it gave up.
    pub samples: Samples,
}

impl Contender {
    pub(super) fn new(entry: &SolverEntry, graph: &WordGraph, options: &SolverOptions) -> Self {
        let mut heap = Account::default();
        let (solver, set_up_seconds) = heap.charge(|| timed(|| entry.create(graph, options)));
        Self {
            name: entry.name(),
            solver,
            set_up_seconds,
            heap,
            gave_up: None,
            samples: Samples::default(),
        }
    }

    /// Builds the index that `cases` need, within what is left of the budget.
    pub(super) fn prepare(&mut self, cases: &[Case], budget: Budget) -> Result<()> {
        if self.gave_up.is_some() {
            return Ok(());
        }
        let spent = Duration::from_secs_f64(self.set_up_seconds);
        let deadline = Deadline::after(budget.index.saturating_sub(spent));
        let queries = Vec::from_iter(cases.iter().map(|case| case.query_by(&deadline)));
        let (prepared, seconds) = self.heap.charge(|| timed(|| self.solver.prepare(&queries)));
        self.set_up_seconds += seconds;
        prepared
            .or_else(|error| self.give_up(error, budget.index))
            .with_context(|| format!("solver {}", self.name))
    }

    /// Records a limit as the reason for giving up; any other error stops the run.
    fn give_up(&mut self, error: Error, allowed: Duration) -> Result<()> {
        self.gave_up = Some(match error {
            Error::TimedOut => Outcome::OverBudget {
                budget_seconds: allowed.as_secs_f64(),
            },
            Error::IndexTooLarge {
                projected_bytes,
                budget_bytes,
            } => Outcome::IndexTooLarge {
                projected_bytes,
                budget_bytes,
            },
            error => return Err(error.into()),
        });
        // The pairs that it did answer are the easy ones, and would flatter it.
        self.samples = Samples::default();
        Ok(())
    }

    fn has_time_left(&self, budget: Budget) -> bool {
        self.gave_up.is_none()
            && (self.samples.0.len() < budget.min_rounds
                || self.samples.seconds() < budget.solver.as_secs_f64())
    }

    /// Answers and verifies `cases` in order, until they or the `seconds` run out.
    fn turn(&mut self, round: &Round, cases: &[Case], seconds: f64) -> Result<Vec<Sample>> {
        let Round { ask, budget, .. } = *round;
        let solver = &mut *self.solver;
        let mut answer = |query: &Query| {
            let (answer, seconds) = timed(|| match ask {
                Ask::Ladder => solver.solve(query).map(|ladder| (ladder, 0)),
                Ask::Length => solver.length(query).map(|length| (None, length)),
            });
            let sample = Sample {
                // A coarse clock can read zero, which no ratio survives.
                seconds: seconds.max(1e-9),
                expanded: solver.expanded(),
            };
            answer.map(|answer| (answer, sample))
        };

        empty_the_caches();
        let mut answers = Vec::with_capacity(cases.len());
        let finished = self.heap.charge(|| {
            let warm = Deadline::after(budget.warm_up);
            for case in &round.other_cases {
                if warm.check().is_err() || answer(&case.query_by(&warm)).is_err() {
                    break;
                }
            }
            let mut spent = 0.0;
            for case in cases {
                let (found, sample) = answer(&case.query_by(&Deadline::after(budget.query)))?;
                spent += sample.seconds;
                answers.push((found, sample));
                if spent > seconds {
                    break;
                }
            }
            Ok(())
        });
        for (case, ((ladder, length), _)) in cases.iter().zip(&answers) {
            match ask {
                Ask::Ladder => case.verify(round.graph, ladder.as_ref())?,
                Ask::Length => case.verify_length(*length)?,
            }
        }
        let samples = answers.iter().map(|&(_, sample)| sample).collect();
        self.heap.charge(|| answers.clear());
        finished.or_else(|error| self.give_up(error, budget.query))?;
        Ok(samples)
    }

    fn first_pass(&mut self, round: &Round) -> Result<()> {
        let samples = self.turn(round, round.block, round.budget.turn.as_secs_f64())?;
        if self.gave_up.is_none() {
            self.samples.0.push(samples);
        }
        Ok(())
    }

    fn second_pass(&mut self, round: &Round) -> Result<()> {
        let Some(first) = self.samples.0.last() else {
            return Ok(());
        };
        let seconds: f64 = first.iter().map(|sample| sample.seconds).sum();
        if seconds > LONG_TURN * round.budget.turn.as_secs_f64() {
            return Ok(());
        }
        let second = self.turn(round, &round.block[..first.len()], f64::INFINITY)?;
        let first = self.samples.0.last_mut().into_iter().flatten();
        for (kept, again) in first.zip(second) {
            kept.seconds = kept.seconds.min(again.seconds);
        }
        Ok(())
    }
}

struct Round<'a> {
    graph: &'a WordGraph,
    ask: Ask,
    budget: Budget,
    block: &'a [Case],
    /// For warming up.
    other_cases: Vec<&'a Case>,
}

/// Times prepared contenders on `cases`, and leaves the result in their `samples`.
pub(super) fn run(
    graph: &WordGraph,
    contenders: &mut [Contender],
    cases: &[Case],
    ask: Ask,
    budget: Budget,
) -> Result<()> {
    for contender in &mut *contenders {
        contender.samples = Samples::default();
    }
    let mut rng = Rng::with_seed(0);
    let size = cases.len().div_ceil(budget.blocks);
    for (before, block) in (0..).step_by(size).zip(cases.chunks(size)) {
        let after = before + block.len();
        let round = Round {
            graph,
            ask,
            budget,
            block,
            other_cases: cases[after..].iter().chain(&cases[..before]).collect(),
        };
        let mut order = Vec::from_iter(contenders.iter_mut().filter(|c| c.has_time_left(budget)));
        rng.shuffle(&mut order);
        for pass in [Contender::first_pass, Contender::second_pass] {
            for contender in &mut order {
                pass(contender, &round).with_context(|| format!("solver {}", contender.name))?;
            }
            order.reverse();
        }
    }
    Ok(())
}

/// Creates and prepares a contender for each entry, and [`run`]s them.
pub(super) fn compare(
    graph: &WordGraph,
    entries: &[SolverEntry],
    options: &SolverOptions,
    cases: &[Case],
    budget: Budget,
) -> Result<Vec<Contender>> {
    let mut contenders = Vec::new();
    for entry in entries {
        let mut contender = Contender::new(entry, graph, options);
        contender.prepare(cases, budget)?;
        contenders.push(contender);
    }
    run(graph, &mut contenders, cases, Ask::Ladder, budget)?;
    Ok(contenders)
}

/// Reads more than the caches hold, so that no solver finds there what another fetched.
fn empty_the_caches() {
    const BYTES: usize = 64 << 20;
    const CACHE_LINE: usize = 64;
    static BALLAST: LazyLock<Vec<u8>> = LazyLock::new(|| vec![1; BYTES]);
    let lines = black_box(&*BALLAST).iter().step_by(CACHE_LINE);
    black_box(lines.fold(0, |all, byte| all ^ byte));
}

#[cfg(test)]
mod tests {
    use word_ladder::{Dictionary, Ladder};

    use super::*;

    /// Knows the ladder from `cat` to `cog`, and says this of every other pair.
    #[derive(Clone, Debug)]
    struct OnePair(Result<Option<Ladder>, Error>);

    impl Solver for OnePair {
        fn trace(&mut self, _: &Query) -> Result<word_ladder::Trace, word_ladder::Error> {
            unreachable!("nothing here traces")
        }

        fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
            match query.start() {
                "cat" => Ok(Ladder::from_words(["cat", "cot", "cog"])),
                _ => self.0.clone(),
            }
        }
        fn expanded(&self) -> u64 {
            0
        }
        fn fork(&self) -> Box<dyn Solver> {
            Box::new(self.clone())
        }
    }

    fn beside_bfs(entry: SolverEntry) -> Result<Vec<Contender>> {
        let graph = WordGraph::new(Dictionary::from_words(["cat", "cot", "cog"])?);
        let queries = vec![Query::new("cat", "cog"), Query::new("cog", "cat")];
        let cases = Case::solve_all(&graph, queries)?;
        let entries = [entry, crate::solvers::find("bfs")?];
        compare(&graph, &entries, &Default::default(), &cases, Budget::QUICK)
    }

    #[test]
    fn a_solver_that_times_out_keeps_none_of_its_easy_pairs() {
        let slow = SolverEntry::new("slow", "", |_, _| Box::new(OnePair(Err(Error::TimedOut))));
        let field = beside_bfs(slow).unwrap();
        assert!(matches!(field[0].gave_up, Some(Outcome::OverBudget { .. })));
        assert!(field[0].samples.counts().is_empty());
        assert_eq!(field[1].samples.counts(), [1, 1]);
    }

    #[test]
    fn a_wrong_answer_stops_the_run() {
        let wrong = SolverEntry::new("liar", "", |_, _| Box::new(OnePair(Ok(None))));
        let error = format!("{:#}", beside_bfs(wrong).err().unwrap());
        assert!(
            error.contains("liar") && error.contains(r#""cog" to "cat""#),
            "{error}"
        );
    }
}
