//! `cargo xtask check`: every solver against a naive oracle, and so against every other.

#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use word_ladder::{Deadline, Dictionary, Error, Moves, SolverEntry, SolverOptions, WordGraph};
use word_ladder_conformance::{Exam, Failure};
use word_ladder_lists::{ListArgs, printable};

use crate::corpus::{self, List};
use crate::solvers;

/// The oracle is slow and large, and under edit moves it indexes every length at once. So a list
/// longer than this is cut to its shortest words, which hold most of its links.
const MOST_WORDS_UNDER_EDIT: usize = 150_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Check on this list instead of the bundled and generated ones (repeatable)
    #[arg(long, value_name = "FILE")]
    dict: Vec<PathBuf>,
    /// Check only this solver (repeatable)
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    solver: Vec<String>,
    /// Draws the generated lists and the pairs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Time for each solver on each list; a slow one answers fewer queries
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    #[command(flatten, next_help_heading = "Reading --dict files")]
    list_options: ListArgs,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut checker = Checker {
        solvers: solvers::named(&args.solver)?,
        seed: args.seed,
        budget: Duration::from_secs(args.seconds.into()),
        out: io::stdout(),
        wrong: Vec::new(),
    };
    let lists = if args.dict.is_empty() {
        checker.conformance()?;
        standard_lists(args.seed)
    } else {
        corpus::from_files(&args.dict, &args.list_options)
    };
    for list in &lists {
        checker.list(list)?;
    }
    checker.verdict()
}

/// The generated lists are as dense as the benchmark's, but small enough for the oracle. The
/// smallest is one that every solver can finish.
fn standard_lists(seed: u64) -> Vec<List> {
    let mut lists = corpus::bundled();
    lists.push(List::random(
        "dense-90k",
        "abcdefghijklmnop",
        5,
        90_000,
        seed,
    ));
    lists.push(List::random("dna-4k", corpus::DNA, 7, 4_000, seed));
    lists.push(List::random("dna-60k", corpus::DNA, 9, 60_000, seed));
    lists
}

struct Checker<W> {
    /// Those with no wrong answer so far.
    solvers: Vec<SolverEntry>,
    seed: u64,
    budget: Duration,
    out: W,
    wrong: Vec<&'static str>,
}

impl<W: Write> Checker<W> {
    fn conformance(&mut self) -> Result<()> {
        writeln!(self.out, "named cases and small seeded lists")?;
        let seed = self.seed;
        self.each_solver(|entry| {
            let create = |graph: &WordGraph| entry.create(graph, &SolverOptions::default());
            word_ladder_conformance::check_with_seed(seed, create).map(|()| "right".to_owned())
        })
    }

    /// Checks a list under both kinds of move, or under edit moves alone if it asks for those.
    fn list(&mut self, list: &List) -> Result<()> {
        let name = printable(list.name());
        let dictionary = list.load()?;
        if list.moves() == Moves::Change {
            self.graph(&name, &list.graph(dictionary.clone()))?;
        }
        // Words of one length make the same graph under both kinds of move.
        if list.moves() == Moves::Change && dictionary.lengths().count() == 1 {
            return Ok(());
        }
        let (name, dictionary) = if dictionary.len() > MOST_WORDS_UNDER_EDIT {
            let shortest: Vec<String> = dictionary.words().take(MOST_WORDS_UNDER_EDIT).collect();
            (
                format!("the shortest words of {name}"),
                Dictionary::from_words(&shortest)?,
            )
        } else {
            (name.into_owned(), dictionary)
        };
        self.graph(
            &name,
            &WordGraph::builder(dictionary).moves(Moves::Edit).build(),
        )
    }

    fn graph(&mut self, name: &str, graph: &WordGraph) -> Result<()> {
        let moves = if graph.moves() == Moves::Edit {
            "edit"
        } else {
            "change"
        };
        writeln!(
            self.out,
            "{name}, {moves} moves: {} words",
            graph.dictionary().len()
        )?;
        // Built here, so that it comes out of no solver's time.
        graph
            .layers()
            .with_context(|| format!("cannot build the graph of {name}"))?;
        let exam = Exam::new(name, graph, self.seed);
        let queries = exam.lengths().len();
        let unconnected = exam.lengths().filter(|&length| length == 0).count();
        let longest = exam.lengths().max().unwrap_or(0);
        writeln!(
            self.out,
            "  {queries} queries, {unconnected} with no ladder, the longest of {longest} words"
        )?;

        let budget = self.budget;
        self.each_solver(|entry| {
            let mut solver = entry.create(graph, &SolverOptions::default());
            let outcome = exam.run(&mut *solver, Deadline::after(budget))?;
            let rest = match outcome.stopped_by {
                None => String::new(),
                Some(Error::TimedOut) => ", then out of time (--seconds gives more)".to_owned(),
                Some(limit) => format!(", then {limit}"),
            };
            Ok(format!("{} right{rest}", outcome.answered))
        })
    }

    /// Prints a line for each solver. One that fails is left out from then on.
    fn each_solver(&mut self, test: impl Fn(SolverEntry) -> Result<String, Failure>) -> Result<()> {
        for entry in std::mem::take(&mut self.solvers) {
            match test(entry) {
                Ok(summary) => {
                    writeln!(self.out, "  {:<14} {summary}", entry.name())?;
                    self.solvers.push(entry);
                }
                Err(failure) => {
                    let failure = failure.to_string().replace('\n', "\n  ");
                    writeln!(self.out, "  {:<14} WRONG: {failure}", entry.name())?;
                    self.wrong.push(entry.name());
                }
            }
        }
        Ok(())
    }

    fn verdict(&mut self) -> Result<()> {
        let (wrong, seed) = (self.wrong.join(", "), self.seed);
        ensure!(
            wrong.is_empty(),
            "wrong answers from {wrong}; `--seed {seed}` repeats them"
        );
        Ok(writeln!(
            self.out,
            "every answer given agrees with the oracle (seed {seed})"
        )?)
    }
}
