//! The workspace's development tasks, run as `cargo xtask TASK`.

mod bench;
mod candidate;
mod check;
mod compare;
mod corpus;
mod data;
mod program;
mod report;
mod results;
mod solvers;
mod web;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

/// Cross-checks and benchmarks the word-ladder solvers.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check every solver against a naive oracle
    Check(Box<check::Args>),
    /// Time the solvers, verifying every answer
    Bench(Box<bench::Args>),
    /// Set two benchmark results side by side and mark changes beyond the noise
    Compare(compare::Args),
    /// Remake the committed word lists from their sources
    Data(data::Args),
    /// Redraw the report of a benchmark result, or copy its figures into the docs
    Report(report::Args),
    /// Build the npm package and the site, and serve the site on localhost
    Web(web::Args),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Bench(args) => bench::run(*args),
        Task::Check(args) => check::run(*args),
        Task::Compare(args) => compare::run(args),
        Task::Data(args) => data::run(args),
        Task::Report(args) => report::run(args),
        Task::Web(args) => web::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// The folder that holds the workspace's manifest.
fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("xtask lies inside the workspace")
}
