//! `cargo xtask compare`: two result files side by side, with changes beyond the noise marked.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::results::table::{bytes, seconds};
use crate::results::{Outcome, Results, Spread, Table, Unit};

/// Two runs of the same code differ by this much, however steady each was within itself.
const DRIFT: f64 = 1.1;
/// The noise assumed, either way, for a time that was taken only once.
const ONE_RUN_NOISE: f64 = 0.2;
/// A set-up below this many seconds is all noise.
const NEGLIGIBLE_SET_UP: f64 = 1e-3;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The earlier run's results.json
    old: PathBuf,
    /// The later run's results.json
    new: PathBuf,
    /// Show only the rows that changed
    #[arg(long)]
    changes: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let (old, new) = (Results::read(&args.old)?, Results::read(&args.new)?);
    let changes = changes(&old, &new, args.changes)?;
    let shown = if changes.rows.is_empty() {
        "\nNothing changed beyond the noise.\n".to_owned()
    } else {
        changes.to_string()
    };
    Ok(write!(io::stdout(), "{}{shown}", conditions(&old, &new))?)
}

/// What the two runs were, with a warning for each difference that is not the code's.
fn conditions(old: &Results, new: &Results) -> Table {
    let facts = |results: &Results| {
        let run = &results.run;
        [
            ("started", run.started.clone(), false),
            ("commit", run.commit.clone().unwrap_or_default(), false),
            ("finished", results.finished.to_string(), false),
            ("cpu", run.cpu.clone(), true),
            ("threads", run.threads.to_string(), true),
            ("seed", run.seed.to_string(), true),
            ("quick", run.quick.to_string(), true),
        ]
    };
    let mut table = Table::new("The runs", &["fact", "old", "new"], []);
    for ((fact, before, matters), (_, after, _)) in facts(old).into_iter().zip(facts(new)) {
        if matters && before != after {
            table = table.note(format!(
                "The runs differ in `{fact}`, so a change may not be the code's."
            ));
        }
        table.rows.push(vec![fact.to_owned(), before, after]);
    }
    for before in &old.lists {
        let same_name = new.lists.iter().find(|after| after.name == before.name);
        if same_name.is_some_and(|after| (after.words, after.links) != (before.words, before.links))
        {
            table = table.note(format!(
                "The list {} is not the same in both runs.",
                before.name
            ));
        }
    }
    table
}

fn changes(old: &Results, new: &Results, only_marked: bool) -> Result<Table> {
    let (old, new) = (figures(old), figures(new));
    let mut table = Table::new(
        "Changes",
        &["list", "figure", "old", "new", "change", "verdict"],
        [],
    );
    let (mut shared, mut marked) = (0, 0);
    for after in &new {
        let Some(before) = old
            .iter()
            .find(|before| (&before.list, &before.name) == (&after.list, &after.name))
        else {
            continue;
        };
        let verdict = verdict(before, after);
        shared += 1;
        marked += usize::from(verdict.is_some());
        if verdict.is_some() || !only_marked {
            let change = (before.band.zip(after.band))
                .filter(|(before, _)| before.value > 0.0)
                .map(|(before, after)| {
                    format!("{:+.0}%", (after.value / before.value - 1.0) * 100.0)
                });
            let (list, name) = (after.list.clone(), after.name.clone());
            let verdict = verdict.unwrap_or_default().to_owned();
            table.rows.push(vec![
                list,
                name,
                before.text.clone(),
                after.text.clone(),
                change.unwrap_or_default(),
                verdict,
            ]);
        }
    }
    ensure!(
        shared > 0,
        "the two runs have no figure in common: give them the same lists and sections"
    );
    Ok(table.note(format!(
        "{marked} of {shared} figures changed beyond the noise; {} are only in the old run and {} only in the new.",
        old.len().saturating_sub(shared),
        new.len() - shared
    )))
}

fn verdict(before: &Figure, after: &Figure) -> Option<&'static str> {
    let rose = match (before.band, after.band) {
        (None, None) => return None,
        (None, Some(_)) => return Some("better"),
        (Some(_), None) => return Some("WORSE"),
        (Some(before), Some(after)) if after.is_clearly_above(before) => true,
        (Some(before), Some(after)) if before.is_clearly_above(after) => false,
        _ => return None,
    };
    Some(if rose == after.higher_is_better {
        "better"
    } else {
        "WORSE"
    })
}

/// One number of a run.
struct Figure {
    list: String,
    name: String,
    text: String,
    /// `None` if the solver did not finish.
    band: Option<Band>,
    higher_is_better: bool,
}

/// A value and how far noise could have moved it.
#[derive(Clone, Copy)]
struct Band {
    value: f64,
    low: f64,
    high: f64,
}

impl Band {
    fn around(value: f64, margin: f64) -> Self {
        Self {
            value,
            low: value - margin,
            high: value + margin,
        }
    }

