//! The workspace's development tasks, run as `cargo xtask TASK`.

mod compare;
mod results;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

/// Cross-checks and benchmarks the word-ladder solvers.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Set two benchmark results side by side and mark changes beyond the noise
    Compare(compare::Args),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Compare(args) => compare::run(args),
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
