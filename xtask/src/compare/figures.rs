//! Compares the figures that stand alone: set-up times, memory, and ratios to peers.

use super::change::{Change, LOOSE_MARGIN, Verdict, beyond};

use crate::results::{Interval, Outcome, Results, Row, Spread, Unit};

const MEMORY_MARGIN: f64 = 1.1;
/// Both sides of a ratio took turns, so most of the drift has cancelled.
const RATIO_MARGIN: f64 = 1.25;
/// A time that was taken once may be out by this factor and this many seconds.
const ONE_RUN_NOISE: (f64, f64) = (1.4, 0.01);
/// A solver that took this share of a budget in one run may well exceed it in the other.
const NEAR_A_BUDGET: f64 = 0.1;

/// One number of a run.
struct Figure {
    list: String,
    name: String,
    value: f64,
    /// How far noise within the run could have moved it.
    band: Interval,
    /// The least change that is marked.
    margin: f64,
    show: fn(f64) -> String,
    higher_is_better: bool,
}

pub(super) fn changes(old: &Results, new: &Results) -> Vec<Change> {
    let old_figures = figures(old);
    let change = |after: Figure| {
        let same = |before: &&Figure| (&before.list, &before.name) == (&after.list, &after.name);
        let before = old_figures.iter().find(same)?;
        let ratio = after.value / before.value;
        let marked = !before.band.overlaps(after.band) && beyond(ratio, after.margin);
        Some(Change {
            shown: [before.value, after.value].map(after.show),
            verdict: marked.then(|| Verdict::of((ratio > 1.0) == after.higher_is_better)),
            ..Change::of_ratio(&after.list, after.name, ratio, marked)
        })
    };
    let changes = figures(new).into_iter().filter_map(change);
    changes.chain(finishes(old, new)).collect()
}

/// The rows that finished in one run only.
fn finishes(old: &Results, new: &Results) -> Vec<Change> {
    let old_rows = rows(old);
    let change = |(list, name, after): (&str, String, &Row)| {
        let &(.., before) = old_rows
            .iter()
            .find(|row| (row.0, &row.1) == (list, &name))?;
        let (finished, timing, failed) = match (before.timing(), after.timing()) {
            (Some(timing), None) => (before, timing, after),
            (None, Some(timing)) => (after, timing, before),
            _ => return None,
        };
        let took = timing.mean_seconds.max(finished.index_seconds);
        let was_close = matches!(failed.outcome, Outcome::OverBudget { budget_seconds }
            if took > budget_seconds * NEAR_A_BUDGET);
        let status = |row: &Row| row.timing().map_or("did not finish", |_| "finished");
        Some(Change {
            list: list.to_owned(),
            name,
            shown: [before, after].map(|row| status(row).to_owned()),
            ratio: None,
            verdict: (!was_close).then(|| Verdict::of(after.timing().is_some())),
        })
    };
    rows(new).into_iter().filter_map(change).collect()
}

/// Each row with its list and its name.
fn rows(results: &Results) -> Vec<(&str, String, &Row)> {
    let mut rows = Vec::new();
    for list in &results.lists {
        for solver in &list.solvers {
            let name = |row: &Row| format!("{}, {}", solver.solver, row.workload.name());
            rows.extend(solver.rows.iter().map(|row| (&*list.name, name(row), row)));
        }
    }
    rows
}

impl Figure {
    fn new(list: &str, name: String, runs: Spread, unit: Unit) -> Self {
        let once = if unit == Unit::Bytes {
            1.0
        } else {
            ONE_RUN_NOISE.0
        };
        Self {
            list: list.to_owned(),
            name,
            value: runs.median,
            band: (runs.estimate().interval).unwrap_or(Interval::around(runs.median, once)),
            margin: match unit {
                Unit::Bytes => MEMORY_MARGIN,
                Unit::Seconds => LOOSE_MARGIN,
                Unit::TimesFaster | Unit::TimesAsMuch => RATIO_MARGIN,
            },
            show: unit.show(),
            higher_is_better: unit == Unit::TimesFaster,
        }
    }

    fn time(list: &str, name: String, runs: Spread) -> Self {
        let mut figure = Self::new(list, name, runs, Unit::Seconds);
        if runs.runs == 1 {
            figure.band.high += ONE_RUN_NOISE.1;
        }
        figure
    }

    fn memory(list: &str, name: String, size: u64) -> Self {
        Self::new(list, name, Spread::of([size as f64]), Unit::Bytes)
    }
}

fn figures(results: &Results) -> Vec<Figure> {
    let mut figures = Vec::new();
    for list in &results.lists {
        figures.push(Figure::time(
            &list.name,
            "graph build".to_owned(),
            list.graph_seconds,
        ));
    }
    for (list, name, row) in rows(results) {
        if let Some(timing) = row.timing() {
            figures.extend([
                Figure::time(
                    list,
                    format!("{name}: index"),
                    Spread::of([row.index_seconds]),
                ),
                Figure::memory(list, format!("{name}: memory"), timing.peak_bytes),
            ]);
        }
    }
    for row in &results.scaling {
        let name = format!("{}, threads: {}", row.work, row.threads);
        figures.push(Figure::time(&row.list, name, row.seconds));
    }
    for row in &results.growth {
        let name = |what| format!("{} words: {what}", row.words);
        figures.extend([
            Figure::time("growth", name("build"), row.build_seconds),
            Figure::memory("growth", name("memory"), row.bytes),
        ]);
    }
    for row in &results.comparisons {
        let name = match row.against.as_str() {
            "" => row.work.clone(),
            against => format!("{} against {against}", row.work),
        };
        figures.push(Figure::new(&row.list, name, row.value, row.unit));
    }
    figures
}
