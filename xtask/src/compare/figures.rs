//! The figures that two runs share, and whether each has moved beyond the noise.

use crate::results::table::{at_least, seconds};
use crate::results::{
    Estimate, Interval, ListResult, Outcome, Results, Row, SolverResult, Spread, Timing, Unit,
    Workload,
};

/// The least change that is marked: in a time with nothing beside it to cancel the machine's
/// drift, in one that has, and in memory.
const LOOSE_MARGIN: f64 = 1.5;
const PAIRED_MARGIN: f64 = 1.25;
const MEMORY_MARGIN: f64 = 1.15;
/// A time that was taken once may be out by this factor and this many seconds.
const ONE_RUN_FACTOR: f64 = 1.4;
const ONE_RUN_SECONDS: f64 = 0.01;
/// A set-up that took this share of a limit in one run may well exceed it in the other.
const NEAR_A_LIMIT: f64 = 0.1;
/// With fewer solvers than this, their median could be the one that changed.
const FEWEST_FOR_DRIFT: usize = 3;

/// One figure in two runs.
pub(super) struct Change {
    pub list: String,
    pub name: String,
    /// Old and new.
    pub shown: [String; 2],
    /// The second of those over the first.
    pub ratio: Option<f64>,
    /// `None` within the noise.
    pub is_better: Option<bool>,
}

impl Change {
    /// The figures, their ratio and the verdict all come from `values`, so that they agree.
    fn new(list: &str, name: String, values: [f64; 2], unit: Unit, is_marked: bool) -> Self {
        let rose = values[1] > values[0];
        Self {
            list: list.to_owned(),
            name,
            shown: values.map(unit.show()),
            ratio: Some(values[1] / values[0]),
            is_better: is_marked.then_some(rose == (unit == Unit::TimesFaster)),
        }
    }

    fn query(list: &str, name: String, seconds: [f64; 2], is_marked: bool) -> Self {
        Self::new(list, name + ": query", seconds, Unit::Seconds, is_marked)
    }

    fn memory(list: &str, name: String, bytes: [u64; 2]) -> Self {
        let bytes = bytes.map(|size| Spread::of([size as f64]));
        Self::alone(list, name + ": memory", bytes, Unit::Bytes)
    }

    /// A figure that stands alone: marked if it moved far, and out of its range in the other run.
    fn alone(list: &str, name: String, runs: [Spread; 2], unit: Unit) -> Self {
        let [old, new] = runs.map(|runs| {
            let mut band = Interval::around(runs.median, ONE_RUN_FACTOR);
            if unit == Unit::Seconds {
                band.high += ONE_RUN_SECONDS;
            }
            runs.interval.unwrap_or(band)
        });
        let values = runs.map(|runs| runs.median);
        let (ratio, are_apart) = (values[1] / values[0], !old.overlaps(new));
        let is_marked = match unit {
            Unit::Bytes => beyond(ratio, MEMORY_MARGIN),
            Unit::Seconds => are_apart && beyond(ratio, LOOSE_MARGIN),
            Unit::TimesFaster | Unit::TimesAsMuch => are_apart && beyond(ratio, PAIRED_MARGIN),
        };
        Self::new(list, name, values, unit, is_marked)
    }
}

/// Whether `ratio` is further from 1 than `margin`, either way.
fn beyond(ratio: f64, margin: f64) -> bool {
    ratio.max(1.0 / ratio) > margin
}

