//! Every solver's figures: on one list, and across the lists.

use super::or_absent;
use crate::results::analysis::Rank;
use crate::results::table::{
    ABSENT, Table, at_least, bytes, count, interval, roughly, seconds, times,
};
use crate::results::{
    Estimate, ListResult, Results, Row, SolverResult, Timing, Workload, WorkloadFacts,
};

const LOWER_BOUND: &str =
    "≥ is \"at least\": a query was cut off, and counts with what it had used.";

/// One of the figures that every row has.
#[derive(Clone, Copy)]
pub(crate) enum Measure {
    Query,
    SetUp,
    Expanded,
    Memory,
}

impl Measure {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Query => "Mean time per query",
            Self::SetUp => "Set-up",
            Self::Expanded => "Words expanded",
            Self::Memory => "Memory",
        }
    }

    /// The figure if there is one, and the text that stands for it or says why there is none.
    pub(crate) fn of(
        self,
        list: &ListResult,
        own: &SolverResult,
        row: &Row,
    ) -> (Option<f64>, String) {
        let Some(timing) = row.timing() else {
            return (
                None,
                or_absent(row.outcome.excuse().map(|why| why.0.to_owned())),
            );
        };
        let (value, show): (_, fn(f64) -> String) = match self {
            Self::Query => (Some(timing.mean_seconds), seconds),
            Self::SetUp => (Some(list.set_up_seconds(own, row)), seconds),
            Self::Expanded => (own.expanded(timing), |words| count(words.round() as u64)),
            Self::Memory => (Some(timing.peak_bytes as f64), bytes),
        };
        let is_bound = timing.at_least() && !matches!(self, Self::SetUp);
        (
            value,
            or_absent(value.map(|own| at_least(is_bound, show(own)))),
        )
    }
}

impl SolverResult {
    /// Its name, marked if it is a peer.
    pub(crate) fn label(&self) -> String {
        let mark = match (self.peer, self.length_only) {
            (true, true) => " (peer, length only)",
            (true, false) => " (peer)",
            (false, true) => " (length only)",
            (false, false) => "",
        };
        format!("{}{mark}", self.solver)
    }
}

/// A row for each solver and a column for each list, on the list's main workload.
pub(crate) fn across_lists(results: &Results, measure: Measure) -> Table {
    let lists = &results.lists;
    let row = |first: &SolverResult| {
        let cells = lists.iter().map(|list| {
            let own = list.solver(&first.solver)?;
            Some(measure.of(list, own, own.row(list.main_workload())?).1)
        });
        Vec::from_iter([first.label()].into_iter().chain(cells.map(or_absent)))
    };
    let names = lists.iter().map(|list| list.name.as_str());
    let rows = lists.iter().take(1).flat_map(|list| &list.solvers).map(row);
    let header = Vec::from_iter(["solver"].into_iter().chain(names));
    explain_bounds(Table::new(measure.title(), &header, rows))
}

fn explain_bounds(table: Table) -> Table {
    if table
        .rows
        .iter()
        .flatten()
        .any(|cell| cell.starts_with('≥'))
    {
        return table.note(LOWER_BOUND);
    }
    table
}

/// Every solver on one list: a table for each workload.
pub(crate) fn solvers(list: &ListResult) -> Vec<Table> {
    let header = [
        "solver",
        "set-up",
        "mean",
        "expanded",
        "memory",
        "relative",
        "95% interval",
        "pairs",
        "±",
        "median",
        "p99",
        "shared pairs",
        "set-up pays after",
    ];
    let table = |facts: &WorkloadFacts| {
        let rows = || (list.solvers.iter()).filter_map(|own| Some((own, own.row(facts.workload)?)));
        let cells = |(own, row): (&SolverResult, &Row)| {
            let mut cells = vec![
                own.label(),
                seconds(list.set_up_seconds(own, row)),
                Measure::Query.of(list, own, row).1,
            ];
            if let Some(timing) = row.timing() {
                let measures = [Measure::Expanded, Measure::Memory];
                cells.extend(measures.map(|measure| measure.of(list, own, row).1));
                cells.extend(details(timing).map(or_absent));
            }
            cells.resize(header.len(), ABSENT.to_owned());
            cells
        };
        let title = format!("{}: {}", list.name, facts.workload.title());
        let table = Table::new(title, &header, rows().map(cells)).note(about(facts));
        let mut table = explain_bounds(table.without_absent_columns());
        let excuses = rows().filter_map(|(own, row)| Some((&own.solver, row.outcome.excuse()?.1)));
        (table.notes).extend(excuses.map(|(solver, why)| format!("{solver} {why}.")));
        table
    };
    list.workloads.iter().map(table).collect()
}

fn details(timing: &Timing) -> [Option<String>; 8] {
    let is_exact = !timing.at_least();
    let time = |time: f64| at_least(!is_exact, seconds(time));
    let relative = timing.relative_estimate();
    [
        Some(at_least(!is_exact, times(timing.relative))),
        (relative.interval.filter(|_| is_exact)).map(|_| interval(relative)),
        Some(count(timing.samples as u64)),
        (timing.mean_error.filter(|_| is_exact)).map(|error| format!("{:.0}%", error * 100.0)),
        Some(time(timing.median_seconds)),
        timing.p99_seconds.map(time),
        timing.shared_seconds.map(time),
        timing.payback.as_ref().map(|payback| {
            let queries = roughly(payback.queries as f64);
            format!("{queries} (against {})", payback.against)
        }),
    ]
}

fn about(facts: &WorkloadFacts) -> String {
    let mut about = format!("Pairs: {}", count(facts.pairs as u64));
    if matches!(facts.workload, Workload::Any | Workload::File) {
        let settled = count(facts.settled_by_components as u64);
        about += &format!(", {settled} settled as no ladder by the component labels");
    }
    if facts.mean_length > 0.0 {
        about += &format!("; the mean ladder has {:.1} words", facts.mean_length);
    }
    if let Some(shared @ 1..) = facts.common_pairs {
        about += &format!(". Words expanded are over the {shared} that all solvers share");
    }
    about + "."
}

pub(crate) fn ranking(results: &Results) -> Table {
    let row = |rank: Rank| {
        let values = || rank.figures.iter().map(|figure| figure.value);
        let (mean, is_bound) = (rank.geometric_mean(), rank.at_least);
        let cells = [
            results.lists[0]
                .solver(rank.solver)
                .map(SolverResult::label),
            mean.map(|mean| at_least(is_bound, times(mean.value))),
            (mean.and_then(|mean| mean.interval).filter(|_| !is_bound))
                .map(|range| format!("{} to {}", times(range.low), times(range.high))),
            values().reduce(f64::min).map(times),
            (values().reduce(f64::max)).map(|worst| at_least(is_bound, times(worst))),
            mean.map(|_| seconds(Estimate::geometric_mean(&rank.set_ups).value)),
            (!rank.unfinished.is_empty()).then(|| rank.unfinished.join(", ")),
        ];
        cells.map(or_absent).into()
    };
    let header = [
        "solver",
        "query",
        "95% interval",
        "best list",
        "worst list",
        "set-up",
        "did not finish",
    ];
    let table = Table::new("Ranking", &header, results.ranking().into_iter().map(row));
    table.without_absent_columns().note(
        "Geometric means over the lists. A query's time is a multiple of the fastest solver's on \
         each list. Those who did not finish every list come last, with their figures for the rest.",
    )
}