    fn of_runs(spread: Spread) -> Self {
        match spread.runs {
            ..=1 => Self::around(spread.median, spread.median * ONE_RUN_NOISE),
            _ => Self {
                value: spread.median,
                low: spread.min,
                high: spread.max,
            },
        }
    }

    fn is_clearly_above(self, other: Self) -> bool {
        self.low > other.high && self.value > other.value * DRIFT
    }
}

impl Figure {
    fn new(list: &str, name: String, band: Band, show: fn(f64) -> String) -> Self {
        Self {
            list: list.to_owned(),
            name,
            text: show(band.value),
            band: Some(band),
            higher_is_better: false,
        }
    }

    fn unfinished(list: &str, name: String, why: &str) -> Self {
        Self {
            list: list.to_owned(),
            name,
            text: why.to_owned(),
            band: None,
            higher_is_better: false,
        }
    }
}

fn figures(results: &Results) -> Vec<Figure> {
    let mut figures = Vec::new();
    for list in &results.lists {
        figures.push(Figure::new(
            &list.name,
            "graph build".to_owned(),
            Band::of_runs(list.graph_seconds),
            seconds,
        ));
        for solver in &list.solvers {
            for row in &solver.rows {
                let name = |what| format!("{}, {}: {what}", solver.solver, row.workload.name());
                let figure = |what, band, show| Figure::new(&list.name, name(what), band, show);
                let unfinished = |why| Figure::unfinished(&list.name, name("query"), why);
                match &row.outcome {
                    Outcome::OverBudget { .. } => figures.push(unfinished("over budget")),
                    Outcome::IndexTooLarge { .. } => figures.push(unfinished("index too large")),
                    Outcome::Measured(timing) => {
                        let noise = timing.mean_error.map_or(ONE_RUN_NOISE, |error| 2.0 * error);
                        let (mean, index) = (timing.mean_seconds, row.index_seconds);
                        figures.extend([
                            figure("query", Band::around(mean, mean * noise), seconds),
                            figure(
                                "index",
                                Band::around(index, index * ONE_RUN_NOISE + NEGLIGIBLE_SET_UP),
                                seconds,
                            ),
                            figure("memory", Band::around(timing.peak_bytes as f64, 0.0), bytes),
                        ]);
                    }
                }
            }
        }
    }
    for row in &results.scaling {
        let name = format!("{}, threads: {}", row.work, row.threads);
        figures.push(Figure::new(
            &row.list,
            name,
            Band::of_runs(row.seconds),
            seconds,
        ));
    }
    for row in &results.growth {
        let name = |what| format!("{} words: {what}", row.words);
        figures.push(Figure::new(
            "growth",
            name("build"),
            Band::of_runs(row.build_seconds),
            seconds,
        ));
        figures.push(Figure::new(
            "growth",
            name("memory"),
            Band::around(row.bytes as f64, 0.0),
            bytes,
        ));
    }
    for row in &results.comparisons {
        let name = match row.against.as_str() {
            "" => row.work.clone(),
            against => format!("{} against {against}", row.work),
        };
        figures.push(Figure {
            higher_is_better: row.unit == Unit::TimesFaster,
            ..Figure::new(&row.list, name, Band::of_runs(row.value), row.unit.show())
        });
    }
    figures
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::tests::format_1;

    /// The verdicts after one change to the fixture.
    fn verdicts(change: impl FnOnce(&mut Results)) -> Vec<String> {
        let mut new = format_1();
        change(&mut new);
        let table = changes(&format_1(), &new, true).unwrap();
        table
            .rows
            .iter()
            .map(|row| format!("{} {}", row[1], row[5]))
            .collect()
    }

    fn scale(spread: &mut Spread, factor: f64) {
        for value in [&mut spread.median, &mut spread.min, &mut spread.max] {
            *value *= factor;
        }
    }

    #[test]
    fn only_changes_beyond_the_noise_are_marked() {
        let slower_graph = |factor| verdicts(|new| scale(&mut new.lists[0].graph_seconds, factor));
        assert!(slower_graph(1.0).is_empty());
        assert!(slower_graph(1.2).is_empty(), "the ranges overlap");
        assert_eq!(slower_graph(2.0), ["graph build WORSE"]);
        assert_eq!(slower_graph(0.5), ["graph build better"]);
    }

    #[test]
    fn a_higher_speed_ratio_is_better() {
        let found = verdicts(|new| scale(&mut new.comparisons[0].value, 2.0));
        assert_eq!(found, ["bidirectional ladder against a peer better"]);
    }

    #[test]
    fn a_solver_that_no_longer_finishes_is_worse() {
        let over_budget = Outcome::OverBudget {
            budget_seconds: 1.0,
        };
        let found = verdicts(|new| new.lists[0].solvers[0].rows[0].outcome = over_budget);
        assert_eq!(found, ["bfs, connected: query WORSE"]);
    }

    #[test]
    fn runs_with_nothing_in_common_are_an_error() {
        assert!(changes(&format_1(), &Results::default(), false).is_err());
    }
}
