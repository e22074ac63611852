//! The options that several commands share.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueHint, value_parser};
use word_ladder::{Deadline, HubLabels, SolverOptions};
use word_ladder_lists::ListArgs;

const MAX_THREADS: u64 = 1024;
/// More would gain nothing, and the time that idle threads spend looking for work grows with the
/// square of their number.
const THREADS_PER_CORE: usize = 8;

/// What every command that reads a word list takes.
#[derive(Args)]
#[command(about = None, next_display_order = 100)]
pub(crate) struct Common {
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,

    /// Give up on a query after this long [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,

    /// The most threads to use; the output is the same for any number [default: RAYON_NUM_THREADS,
    /// or else all cores]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=MAX_THREADS))]
    threads: Option<usize>,

    /// The word list or saved index; - is standard input [default: built-in English]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Word list")]
    pub(crate) dict: Option<PathBuf>,

    #[command(flatten)]
    pub(crate) list: ListArgs,
}

impl Common {
    pub(crate) fn start_threads(&self) -> Result<()> {
        let from_environment = || env::var("RAYON_NUM_THREADS").ok()?.parse().ok();
        let asked = self.threads.or_else(from_environment);
        let most = || thread::available_parallelism().map_or(1, usize::from) * THREADS_PER_CORE;
        // Given 0, rayon counts the cores.
        rayon::ThreadPoolBuilder::new()
            .num_threads(asked.map_or(0, |threads| threads.min(most())))
            .build_global()
            .context("cannot start the threads; ask for fewer with --threads")
    }

    pub(crate) fn timeout(&self) -> Timeout {
        Timeout(self.timeout)
    }

    pub(crate) fn list_is_stdin(&self) -> bool {
        self.dict.as_deref() == Some(Path::new("-"))
    }
}

/// The time that each query may take.
#[derive(Clone, Copy)]
pub(crate) struct Timeout(Option<Duration>);

impl Timeout {
    pub(crate) fn is_set(self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn starting_now(self) -> Deadline {
        self.0.map_or(Deadline::NONE, Deadline::after)
    }
}

#[derive(Args)]
#[command(about = None)]
pub(crate) struct SolverSettings {
    /// The most memory for the hub labels of each component, in MiB [default: 1024]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32))]
    label_budget: Option<u32>,
}

impl SolverSettings {
    pub(crate) fn options(&self) -> SolverOptions {
        SolverOptions::default().label_budget(self.label_budget())
    }

    pub(crate) fn label_budget(&self) -> u64 {
        let bytes = |mebibytes| u64::from(mebibytes) << 20;
        self.label_budget.map_or(HubLabels::DEFAULT_BUDGET, bytes)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds, such as 10 or 0.5")
}
