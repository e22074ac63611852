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
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::results::{Results, tables};
pub(crate) use page::html;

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
}

pub(crate) fn run(args: Args) -> Result<()> {
    let results = Results::read(&args.results)?;
    let report = args.results.with_file_name("report.html");
    fs::write(&report, html(&results)).with_context(|| format!("cannot write {report:?}"))?;
    if args.tables {
        (tables::all(&results).iter()).try_for_each(|table| write!(io::stdout(), "{table}"))?;
    }
    println!("wrote {report:?}");
    if args.docs {
        docs::update(&results, crate::workspace_root())?;
    }
    Ok(())
}
