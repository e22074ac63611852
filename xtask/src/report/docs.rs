//! Copies a run into the documentation, so that no figure there is typed by hand.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{charts, markdown, plot, searches};
use crate::results::tables::Measure;
use crate::results::{Results, tables};

const PAGES: [&str; 3] = ["README.md", "docs/performance.md", "docs/solvers.md"];
const OPENING: &str = "<!-- generated:";
const CLOSING: &str = "<!-- /generated -->";

/// Nothing is written unless everything could be generated.
pub(super) fn update(results: &Results, root: &Path) -> Result<()> {
    ensure!(results.finished, "that run did not finish");
    let last = results.lists.last().context("that run timed no solver")?;
    let mut files = vec![("docs/results.json", serde_json::to_string(results)? + "\n")];
    let shown = results.lists.iter().find(|list| list.name == "polish");
    let shown = shown.unwrap_or(last);
    let one_list = charts::workload(shown, shown.main_workload());
    for (file, panels, columns) in [
        ("docs/query-time.svg", charts::query_times(results), 2),
        ("docs/one-list.svg", one_list, 2),
        ("docs/density.svg", charts::density(results), 2),
        ("docs/searches.svg", searches::panels(results), 3),
    ] {
        files.extend(plot::sheet(&panels, columns).map(|picture| (file, picture)));
    }
    for page in PAGES {
        let text = fs::read_to_string(root.join(page)).map_err(anyhow::Error::from);
        let filled = text.and_then(|text| fill(&text, |name| block(results, name)));
        let filled = filled.with_context(|| format!("cannot update {page}"))?;
        files.push((page, filled));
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
        let (name, rest) = (rest.split_once(" -->")).context("a marker lacks its ` -->`")?;
        // Running on into the next block would delete the prose between the two.
        let closed = (rest.split_once(CLOSING)).filter(|(old, _)| !old.contains(OPENING));
        (_, page) = closed.with_context(|| format!("block {name:?} has no `{CLOSING}`"))?;
        let new = block(name)?;
        filled += &format!("{before}{OPENING}{name} -->\n\n{}\n\n{CLOSING}", new.trim());
    }
    Ok(filled + page)
}

fn block(results: &Results, name: &str) -> Result<String> {
    Ok(markdown::table(&match name {
        "headline" => tables::headline(results),
        "named" => tables::named(results),
        "machine" => tables::machine(results),
        "winners" => tables::winners(results),
        "lists" => tables::lists(results),
        "queries" => tables::across_lists(results, Measure::Query),
        "set-up" => tables::across_lists(results, Measure::SetUp),
        "expanded" => tables::across_lists(results, Measure::Expanded),
        "memory" => tables::across_lists(results, Measure::Memory),
        "totals" => tables::in_brief(results),
        _ => bail!("no generated block is named {name:?}"),
    }))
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
