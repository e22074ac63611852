//! Every solver's figures: on one list, and across the lists.

use crate::results::table::{Table, at_least, bytes, count, interval, roughly, seconds, times};
use crate::results::{
    ListResult, Payback, Results, Row, SolverResult, Timing, Workload, WorkloadFacts,
};

/// One of the figures that every row has.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Measure {
    Query,
    SetUp,
    Expanded,
    Memory,
}

impl Measure {
    pub(crate) const ALL: [Self; 4] = [Self::Query, Self::SetUp, Self::Expanded, Self::Memory];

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
            return (None, own.excuse(row).unwrap_or_default().0.to_owned());
        };
        let (value, show): (_, fn(f64) -> String) = match self {
            Self::Query => (Some(timing.mean_seconds), seconds),
            Self::SetUp => (Some(list.set_up_seconds(own, row)), seconds),
            Self::Expanded => (own.expanded(timing), |words| count(words.round() as u64)),
            Self::Memory => (Some(timing.peak_bytes as f64), bytes),
        };
        let is_bound = timing.at_least() && self != Self::SetUp;
        let text = value.map(|value| at_least(is_bound, show(value)));
        (value, text.unwrap_or_default())
    }

    /// The text for a solver on the list's main workload; empty if it was not run.
    pub(super) fn on(self, list: &ListResult, solver: &str) -> String {
        let text = |own| Some(self.of(list, own, own.row(list.main_workload())?).1);
        list.solver(solver).and_then(text).unwrap_or_default()
    }
}

fn label(own: &SolverResult) -> String {
    let mark = match (own.peer, own.length_only) {
        (true, true) => " (peer, length only)",
        (true, false) => " (peer)",
        (false, true) => " (length only)",
        (false, false) => "",
    };
    format!("{}{mark}", own.solver)
}

/// A row for each solver and a column for each list, on the list's main workload, and then the
/// limits that held there.
pub(crate) fn across_lists(results: &Results, measure: Measure) -> Table {
    let row = |name: String, cell: &dyn Fn(&ListResult) -> String| {
        let cells = results.lists.iter().map(|list| (&*list.name, cell(list)));
        Vec::from_iter([("solver", name)].into_iter().chain(cells))
    };
    let solvers = results.lists.iter().take(1).flat_map(|list| &list.solvers);
    let solvers = solvers.map(|own| row(label(own), &|list| measure.on(list, &own.solver)));
    let limit = |name: &str, of: fn(&WorkloadFacts) -> Option<f64>| {
        let limit = |list: &ListResult| list.workloads.first().and_then(of).map(seconds);
        let is_known = results.lists.iter().any(|list| limit(list).is_some());
        is_known.then(|| row(name.to_owned(), &|list| limit(list).unwrap_or_default()))
    };
    let limits = [
        limit("(limit of a set-up)", |facts| facts.set_up_limit),
        limit("(limit of a query)", |facts| facts.query_limit),
    ];
    Table::new(measure.title(), solvers.chain(limits.into_iter().flatten()))
}

/// Every solver on one list: a table for each workload.
pub(crate) fn solvers(list: &ListResult) -> Vec<Table> {
    let table = |facts: &WorkloadFacts| {
        let rows = || (list.solvers.iter()).filter_map(|own| Some((own, own.row(facts.workload)?)));
        let title = format!("{}: {}", list.name, facts.workload.title());
        let table = Table::new(title, rows().map(|(own, row)| cells(list, own, row)));
        let excuse = |(own, row): (&SolverResult, _)| {
            Some(format!("{} {}.", own.solver, own.excuse(row)?.1))
        };
        (rows().filter_map(excuse)).fold(table.note(about(facts)), Table::note)
    };
    list.workloads.iter().map(table).collect()
}

fn cells(list: &ListResult, own: &SolverResult, row: &Row) -> [(&'static str, String); 14] {
    let timing = row.timing();
    let is_bound = timing.is_some_and(Timing::at_least);
    let cell = |text: &dyn Fn(&Timing) -> Option<String>| timing.and_then(text).unwrap_or_default();
    let measure = |measure: Measure| cell(&|_| Some(measure.of(list, own, row).1));
    let time = |time: Option<f64>| Some(at_least(is_bound, seconds(time?)));
    let error = |share: Option<f64>| (!is_bound).then_some(format!("{:.0}%", share? * 100.0));
    let relative = |own: &Timing| Some(at_least(is_bound, times(own.relative)));
    let interval = |own: &Timing| {
        (own.relative_interval.is_some() && !is_bound).then(|| interval(own.relative_estimate()))
    };
    let payback = |own: &Timing| {
        let Payback { queries, against } = own.payback.as_ref()?;
        Some(format!("{} (against {against})", roughly(*queries as f64)))
    };
    [
        ("solver", label(own)),
        ("set-up", Measure::SetUp.of(list, own, row).1),
        ("mean", measure(Measure::Query)),
        ("±", cell(&|own| error(own.mean_error))),
        ("expanded", measure(Measure::Expanded)),
        ("±", cell(&|own| error(own.expanded_error))),
        ("memory", measure(Measure::Memory)),
        ("relative", cell(&relative)),
        ("95% interval", cell(&interval)),
        ("pairs", cell(&|own| Some(count(own.samples as u64)))),
        ("median", cell(&|own| time(Some(own.median_seconds)))),
        ("p99", cell(&|own| time(own.p99_seconds))),
        ("shared pairs", cell(&|own| time(own.shared_seconds))),
        ("set-up pays after", cell(&payback)),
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
    for (work, limit) in [("set-up", facts.set_up_limit), ("query", facts.query_limit)] {
        about.extend(limit.map(|limit| format!(". Each {work} may take {}", seconds(limit))));
    }
    about + "."
}
