//! `cargo xtask compare`: two result files side by side.

use std::path::PathBuf;

use anyhow::Result;

use crate::results::Results;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The earlier run's results.json
    old: PathBuf,
    /// The later run's results.json
    new: PathBuf,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let (old, new) = (Results::read(&args.old)?, Results::read(&args.new)?);
    println!("old: {}\nnew: {}", old.run.started, new.run.started);
    Ok(())
}
