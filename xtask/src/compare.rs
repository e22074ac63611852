//! `cargo xtask compare`: two result files side by side, with changes beyond the noise marked.

mod figures;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::results::{Results, Table};
use figures::{Change, matched};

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
        format!("\n{}\n", changes.notes.last().map_or("", String::as_str))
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
    let facts = Vec::from_iter(facts(old).into_iter().zip(facts(new)));
    let rows = (facts.iter().cloned())
        .map(|((fact, old, _), (_, new, _))| [("fact", fact.into()), ("old", old), ("new", new)]);
    let mut table = Table::new("The runs", rows);
    for ((fact, before, matters), (_, after, _)) in facts {
        let warning = format!("The runs differ in `{fact}`, so a change may not be the code's.");
        table
            .notes
            .extend((matters && before != after).then_some(warning));
    }
    for [before, after] in matched([&old.lists, &new.lists], |list| &list.name) {
        let differs = (after.words, after.links) != (before.words, before.links);
        let warning = format!("The list {} is not the same in both runs.", before.name);
        table.notes.extend(differs.then_some(warning));
    }
    table
}

fn changes(old: &Results, new: &Results, only_marked: bool) -> Result<Table> {
    let mut changes = figures::changes([old, new]);
    ensure!(
        !changes.is_empty(),
        "the two runs have no figure in common: give them the same lists and sections"
    );
    let is_marked = |change: &Change| change.is_better.is_some();
    let marked = changes.iter().filter(|change| is_marked(change)).count();
    let total = changes.len();
    changes.retain(|change| is_marked(change) || !only_marked);

    let row = |change: Change| {
        let percent = (change.ratio.filter(|ratio| ratio.is_finite()))
            .map(|ratio| format!("{:+.0}%", (ratio - 1.0) * 100.0));
        let verdict = match change.is_better {
            Some(true) => "better",
            Some(false) => "WORSE",
            None => "",
        };
        let [old, new] = change.shown;
        [
            ("list", change.list),
            ("figure", change.name),
            ("old", old),
            ("new", new),
            ("change", percent.unwrap_or_default()),
            ("verdict", verdict.to_owned()),
        ]
    };
    Ok(Table::new("Changes", changes.into_iter().map(row))
        .note("Query times are over the pairs that both runs reached.")
        .note(format!(
            "{marked} of {total} figures changed beyond the noise."
        )))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::tests::{format_1, list_of};
    use crate::results::{Outcome, Spread, Timing};

    /// The verdicts after one change to the fixture.
    fn verdicts(change: impl FnOnce(&mut Results)) -> Vec<String> {
        let mut new = format_1();
        change(&mut new);
        verdicts_between(&format_1(), &new)
    }

    fn verdicts_between(old: &Results, new: &Results) -> Vec<String> {
        let table = changes(old, new, true).unwrap();
        table
            .rows
            .iter()
            .map(|row| format!("{} {}", row[1], row[row.len() - 1]))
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
        assert_eq!(slower_graph(2.2), ["graph build WORSE"]);
        assert_eq!(slower_graph(0.4), ["graph build better"]);
    }

    #[test]
    fn a_higher_speed_ratio_is_better() {
        let found = verdicts(|new| scale(&mut new.comparisons[0].value, 2.2));
        assert_eq!(found, ["bidirectional ladder against a peer better"]);
    }

    #[test]
    fn a_solver_that_no_longer_finishes_is_worse() {
        let over_budget = Outcome::OverBudget {
            budget_seconds: 30.0,
        };
        let found = verdicts(|new| new.lists[0].solvers[0].rows[0].outcome = over_budget);
        assert_eq!(found, ["bfs, connected WORSE"]);
    }

    /// Five solvers on two lists, on a machine of some `slowness` whose rounds scatter by a tenth.
    fn simulated(seed: u64, slowness: f64, bfs_slowness: f64) -> Results {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut row = |solver| {
            let slowness = slowness * if solver == "bfs" { bfs_slowness } else { 1.0 };
            let round =
                |work| vec![(f64::from(work) * slowness * (950.0 + 100.0 * rng.f64())) as u64];
            let timing = Timing {
                round_nanoseconds: (1..=16).map(round).collect(),
                ..Timing::default()
            };
            (solver, 0.0, Outcome::Measured(timing.into()))
        };
        let solvers = ["a", "b", "bfs", "c", "d"];
        let lists = ["small", "big"].map(|name| list_of(name, solvers.map(&mut row)));
        Results {
            lists: lists.into(),
            ..Results::default()
        }
    }

    #[test]
    fn one_slower_solver_is_marked_and_a_slower_machine_is_not() {
        let after =
            |machine, bfs| verdicts_between(&simulated(1, 1.0, 1.0), &simulated(2, machine, bfs));
        assert!(after(1.3, 1.0).is_empty());
        let row = "bfs, connected: query WORSE";
        assert_eq!(after(0.95, 1.5), [row, row]);
        assert_eq!(after(2.0, 1.0).len(), 10, "that is too much for a drift");
    }

    #[test]
    fn a_rows_figures_change_and_verdict_agree() {
        let old = simulated(1, 1.0, 1.0);
        for (machine, bfs) in [(0.68, 1.35), (1.4, 0.75), (1.0, 2.0), (1.0, 0.5)] {
            let table = changes(&old, &simulated(2, machine, bfs), false).unwrap();
            let row = table
                .rows
                .iter()
                .find(|row| row[1] == "bfs, connected: query");
            let [_, _, old, new, change, verdict @ ..] = &row.unwrap()[..] else {
                panic!()
            };
            let [old, new, change] = [old, new, change].map(|cell| {
                cell.trim_end_matches([' ', 'µ', 's', '%'])
                    .parse::<f64>()
                    .unwrap()
            });
            assert!(((new / old - 1.0) * 100.0 - change).abs() < 1.5, "{row:?}");
            let expected = match change {
                ..-25.0 => "better",
                25.0.. => "WORSE",
                _ => "",
            };
            assert_eq!(verdict.concat().trim_matches('-'), expected, "{row:?}");
        }
    }

    #[test]
    fn runs_with_nothing_in_common_are_an_error() {
        assert!(changes(&format_1(), &Results::default(), false).is_err());
    }
}
