//! What `cargo xtask check` asks of one solver, in its own process or in the solver's.

use std::error::Error;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use word_ladder::{Bfs, Deadline, SolverOptions, WordGraph};
use word_ladder_conformance::{Exam, Failure, check_with_seed, or_else};

use crate::Entry;
use crate::protocol::{List, Stop};

/// How far a solver got without a wrong answer.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Score {
    /// The queries of an exam that it answered.
    pub right: usize,
    /// What kept it from answering the others.
    pub stopped_by: Option<Stop>,
}

/// Runs the conformance checks. What a specialised solver refuses goes to another.
pub fn conformance(entry: &Entry, seed: u64) -> Result<Score, Failure> {
    let create = |graph: &WordGraph| match entry.create(graph, SolverOptions::default()) {
        solver if entry.solver.is_specialised() => or_else(solver, Box::new(Bfs::new(graph))),
        solver => solver,
    };
    check_with_seed(seed, create).map(|()| Score::default())
}

/// Puts an exam on `graph` to a solver, for at most `time`.
pub fn examine(
    entry: &Entry,
    exam: &Exam,
    graph: &WordGraph,
    time: Duration,
) -> Result<Score, Failure> {
    let mut solver = entry.create(graph, SolverOptions::default());
    let outcome = exam.run(&mut *solver, Deadline::after(time))?;
    Ok(Score {
        right: outcome.answered,
        stopped_by: outcome.stopped_by.map(Stop::from),
    })
}

/// Asks another program for either. It replies with a [`Score`] or with the failure's text.
#[derive(Debug, Serialize, Deserialize)]
pub struct Check {
    /// The solver's name.
    pub solver: String,
    /// Draws the lists and the queries.
    pub seed: u64,
    /// A list's name, the list and the time for its exam; `None` for the conformance checks.
    pub exam: Option<(String, List, Duration)>,
}

impl Check {
    pub(crate) fn run(self, entries: &[Entry]) -> Result<Score, String> {
        let entry = entries.iter().find(|own| own.profile().name == self.solver);
        let run = || -> Result<Score, Box<dyn Error>> {
            let entry = entry.ok_or("there is no such solver")?;
            let Some((name, list, time)) = self.exam else {
                return Ok(conformance(entry, self.seed)?);
            };
            let graph = list.into_graph()?;
            graph.layers()?;
            let exam = Exam::new(&name, &graph, self.seed);
            Ok(examine(entry, &exam, &graph, time)?)
        };
        run().map_err(|failure| failure.to_string())
    }
}
