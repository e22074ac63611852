//! The results as tables, which the terminal, the report and the documentation all show.

use super::table::{Table, bytes, count, figure, range, seconds, times};
use super::{
    Comparison, ListResult, Outcome, Results, Row, SolverResult, Unit, Workload, WorkloadFacts,
};

const ABSENT: &str = "-";

pub(crate) fn machine(results: &Results) -> Table {
    let run = &results.run;
    let versions: Vec<String> = (run.versions.iter())
        .map(|(name, version)| format!("{name} {version}"))
        .collect();
    let rows = [
        (
            "command",
            format!("cargo xtask bench {}", run.arguments.join(" ")),
        ),
        ("started", run.started.clone()),
        (
            "machine",
            format!(
                "{}, {} cores, {}",
                run.cpu,
                run.cores,
                bytes(run.memory_bytes as f64)
            ),
        ),
        ("system", run.os.clone()),
        ("threads", run.threads.to_string()),
        ("seed", run.seed.to_string()),
        (
            "commit",
            run.commit.as_deref().unwrap_or("unknown").to_owned(),
        ),
        ("versions", versions.join(", ")),
    ];
    Table::new(
        "The run",
        &["fact", "value"],
        rows.map(|(fact, value)| vec![fact.to_owned(), value.trim_end().to_owned()]),
    )
}

/// The size of each list and the time its graph takes.
pub(crate) fn lists(results: &Results) -> Table {
    let header = [
        "list",
        "moves",
        "words",
        "links",
        "components",
        "largest",
        "graph build",
        "range in runs",
    ];
    let row = |list: &ListResult| {
        vec![
            list.name.clone(),
            list.moves.clone(),
            count(list.words),
            count(list.links),
            count(list.components),
            count(list.largest_component),
            seconds(list.graph_seconds.median),
            range(list.graph_seconds, seconds),
        ]
    };
    Table::new("Word lists", &header, results.lists.iter().map(row))
}

/// Every solver on one list: a table for each workload.
pub(crate) fn solvers(list: &ListResult) -> Vec<Table> {
    let header = [
        "solver",
        "graph",
        "index",
        "pairs",
        "mean",
        "±",
        "median",
        "p99",
        "expanded",
        "memory",
        "relative",
        "set-up pays after",
    ];
    let table = |facts: &WorkloadFacts| {
        let row = |solver: &SolverResult| {
            let mut cells = solver_row(list, solver, solver.row(facts.workload)?);
            cells.resize(header.len(), ABSENT.to_owned());
            Some(cells)
        };
        let title = format!("{}: {}", list.name, facts.workload.title());
        let mut about = format!("{} pairs", count(facts.pairs as u64));
        if facts.workload != Workload::Connected {
            about += &format!(
                ", {} settled as no ladder by the component labels",
                count(facts.settled_by_components as u64)
            );
        }
        if facts.mean_length > 0.0 {
            about += &format!("; the mean ladder has {:.1} words", facts.mean_length);
        }
        let mut table =
            Table::new(title, &header, list.solvers.iter().filter_map(row)).note(about + ".");
        table.notes.extend(
            list.solvers
                .iter()
                .filter_map(|solver| why_unmeasured(solver, solver.row(facts.workload)?)),
        );
        table
    };
    list.workloads.iter().map(table).collect()
}

fn solver_row(list: &ListResult, solver: &SolverResult, row: &Row) -> Vec<String> {
    let or_absent = |cell: Option<String>| cell.unwrap_or_else(|| ABSENT.to_owned());
    let graph = solver
        .uses_graph
        .then(|| seconds(list.graph_seconds.median));
    let mut cells = vec![
        solver.solver.clone(),
        or_absent(graph),
        seconds(row.index_seconds),
    ];
    match &row.outcome {
        Outcome::OverBudget { .. } => cells.extend(["0", "over budget"].map(String::from)),
        Outcome::IndexTooLarge { .. } => cells.extend(["0", "index too large"].map(String::from)),
        Outcome::Measured(timing) => cells.extend([
            count(timing.samples as u64),
            seconds(timing.mean_seconds),
            or_absent(
                timing
                    .mean_error
                    .map(|error| format!("{:.0}%", error * 100.0)),
            ),
            seconds(timing.median_seconds),
            or_absent(timing.p99_seconds.map(seconds)),
            count(timing.expanded.round() as u64),
            bytes(timing.peak_bytes as f64),
            times(timing.relative),
            or_absent((timing.payback.as_ref()).map(|payback| {
                format!("{} (against {})", count(payback.queries), payback.against)
            })),
        ]),
    }
    cells
}

fn why_unmeasured(solver: &SolverResult, row: &Row) -> Option<String> {
    let name = &solver.solver;
    match row.outcome {
        Outcome::Measured(_) => None,
        Outcome::OverBudget { budget_seconds } => Some(format!(
            "{name} was stopped at its budget of {}, with no query answered.",
            seconds(budget_seconds)
        )),
        Outcome::IndexTooLarge {
            projected_bytes,
            budget_bytes,
        } => Some(format!(
            "{name} gave up: its index would take about {}, and may take {}.",
            bytes(projected_bytes as f64),
            bytes(budget_bytes as f64)
        )),
    }
}

