//! Copies a run into the documentation, so that no figure there is typed by hand.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{advice, charts, markdown, searches};
use crate::results::table::{Table, count, seconds};
use crate::results::{ListResult, Results, Row, Workload, tables};

const PAGES: [&str; 2] = ["README.md", "docs/performance.md"];
const OPENING: &str = "<!-- generated:";
const CLOSING: &str = "<!-- /generated -->";

/// Nothing is written unless everything could be generated.
pub(super) fn update(results: &Results, root: &Path) -> Result<()> {
    ensure!(
        results.finished,
        "that run did not finish, so the docs are left as they are"
    );
    let chart = charts::query_time(results)?.context("that run timed no solver")?;
    let json = serde_json::to_string_pretty(results)? + "\n";
    let mut files = vec![("docs/results.json", json), ("docs/query-time.svg", chart)];
    files.extend(searches::picture(results).map(|picture| ("docs/searches.svg", picture)));
    for page in PAGES {
        let refill = || {
            fill(&fs::read_to_string(root.join(page))?, |name| {
                block(results, name)
            })
        };
        files.push((
            page,
            refill().with_context(|| format!("cannot update {page}"))?,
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

fn block(results: &Results, name: &str) -> Result<String> {
    Ok(match name {
        "headline" => markdown::table(&headline(results)),
        "machine" => markdown::table(&tables::machine(results)),
        "recommendations" => markdown::table(&recommendations(results)),
        "lists" => markdown::table(&tables::lists(results)),
        "rankings" => markdown::titled(tables::rankings(results, Workload::Connected)),
        "peers" => markdown::table(&tables::comparisons(results)),
        "against" => markdown::table(&tables::against(results)),
        "growth" => markdown::table(&tables::growth(results)),
        "scaling" => markdown::table(&tables::scaling(results)),
        _ => bail!("no generated block is named {name:?}"),
    })
}

/// For each list, the textbook solver, the all-rounder and the fastest.
fn headline(results: &Results) -> Table {
    const SHOWN: [&str; 2] = ["two-queue", "bidirectional"];
    let row = |list: &ListResult| {
        let mean = |solver: &str| {
            let row = list
                .solver(solver)
                .and_then(|result| result.row(advice::main_workload(list)));
            match row.map(Row::timing) {
                Some(Some(timing)) => seconds(timing.mean_seconds),
                Some(None) => "over budget".to_owned(),
                None => "-".to_owned(),
            }
        };
        let rivals = advice::costs(list).into_iter();
        let fastest = rivals.min_by(|a, b| a.per_query.total_cmp(&b.per_query));
        let mut cells = vec![
            list.name.clone(),
            count(list.words),
            seconds(list.graph_seconds.median),
        ];
        cells.extend(SHOWN.map(mean));
        cells.extend(fastest.map_or(["-"; 3].map(String::from), |cost| {
            [
                cost.solver.to_owned(),
                mean(cost.solver),
                seconds(cost.set_up),
            ]
        }));
        cells
    };
    let header = [
        "list",
        "words",
        "graph build",
        SHOWN[0],
        SHOWN[1],
        "fastest",
        "its query",
        "its set-up",
    ];
    Table::new("Headline", &header, results.lists.iter().map(row)).note(format!(
        "Mean time per query, on {} threads of {}.",
        results.run.threads, results.run.cpu
    ))
}

fn recommendations(results: &Results) -> Table {
    let row = |list: &ListResult| vec![list.name.clone(), advice::recommendation(list)];
    Table::new(
        "Recommendations",
        &["list", "least total time"],
        results.lists.iter().map(row),
    )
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
