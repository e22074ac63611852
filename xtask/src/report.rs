//! Presents a benchmark run: as one HTML page, and as the figures in the documentation.

mod charts;
mod docs;
mod markdown;
mod page;
mod plot;
mod searches;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::results::{Results, tables};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A result file of `cargo xtask bench`; the report goes beside it, as report.html
    #[arg(value_name = "RESULT.json")]
    results: PathBuf,
    /// Also print every table
    #[arg(long)]
    tables: bool,
    /// Also record the run as docs/results.json, and regenerate the figures in the README and the
    /// manual
    #[arg(long)]
    docs: bool,
    /// A further run to show on the performance page, such as one with more time for an index
    #[arg(long, value_name = "RESULT.json", requires = "docs")]
    further: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let results = Results::read(&args.results)?;
    let report = args.results.with_file_name("report.html");
    write_html(&results, &report)?;
    if args.tables {
        (tables::all(&results).iter()).try_for_each(|table| write!(io::stdout(), "{table}"))?;
    }
    println!("wrote {report:?}");
    if args.docs {
        let further = args.further.as_deref().map(Results::read).transpose()?;
        docs::update(&results, further.as_ref(), crate::workspace_root())?;
    }
    Ok(())
}

/// Writes a page that needs no other file, no script and no network.
pub(crate) fn write_html(results: &Results, path: &Path) -> Result<()> {
    let page = page::render(results);
    fs::write(path, page).with_context(|| format!("cannot write the report to {path:?}"))
}
