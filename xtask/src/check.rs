//! `cargo xtask check`: every solver against a naive oracle, and so against every other.

#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use word_ladder::{
    Bfs, Deadline, Dictionary, DictionaryBuilder, Error, Moves, SolverEntry, SolverOptions,
    WordGraph,
};
use word_ladder_conformance::{Exam, Failure, or_else};
use word_ladder_lists::{ListArgs, printable};

use crate::corpus::{self, Design, List};
use crate::solvers;

/// The oracle is slow and large, and where moves change the length it indexes every length at once.
/// So there a list is cut to this many of its shortest words, which hold most of its links.
const MOST_WORDS_OF_MIXED_LENGTHS: usize = 150_000;
/// So many of the built-in list's shortest words are checked under every set of moves.
const WORDS_UNDER_EVERY_SET: usize = 3_000;

#[derive(clap::Args)]
#[command(mut_args(corpus::list_options_need_dict))]
pub(crate) struct Args {
    /// Check on this list or saved index instead of the bundled and generated ones (repeatable)
    #[arg(long, value_name = "FILE")]
    dict: Vec<PathBuf>,
    /// Check only this solver (repeatable)
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    solver: Vec<String>,
    /// Leave out the large lists
    #[arg(long, conflicts_with = "dict")]
    quick: bool,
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
        solvers: solvers::named("solver", solvers::all(), &args.solver, |own| own.name())?,
        seed: args.seed,
        budget: Duration::from_secs(args.seconds.into()),
        out: io::stdout(),
        wrong: Vec::new(),
    };
    let moves = args.list_options.moves;
    if args.dict.is_empty() {
        checker.conformance()?;
        let built_in = word_ladder_lists::built_in();
        let sets = moves.map_or(Moves::sets().collect(), |moves| vec![moves]);
        let task =
            |moves| Task::shortest_words("built-in", &built_in, moves, WORDS_UNDER_EVERY_SET);
        checker.run(&sets.into_iter().map(task).collect::<Result<Vec<_>>>()?)?;
    }
    for list in args.lists() {
        if !checker.solvers.is_empty() {
            checker.run(&Task::for_list(&list, moves)?)?;
        }
    }
    checker.verdict()
}

impl Args {
    /// The generated lists are as dense as the benchmark's, but small enough for the oracle. The
    /// smallest is one that every solver can finish.
    fn lists(&self) -> Vec<List> {
        if !self.dict.is_empty() {
            return corpus::from_files(&self.dict, &self.list_options);
        }
        let mut lists = vec![List::random("dna-4k", Design::new(4, 7, 4_000), self.seed)];
        if !self.quick {
            lists.extend(corpus::english());
            lists.extend([
                List::random("dense-90k", Design::new(16, 5, 90_000), self.seed),
                List::random("dna-60k", Design::new(4, 9, 60_000), self.seed),
            ]);
        }
        lists
    }
}

/// One list under one set of moves.
struct Task {
    name: String,
    graph: WordGraph,
}

impl Task {
    /// A list under `moves`. With none, under its own, and under edit moves if its own are `change`.
    fn for_list(list: &List, moves: Option<Moves>) -> Result<Vec<Self>> {
        let (name, loaded) = (printable(list.name()), list.load()?);
        let dictionary = loaded.dictionary();
        let mut sets = vec![moves.unwrap_or(loaded.moves())];
        // Words of one length make the same graph under both.
        if moves.is_none() && sets == [Moves::CHANGE] && dictionary.lengths().count() > 1 {
            sets.push(Moves::EDIT);
        }
        let task = |moves: Moves| {
            if !moves.keeps_length() && dictionary.len() > MOST_WORDS_OF_MIXED_LENGTHS {
                return Self::shortest_words(&name, dictionary, moves, MOST_WORDS_OF_MIXED_LENGTHS);
            }
            let graph = if moves == loaded.moves() {
                loaded.clone()
            } else {
                list.graph(dictionary.clone(), moves)
            };
            let name = name.to_string();
            Ok(Self { name, graph })
        };
        sets.into_iter().map(task).collect()
    }

    fn shortest_words(name: &str, whole: &Dictionary, moves: Moves, count: usize) -> Result<Self> {
        let mut builder = DictionaryBuilder::with_rules(whole.rules().clone());
        let mut shortest = whole.words().take(count);
        shortest.try_for_each(|word| builder.push(&word))?;
        let graph = WordGraph::builder(builder.build()?).moves(moves);
        Ok(Self {
            name: format!("the shortest words of {name}"),
            graph: graph.build(),
        })
    }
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
            let create = |graph: &WordGraph| match entry.create(graph, &SolverOptions::default()) {
                solver if entry.is_specialised() => or_else(solver, Box::new(Bfs::new(graph))),
                solver => solver,
            };
            word_ladder_conformance::check_with_seed(seed, create).map(|()| "right".to_owned())
        })
    }

    /// Stops once every solver has failed.
    fn run(&mut self, tasks: &[Task]) -> Result<()> {
        // The oracle takes most of the time, and one thread for each task.
        for batch in tasks.chunks(rayon::current_num_threads()) {
            if self.solvers.is_empty() {
                break;
            }
            let seed = self.seed;
            let draw = |task: &Task| Exam::new(&task.name, &task.graph, seed);
            let exams: Vec<Exam> = batch.par_iter().map(draw).collect();
            for (task, exam) in batch.iter().zip(&exams) {
                self.examine(task, exam)?;
            }
        }
        Ok(())
    }

    fn examine(&mut self, Task { name, graph }: &Task, exam: &Exam) -> Result<()> {
        let (moves, words) = (graph.moves(), graph.dictionary().len());
        writeln!(self.out, "{name}, {moves} moves: {words} words")?;
        // Built here, so that it comes out of no solver's time.
        graph
            .layers()
            .with_context(|| format!("cannot build the graph of {name}"))?;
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
