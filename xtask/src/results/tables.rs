//! The results as tables, which the terminal, the report and the documentation all show.

use super::analysis::Rank;
use super::table::{ABSENT, Table, bytes, count, figure, interval, range, roughly, seconds, times};
use super::{
    Comparison, Cost, Estimate, ListResult, Outcome, Results, Row, SolverResult, Unit, Workload,
    WorkloadFacts,
};

/// The section of the rows that `--against` records.
const AGAINST: &str = "against";

fn or_absent(cell: Option<String>) -> String {
    cell.unwrap_or_else(|| ABSENT.to_owned())
}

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
        "set-up",
        "pairs",
        "mean",
        "±",
        "median",
        "p99",
        "expanded",
        "memory",
        "relative",
        "95% interval",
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
        if let Some(common @ 1..) = facts.common_pairs {
            about += &format!(". Words expanded are over the same {common} pairs");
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
    let set_up = seconds(list.set_up_seconds(solver, row));
    let mut cells = vec![solver.solver.clone(), set_up];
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
            or_absent(
                solver
                    .expanded(timing)
                    .map(|words| count(words.round() as u64)),
            ),
            bytes(timing.peak_bytes as f64),
            times(timing.relative),
            or_absent((timing.relative_interval).map(|_| interval(timing.relative_estimate()))),
            or_absent((timing.payback.as_ref()).map(|payback| {
                let queries = roughly(payback.queries as f64);
                format!("{queries} (against {})", payback.against)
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
            "{name} did not finish: a query or its index took over {}.",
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

/// Search and set-up, ranked apart.
pub(crate) fn rankings(results: &Results, workload: Workload) -> Vec<Table> {
    let ranking = |what: &str, figure: fn(&Cost) -> Estimate, show: fn(f64) -> String| {
        let row = |rank: Rank| {
            let values = || rank.figures.iter().map(|figure| figure.value);
            let mean = rank.geometric_mean();
            let cells = [
                Some(rank.solver.to_owned()),
                mean.map(|mean| show(mean.value)),
                (mean.and_then(|mean| mean.interval))
                    .map(|range| format!("{} to {}", show(range.low), show(range.high))),
                values().reduce(f64::min).map(show),
                values().reduce(f64::max).map(show),
                (!rank.unfinished.is_empty()).then(|| rank.unfinished.join(", ")),
            ];
            cells.map(or_absent).into()
        };
        let header = [
            "solver",
            "geometric mean",
            "95% interval",
            "best list",
            "worst list",
            "did not finish",
        ];
        let rows = results.ranking(workload, figure).into_iter().map(row);
        Table::new(format!("{what}: {}", workload.title()), &header, rows).without_absent_columns()
    };
    let set_up = |cost: &Cost| Estimate {
        value: cost.set_up,
        interval: None,
    };
    let mut tables = vec![
        ranking("Search ranking", |cost| cost.relative, times).note(
            "Time as a multiple of the fastest solver's on each list. Those who did not finish \
             every list come last, with their figures for the rest.",
        ),
        ranking("Set-up ranking", set_up, seconds),
    ];
    tables.retain(|table| table.rows.len() > 1);
    tables
}

pub(crate) fn all_rankings(results: &Results) -> Vec<Table> {
    let workloads = [Workload::Connected, Workload::Any, Workload::File];
    workloads
        .map(|workload| rankings(results, workload))
        .concat()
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
    let rows = results.scaling.iter().filter_map(|row| {
        let (alone, speed_up) = results.speed_up(row)?;
        Some(vec![
            row.list.clone(),
            row.work.clone(),
            seconds(alone),
            row.threads.to_string(),
            times(speed_up.value),
            if row.threads == 1 {
                ABSENT.to_owned()
            } else {
                interval(speed_up)
            },
        ])
    });
    let header = [
        "list",
        "work",
        "on one thread",
        "threads",
        "speed-up",
        "interval",
    ];
    // One thread has a row only where nothing else was measured.
    let rows = rows.filter(|row| row[3] != "1" || results.run.threads == 1);
    Table::new("Thread scaling", &header, rows)
}

/// Each ratio beside its target.
pub(crate) fn comparisons(results: &Results) -> Table {
    let rows = results.comparisons.iter();
    comparison_table(
        "Comparisons",
        rows.filter(|row| row.section != AGAINST).cloned(),
    )
}

/// The working tree beside the commit of `--against`. Its own times stand in the other tables.
pub(crate) fn against(results: &Results) -> Table {
    let rows = results
        .comparisons
        .iter()
        .filter(|row| row.section == AGAINST);
    let without_ours = |row: &Comparison| Comparison {
        ours_seconds: None,
        ..row.clone()
    };
    comparison_table("Against another commit", rows.map(without_ours))
}

fn comparison_table(title: &str, rows: impl Iterator<Item = Comparison>) -> Table {
    let header = [
        "list", "work", "against", "ours", "theirs", "result", "interval", "rounds", "target",
        "met", "note",
    ];
    let mut rows = Vec::from_iter(rows);
    rows.sort_by(|a, b| a.section.cmp(&b.section));
    let table = Table::new(title, &header, rows.iter().map(comparison_row));
    table.without_absent_columns().note(
        "Each result is the median over rounds taken in turns, with its 95% interval, or with its \
         range if there were under six.",
    )
}

impl Unit {
    /// Writes a value of this unit.
    pub(crate) fn show(self) -> fn(f64) -> String {
        match self {
            Self::TimesFaster | Self::TimesAsMuch => times,
            Self::Bytes => bytes,
            Self::Seconds => seconds,
        }
    }
}

fn comparison_row(comparison: &Comparison) -> Vec<String> {
    let show = comparison.unit.show();
    let result = comparison.value.estimate();
    let (result, sense, bound) = match comparison.unit {
        Unit::TimesFaster if result.value < 1.0 => (result.reciprocal(), " slower", "≥"),
        Unit::TimesFaster => (result, " faster", "≥"),
        Unit::TimesAsMuch => (result, " as much", "≤"),
        Unit::Bytes | Unit::Seconds => (result, "", "≤"),
    };
    let cells = [
        Some(comparison.list.clone()),
        Some(comparison.work.clone()),
        Some(comparison.against.clone()).filter(|against| !against.is_empty()),
        comparison.ours_seconds.map(seconds),
        comparison.theirs_seconds.map(seconds),
        Some(show(result.value) + sense),
        Some(match comparison.unit {
            Unit::Bytes | Unit::Seconds => range(comparison.value, show),
            _ => interval(result),
        }),
        Some(comparison.value.runs.to_string()),
        comparison
            .target
            .map(|target| format!("{bound} {}", show(target))),
        comparison
            .met
            .map(|met| if met { "yes" } else { "NO" }.to_owned()),
        Some(comparison.note.clone()).filter(|note| !note.is_empty()),
    ];
    cells.map(or_absent).into()
}
