//! The commands. Each has a module with its arguments, its help and its output.

mod all;
mod batch;
mod check;
mod completions;
mod export;
mod hint;
mod longest;
mod puzzle;
mod solve;
mod stats;

use anyhow::Result;
use clap::{Parser, Subcommand};
use word_ladder::{Query, WordGraph};
use word_ladder_explore::ShortestLadders;

use crate::args::{Common, Terms};
use crate::load;
use crate::output::{Progress, Stdout};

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
    /// Judge a player's ladder
    Check(check::Args),
    /// Make puzzles: pairs of words a given number of steps apart
    Puzzle(puzzle::Args),
    /// Find the two words farthest apart
    Longest(longest::Args),
    /// Write the word graph for Graphviz or other graph tools
    Export(export::Args),
    /// Write a completion script for a shell
    Completions(completions::Args),
}

impl Cli {
    pub(crate) fn run(self, out: &mut Stdout) -> Result<Outcome> {
        match self.command {
            Command::Solve(args) => solve::run(&args, out),
            Command::Batch(args) => batch::run(&args, out),
            Command::Stats(args) => stats::run(&args, out),
            Command::All(args) => all::run(&args, out),
            Command::Hint(args) => hint::run(&args, out),
            Command::Check(args) => check::run(&args, out),
            Command::Puzzle(args) => puzzle::run(&args, out),
            Command::Longest(args) => longest::run(&args, out),
            Command::Export(args) => export::run(&args, out),
            Command::Completions(args) => completions::run(&args, out),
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

/// What was found between two ends, which are normalised.
struct Between<T> {
    start: String,
    end: String,
    found: Option<T>,
}

impl<T> Between<T> {
    fn new(graph: &WordGraph, query: &Query, found: Option<T>) -> Self {
        let normalise = |word| graph.dictionary().normalise(word).into_owned();
        Self {
            start: normalise(query.start()),
            end: normalise(query.end()),
            found,
        }
    }
}

/// The search behind `solve`, `all` and `hint`.
fn shortest_ladders(
    start: &str,
    end: &str,
    terms: &Terms,
    common: &Common,
) -> Result<Between<ShortestLadders>> {
    let query = terms.query(start, end);
    let graph = load::graph_for(common, &query)?;
    load::link(&graph, &query)?;
    let query = query.with_deadline(common.timeout().starting_now());
    let search = || ShortestLadders::avoiding(&graph, &query, &terms.avoid);
    let found = Progress::during("Searching", search)?;
    Ok(Between::new(&graph, &query, found))
}
