//! Copies a run into the documentation, so that no figure there is typed by hand.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{charts, markdown, plot, searches};
use crate::results::table::{ABSENT, Table, count};
use crate::results::tables::Measure;
use crate::results::{Cost, ListResult, Results, tables};

const PAGES: [&str; 3] = ["README.md", "docs/performance.md", "docs/solvers.md"];
const OPENING: &str = "<!-- generated:";
const CLOSING: &str = "<!-- /generated -->";

/// Nothing is written unless everything could be generated.
pub(super) fn update(results: &Results, further: Option<&Results>, root: &Path) -> Result<()> {
    ensure!(
        results.finished && further.is_none_or(|run| run.finished),
        "that run did not finish, so the docs are left as they are"
    );
    let last = results.lists.last().context("that run timed no solver")?;
    let json = |run| serde_json::to_string(run).map(|text| text + "\n");
    let mut files = vec![("docs/results.json", json(results)?)];
    files.extend((further.map(json).transpose()?).map(|text| ("docs/results-further.json", text)));
    let shown = results.lists.iter().find(|list| list.name == "polish");
    let shown = shown.unwrap_or(last);
    for (file, panels, columns) in [
        ("docs/query-time.svg", charts::query_times(results), 2),
        (
            "docs/one-list.svg",
            charts::workload(shown, shown.main_workload()),
            2,
        ),
        ("docs/density.svg", charts::density(results), 2),
        ("docs/searches.svg", searches::panels(results), 3),
    ] {
        files.extend(plot::sheet(&panels, columns).map(|picture| (file, picture)));
    }
    for page in PAGES {
        let text = fs::read_to_string(root.join(page)).map_err(anyhow::Error::from);
        let filled = text.and_then(|text| fill(&text, |name| block(results, further, shown, name)));
        files.push((
            page,
            filled.with_context(|| format!("cannot update {page}"))?,
        ));
    }
    for (file, text) in files {
        fs::write(root.join(file), text).with_context(|| format!("cannot write {file}"))?;
        println!("wrote {file}");
    }
    Ok(())
}

/// Replaces what stands between each pair of markers.
fn fill(mut page: &str, block: impl Fn(&str) -> Result<String>) -> Result<String> {
    let mut filled = String::new();
    while let Some((before, rest)) = page.split_once(OPENING) {
        let (name, rest) = rest
            .split_once(" -->")
            .context("a marker lacks its ` -->`")?;
        // Running on into the next block would delete the prose between the two.
        let closed = rest
            .split_once(CLOSING)
            .filter(|(old, _)| !old.contains(OPENING));
        (_, page) = closed.with_context(|| format!("block {name:?} has no `{CLOSING}`"))?;
        let new = block(name)?;
        filled += &format!("{before}{OPENING}{name} -->\n\n{}\n\n{CLOSING}", new.trim());
    }
    Ok(filled + page)
}

fn block(
    results: &Results,
    further: Option<&Results>,
    shown: &ListResult,
    name: &str,
) -> Result<String> {
    let across_lists = |measure| tables::across_lists(results, measure);
    let table = match name {
        "headline" => headline(results),
        "machine" => tables::machine(results),
        "winners" => tables::winners(results),
        "lists" => tables::lists(results),
        "queries" => across_lists(Measure::Query),
        "set-up" => across_lists(Measure::SetUp),
        "expanded" => across_lists(Measure::Expanded),
        "memory" => across_lists(Measure::Memory),
        "peers" => tables::peers(results),
        "auto" => tables::auto(results),
        "other-work" => tables::comparisons(results),
        "growth" => tables::growth(results),
        "scaling" => tables::scaling(results),
        "density" if !results.density.is_empty() => {
            let table = markdown::table(&tables::density(results));
            return Ok(format!(
                "![Query time and set-up against density](density.svg)\n\n{table}"
            ));
        }
        "density" => Table::default(),
        "one-list" => {
            let name = markdown::escape(&shown.name);
            return Ok(format!(
                "On {name}:\n\n![The report's charts of one list](one-list.svg)"
            ));
        }
        "further" => {
            let Some(Results { run, lists, .. }) = further else {
                return Ok(markdown::table(&Table::default()));
            };
            let command = markdown::escape(&run.arguments.join(" "));
            return Ok(format!(
                "From cargo xtask bench {command}, kept in [results-further.json](results-further.json).\n\n{}",
                markdown::titled(lists.iter().flat_map(tables::solvers))
            ));
        }
        _ => bail!("no generated block is named {name:?}"),
    };
    Ok(markdown::table(&table))
}

/// For each list, the textbook solver, the all-rounder, the fastest peer and our fastest.
fn headline(results: &Results) -> Table {
    let row = |list: &ListResult| {
        let workload = list.main_workload();
        let fastest = |competes: fn(&Cost) -> bool| {
            let costs = list.costs(workload).into_iter().filter(competes);
            Some(
                costs
                    .min_by(|a, b| a.per_query.total_cmp(&b.per_query))?
                    .solver,
            )
        };
        let figure = |solver: Option<&str>, measure: Measure| {
            let own = list.solver(solver?)?;
            Some(measure.of(list, own, own.row(workload)?).1)
        };
        let ours = fastest(|cost| cost.is_strategy());
        let cells = [
            Some(list.name.clone()),
            Some(count(list.words)),
            figure(Some("two-queue"), Measure::Query),
            figure(fastest(|cost| cost.peer), Measure::Query),
            figure(Some("bidirectional"), Measure::Query),
            ours.map(String::from),
            figure(ours, Measure::Query),
            figure(ours, Measure::SetUp),
            figure(ours, Measure::Expanded),
            figure(ours, Measure::Memory),
        ];
        cells.map(|cell| cell.unwrap_or(ABSENT.to_owned())).into()
    };
    let header = [
        "list",
        "words",
        "two-queue",
        "fastest peer",
        "bidirectional",
        "our fastest",
        "its query",
        "set-up",
        "words expanded",
        "memory",
    ];
    let (table, run) = (
        Table::new("", &header, results.lists.iter().map(row)),
        &results.run,
    );
    table.without_absent_columns().note(format!(
        "Mean time per query, on {} threads of {}. ≥ marks a solver that was cut off.",
        run.threads, run.cpu
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shout(name: &str) -> Result<String> {
        Ok(name.to_uppercase())
    }

    #[test]
    fn blocks_are_replaced_and_prose_is_kept() {
        let page = "one\n<!-- generated:a -->\nold\n<!-- /generated -->\ntwo\n";
        let filled = fill(page, shout).unwrap();
        assert_eq!(
            filled,
            "one\n<!-- generated:a -->\n\nA\n\n<!-- /generated -->\ntwo\n"
        );
        assert_eq!(fill(&filled, shout).unwrap(), filled);
    }

    #[test]
    fn an_unclosed_block_swallows_no_prose() {
        let page = "<!-- generated:a -->\nprose\n<!-- generated:b -->\n<!-- /generated -->";
        assert!(
            fill(page, shout)
                .unwrap_err()
                .to_string()
                .contains("\"a\" has no")
        );
    }
}
