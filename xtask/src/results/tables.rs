//! The results as tables, which the terminal, the report and the documentation all show.

mod choices;
mod sections;
mod solvers;

use super::table::{Table, bytes, count, range, seconds};
use super::{ListResult, Results};
pub(crate) use choices::{duels, headline, in_brief, named, winners};
pub(crate) use sections::{comparisons, density, growth, scaling};
pub(crate) use solvers::{Measure, across_lists, solvers};

/// What the terminal shows at the end of a run.
pub(crate) fn summary(results: &Results) -> Vec<Table> {
    let mut tables = match &results.lists[..] {
        [] => vec![density(results), growth(results), scaling(results)],
        [only] => solvers(only),
        _ => vec![across_lists(results, Measure::Query)],
    };
    tables.extend([choices::recommendations, in_brief, comparisons].map(|table| table(results)));
    tables
}

pub(crate) fn all(results: &Results) -> Vec<Table> {
    let mut tables = vec![machine(results), lists(results)];
    tables.extend(results.lists.iter().flat_map(solvers));
    let others = [winners, duels, density, growth, scaling, comparisons];
    tables.extend(others.map(|table| table(results)));
    tables
}

pub(crate) fn machine(Results { run, .. }: &Results) -> Table {
    let command = format!("cargo xtask bench {}", run.arguments.join(" "));
    let (cpu, cores, memory) = (&run.cpu, run.cores, bytes(run.memory_bytes as f64));
    let versions = (run.versions.iter()).map(|(name, version)| format!("{name} {version}"));
    let facts = [
        ("command", command.trim_end().to_owned()),
        ("started", run.started.clone()),
        ("machine", format!("{cpu}, {cores} cores, {memory}")),
        ("system", run.os.clone()),
        ("threads", run.threads.to_string()),
        ("seed", run.seed.to_string()),
        ("commit", run.commit.clone().unwrap_or("unknown".into())),
        ("versions", Vec::from_iter(versions).join(", ")),
    ];
    let rows = facts.map(|(fact, value)| [("fact", fact.to_owned()), ("value", value)]);
    Table::new("The run", rows)
}

/// The size of each list and the time its graph takes.
pub(crate) fn lists(results: &Results) -> Table {
    let row = |list: &ListResult| {
        [
            ("list", list.name.clone()),
            ("moves", list.moves.clone()),
            ("words", count(list.words)),
            ("links", count(list.links)),
            ("components", count(list.components)),
            ("largest", count(list.largest_component)),
            ("graph build", seconds(list.graph_seconds.median)),
            ("range in runs", range(list.graph_seconds, seconds)),
        ]
    };
    Table::new("Word lists", results.lists.iter().map(row))
}