/// Search and set-up ranked apart, for each workload that all solvers finished on some list.
pub(crate) fn rankings(results: &Results) -> Vec<Table> {
    let mut tables = Vec::new();
    for workload in [Workload::Connected, Workload::Any, Workload::File] {
        for (what, ranking) in [
            ("Search", results.search_ranking(workload)),
            ("Set-up", results.set_up_ranking(workload)),
        ] {
            let rows = ranking.ranks.iter().map(|rank| {
                vec![
                    rank.solver.clone(),
                    times(rank.geometric_mean),
                    times(rank.min),
                    times(rank.max),
                ]
            });
            let title = format!("{what} ranking: {}", workload.title());
            let header = ["solver", "geometric mean", "best list", "worst list"];
            let note = format!(
                "Time as a multiple of the best, over the lists that all finished: {}.",
                ranking.lists.join(", ")
            );
            tables.push(Table::new(title, &header, rows).note(note));
        }
    }
    tables.retain(|table| table.rows.len() > 1);
    tables
}

pub(crate) fn growth(results: &Results) -> Table {
    let mut header = vec![
        "words",
        "letters",
        "links",
        "build",
        "range in runs",
        "per link",
        "bytes a link",
    ];
    let solvers = results
        .growth
        .iter()
        .take(1)
        .flat_map(|row| &row.query_seconds);
    header.extend(solvers.map(|(solver, _)| solver.as_str()));
    let rows = results.growth.iter().map(|row| {
        let links = row.links as f64;
        let mut cells = vec![
            count(row.words),
            row.letters.to_string(),
            count(row.links),
            seconds(row.build_seconds.median),
            range(row.build_seconds, seconds),
            seconds(row.build_seconds.median / links),
            figure(row.bytes as f64 / links),
        ];
        cells.extend(row.query_seconds.iter().map(|&(_, mean)| seconds(mean)));
        cells.resize(header.len(), ABSENT.to_owned());
        cells
    });
    Table::new("Growth with list size", &header, rows)
        .note("Random words over acgt, equally dense. Under a solver: its mean time for a pair in the largest component.")
}

pub(crate) fn scaling(results: &Results) -> Table {
    let rows = results.scaling.iter().map(|row| {
        let alone = (results.scaling.iter())
            .find(|other| (&other.list, &other.work, other.threads) == (&row.list, &row.work, 1));
        vec![
            row.list.clone(),
            row.work.clone(),
            row.threads.to_string(),
            seconds(row.seconds.median),
            range(row.seconds, seconds),
            alone.map_or(ABSENT.to_owned(), |alone| {
                times(alone.seconds.median / row.seconds.median)
            }),
        ]
    });
    Table::new(
        "Thread scaling",
        &[
            "list",
            "work",
            "threads",
            "time",
            "range in runs",
            "speed-up",
        ],
        rows,
    )
}

/// Each ratio beside its target.
pub(crate) fn peers(results: &Results) -> Table {
    let header = [
        "list",
        "work",
        "against",
        "ours",
        "theirs",
        "result",
        "range in runs",
        "target",
        "met",
        "note",
    ];
    let mut comparisons: Vec<&Comparison> = results.comparisons.iter().collect();
    comparisons.sort_by_key(|comparison| &comparison.section);
    Table::new(
        "Against the peers",
        &header,
        comparisons.into_iter().map(peer_row),
    )
    .note("Each result is the median over interleaved rounds.")
}

impl Unit {
    /// Writes a value of this unit.
    pub(crate) fn show(self) -> fn(f64) -> String {
        match self {
            Self::TimesFaster | Self::TimesAsMuch => times,
            Self::Bytes => bytes,
        }
    }
}

fn peer_row(comparison: &Comparison) -> Vec<String> {
    let show = comparison.unit.show();
    let (sense, bound) = match comparison.unit {
        Unit::TimesFaster => (" faster", "≥"),
        Unit::TimesAsMuch => (" as much", "≤"),
        Unit::Bytes => ("", "≤"),
    };
    let cells = [
        Some(comparison.list.clone()),
        Some(comparison.work.clone()),
        Some(comparison.against.clone()).filter(|against| !against.is_empty()),
        comparison.ours_seconds.map(seconds),
        comparison.theirs_seconds.map(seconds),
        Some(show(comparison.value.median) + sense),
        Some(range(comparison.value, show)),
        comparison
            .target
            .map(|target| format!("{bound} {}", show(target))),
        comparison
            .met
            .map(|met| if met { "yes" } else { "NO" }.to_owned()),
        Some(comparison.note.clone()),
    ];
    cells
        .map(|cell| cell.unwrap_or_else(|| ABSENT.to_owned()))
        .into()
}
