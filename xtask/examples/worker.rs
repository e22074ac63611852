//! The timed half of `cargo xtask bench --against`, which builds this file against both commits.
//! So it may use only what the first release of `word-ladder` had.
//!
//! The arguments are a file of words, one a line, and `change` or `edit`. A request is a line of
//! fields between tabs. Its reply is one too: the seconds and then the answers, or `error` and why.

use std::io::{self, BufRead};
use std::time::{Duration, Instant};

use word_ladder::{Deadline, Dictionary, Moves, Parallel, Query, Solver, WordGraph};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

struct Worker {
    graph: WordGraph,
    solver: Option<Box<dyn Solver>>,
    sweeper: Parallel,
    distances: Vec<u32>,
}

impl Worker {
    fn answer(&mut self, request: &[&str]) -> Result<(Duration, Vec<String>)> {
        match request {
            // Links the words again, and counts the links.
            ["build"] => {
                let graph = unbuilt(self.graph.dictionary().clone(), self.graph.moves());
                let (layers, time) = timed(|| graph.layers());
                let links: u64 = layers?.iter().map(|layer| layer.links()).sum();
                Ok((time, vec![links.to_string()]))
            }
            // Makes a new solver, and its index for these pairs.
            ["prepare", name, allowed, ends @ ..] => {
                let entry = word_ladder::find_solver(name).ok_or("it has no such solver")?;
                let solver = (self.solver).insert(entry.create(&self.graph, &Default::default()));
                let queries = queries(allowed, ends)?;
                let (prepared, time) = timed(|| solver.prepare(&queries));
                prepared?;
                Ok((time, Vec::new()))
            }
            // Gives each pair's ladder, with spaces between its words.
            ["solve", allowed, ends @ ..] => {
                let solver = self.solver.as_mut().ok_or("no solver is prepared")?;
                let queries = queries(allowed, ends)?;
                let (found, time) =
                    timed(|| Vec::from_iter(queries.iter().map(|q| solver.solve(q))));
                let mut ladders = Vec::new();
                for ladder in found {
                    ladders.push(Vec::from_iter(ladder?.iter().flat_map(|l| l.words())).join(" "));
                }
                Ok((time, ladders))
            }
            // Finds every distance from each word, and gives their sum.
            ["sweep", words @ ..] => {
                let (mut time, mut sums) = (Duration::ZERO, Vec::new());
                for word in words {
                    let layer = self.graph.layer(word.chars().count())?;
                    let start = layer.find(word).ok_or("the word is not listed")?;
                    time += timed(|| self.sweeper.distances(layer, start, &mut self.distances)).1;
                    let sum: u64 = self.distances.iter().map(|&steps| u64::from(steps)).sum();
                    sums.push(sum.to_string());
                }
                Ok((time, sums))
            }
            _ => Err("unknown request".into()),
        }
    }
}

fn unbuilt(dictionary: Dictionary, moves: Moves) -> WordGraph {
    WordGraph::builder(dictionary).moves(moves).build()
}

/// Pairs that share a deadline, `seconds` from now.
fn queries(seconds: &str, ends: &[&str]) -> Result<Vec<Query>> {
    let deadline = Deadline::after(Duration::from_secs_f64(seconds.parse()?));
    let query = |ends: &[&str]| Query::new(ends[0], ends[1]).with_deadline(deadline.clone());
    Ok(ends.chunks_exact(2).map(query).collect())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (std::hint::black_box(work()), started.elapsed())
}

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [file, moves] = &arguments[..] else {
        return Err("`cargo xtask bench --against REF` runs this program".into());
    };
    let moves = if moves == "edit" {
        Moves::EDIT
    } else {
        Moves::CHANGE
    };
    let dictionary =
        Dictionary::from_words(Vec::from_iter(std::fs::read_to_string(file)?.lines()))?;
    let graph = unbuilt(dictionary, moves);
    graph.layers()?;
    let mut worker = Worker {
        sweeper: Parallel::new(&graph),
        graph,
        solver: None,
        distances: Vec::new(),
    };
    println!("0");
    for line in io::stdin().lock().lines() {
        let (first, rest) = match worker.answer(&Vec::from_iter(line?.split('\t'))) {
            Ok((time, answers)) => (time.as_secs_f64().to_string(), answers),
            Err(error) => ("error".to_owned(), vec![error.to_string()]),
        };
        println!("{}", [vec![first], rest].concat().join("\t"));
    }
    Ok(())
}
