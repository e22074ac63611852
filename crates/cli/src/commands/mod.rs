//! The commands. Each has a module with its arguments, its help and its output.

mod all;
mod batch;
mod check;
mod completions;
mod export;
mod from;
mod hint;
mod index;
mod licences;
mod longest;
mod puzzle;
mod solve;
mod stats;

use anyhow::Result;
use clap::{Parser, Subcommand};
use word_ladder::Deadline;
use word_ladder_requests::{Engine, RequestError};

use crate::args::Common;
use crate::output::{Progress, Stdout};

const MEASURING: &str = "Measuring the distances";

const EXAMPLES: &str = "\
Examples:
  word-ladder solve cold warm
  word-ladder solve cat mouse --moves edit
  word-ladder puzzle --letters 4 --steps 5 --unique
  word-ladder batch pairs.txt --dict words.txt --json

Options follow the command; `word-ladder COMMAND --help` lists them.
Exit status: 0 an answer; 1 no ladder, an invalid ladder or no such puzzle; 2 an error.";

/// Turns one word into another, a letter at a time
#[derive(Parser)]
#[command(name = "word-ladder", version, max_term_width = 100, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Find one shortest ladder, of the commonest words
    Solve(solve::Args),
    /// Solve many pairs, one a line, on all threads
    Batch(batch::Args),
    /// Count the list's words, links and components
    Stats(stats::Args),
    /// Count every shortest ladder, and list or draw them
    All(all::Args),
    /// Show every next word that keeps a ladder shortest
    Hint(hint::Args),
    /// List the words that can be reached from one, nearest first
    From(from::Args),
    /// Judge a player's ladder
    Check(check::Args),
    /// Make puzzles: pairs of words a given number of steps apart
    Puzzle(puzzle::Args),
    /// Find the two words farthest apart
    Longest(longest::Args),
    /// Write the word graph for graph tools, or a table of its words
    Export(export::Args),
    /// Save a list with its links, so that it opens at once
    Index(index::Args),
    /// Write a completion script for a shell
    Completions(completions::Args),
    /// Show the licences of this program and of its built-in list
    #[command(alias = "licenses")]
    Licences,
}

impl Cli {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<Outcome> {
        match self.command {
            Command::Solve(args) => solve::run(&args, out),
            Command::Batch(args) => batch::run(&args, out),
            Command::Stats(args) => stats::run(&args, out),
            Command::All(args) => all::run(&args, out),
            Command::Hint(args) => hint::run(&args, out),
            Command::From(args) => from::run(&args, out),
            Command::Check(args) => check::run(&args, out),
            Command::Puzzle(args) => puzzle::run(&args, out),
            Command::Longest(args) => longest::run(&args, out),
            Command::Export(args) => export::run(&args, out),
            Command::Index(args) => index::run(&args, out),
            Command::Completions(args) => completions::run(&args, out),
            Command::Licences => licences::run(out),
        }
    }
}

/// How a command ended, short of an error.
pub(crate) enum Outcome {
    Answer,
    /// No ladder, an invalid ladder, or no such puzzle.
    None,
}

impl Outcome {
    fn answered(found: bool) -> Self {
        if found { Self::Answer } else { Self::None }
    }
}

/// Runs the finder's `search`, with its progress on show.
fn search<T>(
    engine: &Engine,
    common: &Common,
    search: impl FnOnce(&Engine, Deadline) -> Result<T, RequestError>,
) -> Result<T> {
    let progress = Progress::start("Searching");
    let engine = engine.clone().on_progress(progress.exact_search());
    Ok(search(&engine, common.timeout().starting_now())?)
}