/// Each item of `new` that `old` has under the same key, after that one.
pub(super) fn matched<'r, T, K: PartialEq>(
    [old, new]: [&'r [T]; 2],
    key: impl Fn(&'r T) -> K,
) -> impl Iterator<Item = [&'r T; 2]> {
    (new.iter()).filter_map(move |new| Some([old.iter().find(|old| key(old) == key(new))?, new]))
}

pub(super) fn changes(runs: [&Results; 2]) -> Vec<Change> {
    let mut changes = Vec::new();
    for lists in matched(runs.map(|run| &run.lists[..]), |list| &list.name) {
        let (name, builds) = ("graph build".into(), lists.map(|own| own.graph_seconds));
        changes.push(Change::alone(&lists[1].name, name, builds, Unit::Seconds));
        for [old, new] in matched(lists.map(|list| &list.workloads[..]), |own| own.workload) {
            let same_pairs = runs[0].run.seed == runs[1].run.seed
                && (lists[0].words, lists[0].links) == (lists[1].words, lists[1].links)
                && (old.pairs, old.mean_length) == (new.pairs, new.mean_length)
                && old.block_lengths == new.block_lengths;
            changes.extend(workload(lists, new.workload, same_pairs));
        }
    }
    let scaling = runs.map(|run| &run.scaling[..]);
    for rows in matched(scaling, |row| (&row.list, &row.work, row.threads)) {
        let name = format!("{}, threads: {}", rows[1].work, rows[1].threads);
        let times = rows.map(|row| row.seconds);
        changes.push(Change::alone(&rows[1].list, name, times, Unit::Seconds));
    }
    for rows in matched(runs.map(|run| &run.growth[..]), |row| row.words) {
        let name = format!("{} words", rows[1].words);
        let (build, times) = (format!("{name}: build"), rows.map(|row| row.build_seconds));
        changes.push(Change::alone("growth", build, times, Unit::Seconds));
        changes.push(Change::memory("growth", name, rows.map(|row| row.bytes)));
    }
    let ratios = runs.map(|run| &run.comparisons[..]);
    for rows @ [_, new] in matched(ratios, |row| (&row.list, &row.work, &row.against, row.unit)) {
        let name = match new.against.as_str() {
            "" => new.work.clone(),
            against => format!("{} against {against}", new.work),
        };
        let values = rows.map(|row| row.value);
        changes.push(Change::alone(&new.list, name, values, new.unit));
    }
    changes
}

/// A machine's speed drifts from run to run. But the solvers of one workload took turns, so they
/// share their drift, which is the median of their changes. A query time is marked only if it moved
/// both in itself and beside that drift.
fn workload(lists: [&ListResult; 2], workload: Workload, same_pairs: bool) -> Vec<Change> {
    let (list, mut changes, mut queries) = (&*lists[1].name, Vec::new(), Vec::new());
    for solvers in matched(lists.map(|list| &list.solvers[..]), |own| &own.solver) {
        let name = format!("{}, {}", solvers[1].solver, workload.name());
        let [Some(old), Some(new)] = solvers.map(|own| own.row(workload)) else {
            continue;
        };
        let (Some(before), Some(after)) = (old.timing(), new.timing()) else {
            changes.extend(finished_once(list, name, solvers[1], [old, new]));
            continue;
        };
        let set_up = |run: usize, row| Spread::of([lists[run].set_up_seconds(solvers[run], row)]);
        let (figure, times) = (format!("{name}: set-up"), [set_up(0, old), set_up(1, new)]);
        changes.push(Change::alone(list, figure, times, Unit::Seconds));
        // A lower bound says more about the limit than about the solver.
        if before.at_least() || after.at_least() {
            changes.push(cut_off(list, name, [before, after]));
            continue;
        }
        let bytes = [before.peak_bytes, after.peak_bytes];
        changes.push(Change::memory(list, name.clone(), bytes));
        let blocks = on_the_same_pairs([before, after]);
        if same_pairs && !blocks.is_empty() {
            queries.push((name, Estimate::ratio(&blocks).reciprocal(), blocks));
        } else {
            let means = [before.mean_seconds, after.mean_seconds];
            let is_marked = beyond(means[1] / means[0], LOOSE_MARGIN * PAIRED_MARGIN);
            changes.push(Change::query(list, name, means, is_marked));
        }
    }

    let ratios = queries.iter().map(|(_, ratio, _)| ratio.value);
    let drift = Some(Spread::of(ratios)).filter(|drift| drift.runs >= FEWEST_FOR_DRIFT);
    for (name, Estimate { value, interval }, blocks) in queries {
        let moved_from = |level: f64, margin| {
            let is_sure = interval.is_some_and(|interval| !interval.contains(level));
            is_sure && beyond(value / level, margin) && (value > level) == (value > 1.0)
        };
        let is_marked = match drift {
            Some(drift) if !beyond(drift.median, LOOSE_MARGIN) => {
                moved_from(1.0, PAIRED_MARGIN) && moved_from(drift.median, PAIRED_MARGIN)
            }
            _ => moved_from(1.0, LOOSE_MARGIN),
        };
        let total = |run: usize| blocks.iter().map(|own| own[run]).sum::<f64>();
        let means = [0, 1].map(|run| total(run) / blocks.len() as f64);
        changes.push(Change::query(list, name, means, is_marked));
    }
    changes
}

/// For each block, the old and the new mean over the pairs that both runs reached.
fn on_the_same_pairs([old, new]: [&Timing; 2]) -> Vec<[f64; 2]> {
    let blocks = old.round_nanoseconds.iter().zip(&new.round_nanoseconds);
    let means = blocks.filter_map(|(old, new)| {
        let (power, (&old, &new)) = old.iter().zip(new).enumerate().next_back()?;
        Some([old, new].map(|total| total as f64 / 1e9 / 2f64.powi(power as i32)))
    });
    means.collect()
}

/// Marked only if one run's lower bound is far above the other's true time.
fn cut_off(list: &str, name: String, timings: [&Timing; 2]) -> Change {
    let means = timings.map(|own| own.mean_seconds);
    let slower = usize::from(means[1] > means[0]);
    let is_marked = !timings[1 - slower].at_least() && beyond(means[1] / means[0], 2.0);
    Change {
        shown: timings.map(|own| at_least(own.at_least(), seconds(own.mean_seconds))),
        ratio: None,
        ..Change::query(list, name, means, is_marked)
    }
}

fn finished_once(list: &str, name: String, own: &SolverResult, rows: [&Row; 2]) -> Option<Change> {
    let finished = rows.iter().position(|row| row.timing().is_some())?;
    let was_close = matches!(rows[1 - finished].outcome, Outcome::OverBudget { budget_seconds }
        if rows[finished].index_seconds > budget_seconds * NEAR_A_LIMIT);
    Some(Change {
        list: list.to_owned(),
        name,
        shown: rows.map(|row| own.excuse(row).map_or("finished", |why| why.0).to_owned()),
        ratio: None,
        is_better: (!was_close).then_some(finished == 1),
    })
}
