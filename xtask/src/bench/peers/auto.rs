//! `auto` against the best graph solver: total time for a number of queries, set-up included.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use word_ladder::{Solver, SolverEntry, SolverOptions};

use super::{Arena, Ratio};
use crate::bench::pairs::{Case, queries, time_ladders};
use crate::bench::row::{Samples, prepare};
use crate::bench::session::Budget;
use crate::bench::timing::{Rounds, timed};

const QUERY_COUNTS: [usize; 2] = [100, 100_000];
/// Pairs in one turn. A larger count is extrapolated from this many.
const SAMPLE: usize = 200;
const MOST_TIMES_THE_BEST: f64 = 1.3;
const ALLOWANCE_SECONDS: f64 = 0.005;

/// The time that each solver gets to show whether it could be the best.
const TRIAL: Duration = Duration::from_millis(200);
/// A solver goes on to the rounds if its trial came within this factor of the best.
const CLOSE: f64 = 2.0;

pub(super) fn against_the_best(arena: &Arena) -> Result<Vec<Ratio>> {
    let mut rng = arena.session.rng();
    let mut cases =
        |count| Case::solve_all(&arena.subject.graph, arena.largest.pairs(count, &mut rng));
    let trial = cases(SAMPLE)?;
    // Every graph solver pays the same for the layer that holds the pairs.
    let (unbuilt, pairs) = (arena.subject.unbuilt_graph(), queries(&trial));
    let (built, layer_seconds) = timed(|| unbuilt.prepare(&pairs));
    built?;
    drop(unbuilt);

    let mut ratios = Vec::new();
    for count in QUERY_COUNTS {
        let sample = count.min(SAMPLE);
        let auto = word_ladder::find_solver("auto").context("no solver is named auto")?;
        let auto = Contender::set_up(arena, auto, count, &trial, f64::INFINITY)?
            .context("auto gave up on its index")?;
        let mut field = vec![auto];
        field.extend(shortlist(arena, count, &trial[..sample])?);
        ensure!(
            field.len() > 1,
            "no graph solver finished a query in its trial"
        );

        let rounds = Rounds::run(arena.session.budget, |_| {
            // Whoever follows another on the same pairs finds a warm cache, so go both ways.
            let mut totals = vec![layer_seconds; field.len()];
            let mut order: Vec<usize> = (0..field.len()).collect();
            for _ in 0..2 {
                let cases = cases(sample)?;
                for &column in &order {
                    totals[column] += field[column].total(arena, &cases)? / 2.0;
                }
                order.reverse();
            }
            Ok(totals)
        })?;
        let median = |column| rounds.column(column).median;
        let best = (1..field.len())
            .min_by(|&a, &b| median(a).total_cmp(&median(b)))
            .unwrap_or(1);
        let mut ratio = Ratio::cost(
            &format!("auto, {count} queries with set-up"),
            "the best graph solver",
            &rounds,
            0,
            best,
        )
        .target(Some(MOST_TIMES_THE_BEST));
        let mut note = format!("best: {}", field[best].entry.name());
        if sample < count {
            note += &format!(
                "; set-up once, queries extrapolated from {} a round",
                2 * sample
            );
        }
        if ratio.0.met == Some(false) && median(0) - median(best) <= ALLOWANCE_SECONDS {
            ratio.0.met = Some(true);
            note += "; within the 5 ms allowed";
        }
        ratios.push(ratio.note(note));
    }
    Ok(ratios)
}

/// The graph solvers that could be the best for `count` queries, judged by a short trial.
fn shortlist(arena: &Arena, count: usize, trial: &[Case]) -> Result<Vec<Contender>> {
    let budget = Budget {
        row: TRIAL,
        query: TRIAL,
        ..arena.session.budget
    };
    let mut best = f64::INFINITY;
    let mut tried = Vec::new();
    for entry in word_ladder::solvers() {
        if !entry.uses_graph() || entry.name() == "auto" {
            continue;
        }
        // An index that takes longer than a rival's whole run cannot win, so it is cut short.
        let Some(mut contender) = Contender::set_up(arena, entry, count, trial, best * CLOSE)?
        else {
            continue;
        };
        let mut samples = Samples::with_room(trial.len());
        samples.take(&arena.subject.graph, &mut *contender.solver, trial, budget)?;
        if let Some(mean) = samples.mean() {
            let total = contender.set_up_seconds + mean * count as f64;
            best = best.min(total);
            tried.push((contender, total));
        }
    }
    let close = tried
        .into_iter()
        .filter(|&(_, total)| total <= best * CLOSE);
    Ok(close.map(|(contender, _)| contender).collect())
}

/// A solver set up for `count` queries.
struct Contender {
    entry: &'static SolverEntry,
    count: usize,
    solver: Box<dyn Solver>,
    set_up_seconds: f64,
}

impl Contender {
    /// `None` if its index does not fit in memory or in `budget_seconds`.
    fn set_up(
        arena: &Arena,
        entry: &'static SolverEntry,
        count: usize,
        cases: &[Case],
        budget_seconds: f64,
    ) -> Result<Option<Self>> {
        let options = SolverOptions::default().expected_queries(count as u64);
        let (mut solver, creating) = timed(|| entry.create(&arena.subject.graph, &options));
        let (gave_up, preparing) = prepare(&mut *solver, &mut queries(cases), budget_seconds)?;
        Ok(gave_up.is_none().then_some(Self {
            entry,
            count,
            solver,
            set_up_seconds: creating + preparing,
        }))
    }

    /// Seconds for set-up and all its queries: from scratch if `cases` are all of them, or else
    /// extrapolated.
    fn total(&mut self, arena: &Arena, cases: &[Case]) -> Result<f64> {
        if cases.len() == self.count {
            *self = Self::set_up(arena, self.entry, self.count, cases, f64::INFINITY)?
                .context("an index that fitted no longer does")?;
        }
        let each = time_ladders(&arena.subject.graph, &mut *self.solver, cases)
            .with_context(|| format!("solver {}", self.entry.name()))?;
        Ok(self.set_up_seconds + each * self.count as f64)
    }
}
