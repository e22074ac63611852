//! The options that several commands share.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Args, ValueHint, value_parser};
use word_ladder::{Deadline, MAX_LETTERS, Query, SolverEntry, SolverOptions, find_solver, solvers};
use word_ladder_lists::ListArgs;

const MAX_THREADS: u64 = 1024;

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

    /// How many threads to use; the output is the same for any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = between(1, MAX_THREADS))]
    threads: Option<usize>,

    /// The word list; - is standard input [default: built-in English]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Word list")]
    pub(crate) dict: Option<PathBuf>,

    #[command(flatten)]
    pub(crate) list: ListArgs,
}

impl Common {
    pub(crate) fn start_threads(&self) -> Result<()> {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or_else(cores))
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
    pub(crate) fn starting_now(self) -> Deadline {
        self.0.map_or(Deadline::NONE, Deadline::after)
    }
}

/// The terms on which `solve`, `all` and `hint` join two words.
#[derive(Args)]
#[command(about = None)]
pub(crate) struct Terms {
    /// An end word that is not in the list means no ladder, as on LeetCode
    #[arg(long)]
    require_end: bool,

    /// Words that may not stand between the ends
    #[arg(long, value_name = "WORD,WORD", value_delimiter = ',', value_parser = trimmed)]
    pub(crate) avoid: Vec<String>,
}

impl Terms {
    pub(crate) fn query(&self, start: &str, end: &str) -> Query {
        Query::new(start, end).require_end(self.require_end)
    }
}

#[derive(Args)]
#[command(about = None)]
pub(crate) struct SolverSettings {
    /// The most memory for hub labels, in MiB [default: 1024]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32))]
    label_budget: Option<u32>,
}

impl SolverSettings {
    pub(crate) fn options(&self) -> SolverOptions {
        let options = SolverOptions::default();
        match self.label_budget {
            Some(mebibytes) => options.label_budget(u64::from(mebibytes) << 20),
            None => options,
        }
    }
}

/// Parses the name of any solver in the registry.
pub(crate) fn solver() -> impl TypedValueParser<Value = &'static SolverEntry> {
    let describe = |entry: &SolverEntry| PossibleValue::new(entry.name()).help(entry.summary());
    PossibleValuesParser::new(solvers().iter().map(describe))
        .try_map(|name| find_solver(&name).ok_or("there is no such solver"))
}

/// Parses a word length.
pub(crate) fn letters() -> RangedU64ValueParser<usize> {
    between(1, MAX_LETTERS as u64)
}

fn between(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds, such as 10 or 0.5")
}

/// Parses a word without the spaces around it, as a list's words are read.
pub(crate) fn trimmed(word: &str) -> Result<String, std::convert::Infallible> {
    Ok(word.trim().to_owned())
}
