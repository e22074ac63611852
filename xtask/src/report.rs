//! Presents a benchmark run: as one HTML page, and as the figures in the documentation.

mod advice;
mod charts;
mod docs;
mod markdown;
mod page;
mod plot;
mod searches;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::results::Results;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A result file of `cargo xtask bench`; the report goes beside it, as report.html
    #[arg(value_name = "RESULT.json")]
    results: PathBuf,
    /// Also record the run as docs/results.json, and regenerate the tables and the chart in
    /// README.md and docs/performance.md
    #[arg(long)]
    docs: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let results = Results::read(&args.results)?;
    let report = args.results.with_file_name("report.html");
    write_html(&results, &report)?;
    println!("wrote {report:?}");
    if args.docs {
        docs::update(&results, crate::workspace_root())?;
    }
    Ok(())
}

/// Writes a page that needs no other file, no script and no network.
pub(crate) fn write_html(results: &Results, path: &Path) -> Result<()> {
    let page = page::render(results)?;
    fs::write(path, page).with_context(|| format!("cannot write the report to {path:?}"))
}
