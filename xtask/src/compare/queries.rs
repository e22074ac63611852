//! Compares query times, which two runs with one seed took on the same pairs.
//!
//! A machine's speed drifts from run to run, and even from list to list. But the solvers of one
//! workload took turns, so they share their drift: it is the median of their changes, and what is
//! left of each change belongs to the solver.

use super::change::{Change, LOOSE_MARGIN, beyond};
use crate::results::table::seconds;
use crate::results::{Estimate, Interval, ListResult, Results, Spread, Timing, Workload};

/// With fewer solvers than this, their median could be the one that changed.
const FEWEST_FOR_DRIFT: usize = 3;
/// The least change that is marked: in one row, and in the median of a solver's rows.
const ROW_MARGIN: f64 = 1.15;
const SOLVER_MARGIN: f64 = 1.10;
/// A row must also stand out from the other rows' changes, by this many standard deviations.
const DEVIATIONS: f64 = 3.5;
/// The standard deviation of a normal distribution, over its median absolute deviation.
const MEDIAN_TO_DEVIATION: f64 = 1.483;

/// One solver on one workload, in both runs.
struct Pairing<'r> {
    list: &'r str,
    solver: &'r str,
    workload: Workload,
    timings: [&'r Timing; 2],
    /// New over old, on the same pairs and without the drift; `None` if that cannot be had.
    own_change: Option<Estimate>,
}

pub(super) fn changes(old: &Results, new: &Results) -> Vec<Change> {
    let same_pairs = (old.run.seed, old.run.quick) == (new.run.seed, new.run.quick);
    let (mut pairings, mut changes) = (Vec::new(), Vec::new());
    for after in &new.lists {
        let Some(before) = old.lists.iter().find(|list| list.name == after.name) else {
            continue;
        };
        for workload in after.workloads.iter().map(|facts| facts.workload) {
            let mut rows = pair_up(before, after, workload);
            if same_pairs && same_work(before, after, workload) {
                changes.extend(remove_drift(&mut rows));
            }
            pairings.append(&mut rows);
        }
    }

    let sizes = pairings
        .iter()
        .filter_map(|row| Some(row.own_change?.value.ln().abs()));
    let deviation = Spread::of(sizes).median * MEDIAN_TO_DEVIATION;
    let margin = ROW_MARGIN.max((DEVIATIONS * deviation).exp());
    changes.extend(pairings.iter().map(|row| row.change(margin)));
    changes.extend(over_all_lists(&pairings));
    changes
}

fn same_work(before: &ListResult, after: &ListResult, workload: Workload) -> bool {
    let facts = |list: &ListResult| {
        let facts = list
            .workloads
            .iter()
            .find(|facts| facts.workload == workload)?;
        Some((list.words, list.links, facts.pairs, facts.mean_length))
    };
    facts(before) == facts(after)
}

fn pair_up<'r>(
    before: &'r ListResult,
    after: &'r ListResult,
    workload: Workload,
) -> Vec<Pairing<'r>> {
    let pairings = after.solvers.iter().filter_map(|solver| {
        let timing = |list: &'r ListResult| list.solver(&solver.solver)?.row(workload)?.timing();
        Some(Pairing {
            list: &after.name,
            solver: &solver.solver,
            workload,
            timings: [timing(before)?, timing(after)?],
            own_change: None,
        })
    });
    pairings.collect()
}

/// Fills in each row's own change, and gives the drift that they share.
fn remove_drift(rows: &mut [Pairing]) -> Option<Change> {
    let whole: Vec<Estimate> = rows
        .iter()
        .map(Pairing::on_the_same_pairs)
        .collect::<Option<_>>()?;
    if rows.len() < FEWEST_FOR_DRIFT {
        return None;
    }
    let drift = Spread::of(whole.iter().map(|change| change.value)).median;
    for (row, change) in rows.iter_mut().zip(whole) {
        row.own_change = Some(Estimate {
            value: change.value / drift,
            interval: change.interval.map(|Interval { low, high }| Interval {
                low: low / drift,
                high: high / drift,
            }),
        });
    }
    let name = format!("all solvers, {}: query", rows[0].workload.name());
    Some(Change::of_ratio(
        rows[0].list,
        name,
        drift,
        beyond(drift, LOOSE_MARGIN),
    ))
}

/// The median of each solver's own changes, which is steadier than any one of them.
fn over_all_lists(pairings: &[Pairing]) -> Vec<Change> {
    let mut solvers = Vec::from_iter(pairings.iter().map(|row| row.solver));
    solvers.sort_unstable();
    solvers.dedup();
    let summary = |solver: &str| {
        let rows = pairings.iter().filter(|row| row.solver == solver);
        let change = Spread::of(rows.filter_map(|row| Some(row.own_change?.value))).estimate();
        let marked = !change.interval?.contains(1.0) && beyond(change.value, SOLVER_MARGIN);
        Some(Change::of_ratio(
            "all lists",
            format!("{solver}: query"),
            change.value,
            marked,
        ))
    };
    solvers.into_iter().filter_map(summary).collect()
}

impl Pairing<'_> {
    /// `None` for a file from before the rounds were recorded.
    fn on_the_same_pairs(&self) -> Option<Estimate> {
        let [before, after] = self.timings.map(|timing| &timing.round_nanoseconds);
        let rounds = after.iter().zip(before).filter_map(|(after, before)| {
            let (&after, &before) = after.iter().zip(before).next_back()?;
            Some([after as f64, before as f64])
        });
        let rounds = Vec::from_iter(rounds);
        (!rounds.is_empty()).then(|| Estimate::ratio(&rounds))
    }

    fn change(&self, margin: f64) -> Change {
        let [before, after] = self.timings.map(|timing| timing.mean_seconds);
        let (ratio, marked) = match self.own_change {
            Some(Estimate { value, interval }) => {
                let sure = interval.is_some_and(|interval| !interval.contains(1.0));
                (value, sure && beyond(value, margin))
            }
            None => {
                let [old, new] = self.timings.map(|timing| {
                    let error = timing.mean_error.unwrap_or(f64::INFINITY);
                    Interval::around(timing.mean_seconds, 1.0 + 2.0 * error)
                });
                let ratio = after / before;
                (ratio, !old.overlaps(new) && beyond(ratio, LOOSE_MARGIN))
            }
        };
        let name = format!("{}, {}: query", self.solver, self.workload.name());
        Change {
            shown: [before, after].map(seconds),
            ..Change::of_ratio(self.list, name, ratio, marked)
        }
    }
}
