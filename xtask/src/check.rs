//! `cargo xtask check`: every solver against a naive oracle, and so against every other.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use word_ladder::{Dictionary, DictionaryBuilder, Moves, WordGraph};
use word_ladder_benches::check::{self, Check, Score};
use word_ladder_benches::protocol::{self, Stop};
use word_ladder_benches::{Design, Entry};
use word_ladder_conformance::Exam;
use word_ladder_lists::{ListArgs, printable};

use crate::candidate::Candidate;
use crate::corpus::{self, List};
use crate::program::Server;
use crate::solvers::named;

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
    /// Also check the solvers of this program, built from your own crate (repeatable)
    #[arg(long, value_name = "PROGRAM")]
    with: Vec<PathBuf>,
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
    let published = word_ladder::solvers().iter().map(|&own| Entry::from(own));
    let solvers = Candidate::all(published.collect(), &args.with)?;
    let solvers = named("solver", solvers, &args.solver, Candidate::name)?;
    let time = Duration::from_secs(args.seconds.into());
    let mut checker = Checker::new(solvers, args.seed, time, io::stdout());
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
    solvers: Vec<Candidate>,
    seed: u64,
    /// For each solver on each list.
    time: Duration,
    out: W,
    wrong: Vec<String>,
    /// Those who have run out of time on a list...
    slow: BTreeSet<String>,
    /// ...and those who have finished a search on one.
    searched: BTreeSet<String>,
}

impl<W: Write> Checker<W> {
    fn new(solvers: Vec<Candidate>, seed: u64, time: Duration, out: W) -> Self {
        Self {
            solvers,
            seed,
            time,
            out,
            wrong: Vec::new(),
            slow: BTreeSet::new(),
            searched: BTreeSet::new(),
        }
    }

    fn conformance(&mut self) -> Result<()> {
        writeln!(self.out, "named cases and small seeded lists")?;
        self.each_solver(None)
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

    fn examine(&mut self, task: &Task, exam: &Exam) -> Result<()> {
        let Task { name, graph } = task;
        let (moves, words) = (graph.moves(), graph.dictionary().len());
        writeln!(self.out, "{name}, {moves} moves: {words} words")?;
        // Built here, so that it comes out of no solver's time.
        (graph.layers()).with_context(|| format!("cannot build the graph of {name}"))?;
        let queries = exam.lengths().len();
        let unconnected = exam.lengths().filter(|&length| length == 0).count();
        let longest = exam.lengths().max().unwrap_or(0);
        writeln!(
            self.out,
            "  {queries} queries, {unconnected} with no ladder, the longest of {longest} words"
        )?;

        self.each_solver(Some((task, exam)))
    }

    /// Prints a line for each solver. One that fails is left out from then on.
    fn each_solver(&mut self, exam: Option<(&Task, &Exam)>) -> Result<()> {
        for solver in std::mem::take(&mut self.solvers) {
            let name = printable(solver.name()).into_owned();
            let Score { right, stopped_by } = match self.score(&solver, exam)? {
                Ok(score) => score,
                Err(failure) => {
                    writeln!(
                        self.out,
                        "  {name:<14} WRONG: {}",
                        failure.replace('\n', "\n  ")
                    )?;
                    self.wrong.push(name);
                    continue;
                }
            };
            let summary = match stopped_by {
                None if exam.is_none() => "right".to_owned(),
                None => format!("{right} right"),
                Some(Stop::TimedOut) => {
                    self.slow.insert(name.clone());
                    format!("{right} right, then out of time (--seconds gives more)")
                }
                Some(limit) => format!("{right} right, then {limit}"),
            };
            writeln!(self.out, "  {name:<14} {summary}")?;
            // `Driver` settles shorter ladders and missing ones, however slow the strategy is.
            let has_searched =
                exam.is_some_and(|(_, exam)| exam.lengths().take(right).any(|length| length > 2));
            self.searched.extend(has_searched.then_some(name));
            self.solvers.push(solver);
        }
        Ok(())
    }

    /// In an exam, or else in the conformance checks. The inner error describes a wrong answer.
    fn score(
        &self,
        solver: &Candidate,
        exam: Option<(&Task, &Exam)>,
    ) -> Result<Result<Score, String>> {
        let score = match (solver, exam) {
            (Candidate::Here(entry), None) => check::conformance(entry, self.seed),
            (Candidate::Here(entry), Some((task, exam))) => {
                check::examine(entry, exam, &task.graph, self.time)
            }
            (Candidate::Served(profile, program), _) => {
                let sent = |task: &Task| {
                    (
                        task.name.clone(),
                        protocol::List::of(&task.graph),
                        self.time,
                    )
                };
                let check = Check {
                    solver: profile.name.clone(),
                    seed: self.seed,
                    exam: exam.map(|(task, _)| sent(task)),
                };
                let reply = Server::start(program)?.0.ask(&check, Duration::MAX);
                return reply.with_context(|| format!("cannot check {:?}", profile.name));
            }
        };
        Ok(score.map_err(|failure| failure.to_string()))
    }

    fn verdict(&mut self) -> Result<()> {
        let (wrong, seed) = (self.wrong.join(", "), self.seed);
        ensure!(
            wrong.is_empty(),
            "wrong answers from {wrong}; `--seed {seed}` repeats them"
        );
        let untested = Vec::from_iter(self.slow.difference(&self.searched).cloned()).join(", ");
        ensure!(
            untested.is_empty(),
            "not passed: {untested} ran out of time before any search ended; --seconds gives more"
        );
        let passed = "every answer given agrees with the oracle";
        Ok(writeln!(self.out, "{passed} (seed {seed})")?)
    }
}
