//! Holds one contender, and runs the clock and the heap count around its work.

use std::hint::black_box;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use word_ladder::{Deadline, Error, Parallel, Query, Solver, SolverOptions, WordGraph};

use crate::Entry;
use crate::heap::Account;
use crate::protocol::{Answer, Found, Pair, Reply, Request, SetUp, Stop, Turn};

/// Answers [`Request`]s about one list.
#[derive(Debug)]
pub struct Host {
    entries: Vec<Entry>,
    graph: WordGraph,
    contender: Option<Contender>,
}

#[derive(Debug)]
struct Contender {
    solver: Box<dyn Solver>,
    heap: Account,
    length_only: bool,
}

impl Host {
    /// A host that can set up any of `entries` on `graph`.
    pub fn new(entries: Vec<Entry>, graph: &WordGraph) -> Self {
        Self {
            entries,
            graph: graph.clone(),
            contender: None,
        }
    }

    /// Does the work.
    pub fn answer(&mut self, request: &Request) -> Result<Reply, Stop> {
        match request {
            Request::Link(pairs) => self.link(pairs),
            Request::SetUp(set_up) => self.set_up(set_up),
            Request::Turn(turn) => match &mut self.contender {
                Some(contender) => contender.turn(turn),
                None => Err(Stop::Failed("no contender is set up".to_owned())),
            },
            Request::Sweep(words) => self.sweep(words),
        }
    }

    fn link(&self, pairs: &[Pair]) -> Result<Reply, Stop> {
        let (graph, queries) = (unlinked(&self.graph), queries(pairs, &Deadline::NONE));
        let mut heap = Account::default();
        let (linked, seconds) = heap.charge(|| timed(|| graph.prepare(&queries)));
        linked?;
        Ok(reply(seconds, heap, Vec::new()))
    }

    fn set_up(&mut self, set_up: &SetUp) -> Result<Reply, Stop> {
        self.contender = None;
        let entry = (self.entries.iter())
            .find(|entry| entry.profile().name == set_up.name)
            .ok_or_else(|| Stop::Refused("there is no such solver".to_owned()))?;
        let graph = if entry.profile().shares_graph {
            (self.graph).prepare(&queries(&set_up.pairs, &Deadline::NONE))?;
            self.graph.clone()
        } else {
            unlinked(&self.graph)
        };
        let mut options = SolverOptions::default();
        if let Some(bytes) = set_up.label_budget {
            options = options.label_budget(bytes);
        }

        let deadline = Deadline::after(set_up.limit);
        let queries = queries(&set_up.pairs, &deadline);
        let mut heap = Account::default();
        let prepare = || {
            let mut solver = entry.create(&graph, options);
            solver.prepare(&queries).map(|()| solver)
        };
        let (solver, seconds) = heap.charge(|| timed(prepare));
        let contender = self.contender.insert(Contender {
            solver: solver?,
            heap,
            length_only: set_up.length_only,
        });
        let first = contender.ask(&query(&set_up.easiest, &deadline))?;
        Ok(reply(seconds + first.seconds, contender.heap, vec![first]))
    }

    fn sweep(&self, words: &[String]) -> Result<Reply, Stop> {
        let (mut parallel, mut distances) = (Parallel::new(&self.graph), Vec::new());
        let mut answers = Vec::new();
        // The first sweep is done twice, so that it does not pay for the scratch space.
        for word in words.iter().take(1).chain(words) {
            let letters = self.graph.dictionary().rules().letters(word).count();
            let layer = self.graph.layer(letters)?;
            let unlisted = || Stop::Failed(format!("{word:?} is not listed"));
            let start = layer.find(word).ok_or_else(unlisted)?;
            let ((), seconds) = timed(|| parallel.distances(layer, start, &mut distances));
            answers.push(Answer {
                seconds,
                expanded: 0,
                found: Found::Length(distances.iter().copied().map(u64::from).sum()),
            });
        }
        let answers = answers.into_iter().skip(1).collect();
        Ok(reply(0.0, Account::default(), answers))
    }
}

impl Contender {
    fn turn(&mut self, turn: &Turn) -> Result<Reply, Stop> {
        empty_the_caches();
        let warm = Deadline::after(turn.warm_up_time);
        for pair in turn.warm_up.iter().take_while(|_| warm.check().is_ok()) {
            self.ask(&query(pair, &warm))?;
        }
        let (mut answers, mut spent) = (Vec::new(), Duration::ZERO);
        for pair in &turn.pairs {
            let answer = self.ask(&query(pair, &Deadline::after(turn.cut_off)))?;
            spent += Duration::from_secs_f64(answer.seconds);
            answers.push(answer);
            let in_overtime = answers.len() < turn.overtime.pairs && spent < turn.overtime.time;
            if spent > turn.time && !in_overtime {
                break;
            }
        }
        Ok(reply(0.0, self.heap, answers))
    }

    fn ask(&mut self, query: &Query) -> Result<Answer, Error> {
        let solver = &mut self.solver;
        let (found, seconds) = if self.length_only {
            let (length, seconds) = self.heap.charge(|| timed(|| solver.length(query)));
            (length.map(|length| Found::Length(length as u64)), seconds)
        } else {
            let (ladder, seconds) = self.heap.charge(|| timed(|| solver.solve(query)));
            let spelled = ladder.map(|ladder| {
                let found = Found::from(ladder.as_ref());
                self.heap.charge(|| drop(ladder));
                found
            });
            (spelled, seconds)
        };
        Ok(Answer {
            // A coarse clock can read zero, which no ratio survives.
            seconds: seconds.max(1e-9),
            expanded: solver.expanded(),
            found: match found {
                Err(Error::TimedOut) => Found::CutOff,
                found => found?,
            },
        })
    }
}

fn query([start, end]: &Pair, deadline: &Deadline) -> Query {
    Query::new(start, end).with_deadline(deadline.clone())
}

fn queries(pairs: &[Pair], deadline: &Deadline) -> Vec<Query> {
    pairs.iter().map(|pair| query(pair, deadline)).collect()
}

fn reply(seconds: f64, heap: Account, answers: Vec<Answer>) -> Reply {
    Reply {
        seconds,
        held_bytes: heap.held(),
        peak_bytes: heap.peak(),
        answers,
    }
}

/// A graph of the same words and moves, with nothing built.
pub fn unlinked(graph: &WordGraph) -> WordGraph {
    let builder = WordGraph::builder(graph.dictionary().clone()).moves(graph.moves());
    builder.max_links(graph.max_links()).build()
}

/// Runs `work` and gives the seconds it took. What it returns is dropped outside the timer.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    let result = black_box(work());
    (result, started.elapsed().as_secs_f64())
}

/// Reads more than the caches hold, so that no solver finds there what another fetched.
fn empty_the_caches() {
    const BYTES: usize = 64 << 20;
    const CACHE_LINE: usize = 64;
    static BALLAST: LazyLock<Vec<u8>> = LazyLock::new(|| vec![1; BYTES]);
    let lines = black_box(&*BALLAST).iter().step_by(CACHE_LINE);
    black_box(lines.fold(0, |all, byte| all ^ byte));
}
