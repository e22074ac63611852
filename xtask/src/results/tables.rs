//! The results as tables, which the terminal, the report and the documentation all show.

mod choices;
mod sections;
mod solvers;

use super::table::{ABSENT, Table, bytes, count, range, seconds};
use super::{ListResult, Results};
pub(crate) use choices::{auto, peers, recommendations, winners};
pub(crate) use sections::{against, comparisons, density, growth, scaling};
pub(crate) use solvers::{Measure, across_lists, ranking, solvers};

fn or_absent(cell: Option<String>) -> String {
    cell.unwrap_or_else(|| ABSENT.to_owned())
}

/// What the terminal shows at the end of a run.
pub(crate) fn summary(results: &Results) -> Vec<Table> {
    let mut tables = match &results.lists[..] {
        [] => vec![density(results), growth(results), scaling(results)],
        [only] => solvers(only),
        _ => vec![across_lists(results, Measure::Query)],
    };
    tables.extend([recommendations(results), choices::in_brief(results)]);
    if results.lists.len() <= 1 {
        tables.push(comparisons(results));
    }
    tables.push(against(results));
    tables
}

pub(crate) fn all(results: &Results) -> Vec<Table> {
    let mut tables = vec![machine(results), lists(results)];
    tables.extend(results.lists.iter().flat_map(solvers));
    let others = [
        winners,
        auto,
        peers,
        ranking,
        density,
        growth,
        scaling,
        comparisons,
        against,
    ];
    tables.extend(others.map(|table| table(results)));
    tables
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
