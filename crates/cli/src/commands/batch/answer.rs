//! Turns one pair into one row of output.

use std::io::{self, Write};

use word_ladder::{Ladder, Query, Solver};
use word_ladder_requests::{Engine, RequestError, SolveOptions};

use crate::args::Timeout;
use crate::output::json::BareSolution;
use crate::output::text::{self, Pen, Size};
use crate::stream::{Answerer, Rows};

/// Which ladder a pair gets.
pub(super) enum Method {
    Solver(Box<dyn Solver>),
    /// The one that `solve` gives with these options.
    Commonest(SolveOptions),
}

/// What one thread needs to answer pairs.
pub(super) struct PairAnswerer {
    pub(super) method: Method,
    pub(super) engine: Engine,
    pub(super) timeout: Timeout,
    pub(super) pen: Pen,
}

impl Answerer<Query> for PairAnswerer {
    fn answer(&mut self, line: u64, query: Query, rows: &mut Rows) -> io::Result<()> {
        let query = query.with_deadline(self.timeout.starting_now());
        let dictionary = self.engine.graph().dictionary();
        let ends = [query.start(), query.end()].map(|word| dictionary.normalise(word));
        let [start, end] = &ends;
        let as_text = |out: &mut Vec<u8>, ladder: &Option<Ladder>| match ladder {
            None => text::no_ladder(out, start, end, ""),
            Some(ladder) => {
                self.pen.row(out, ladder)?;
                writeln!(out, " ({})", Size::of(ladder))
            }
        };
        let answered = match &mut self.method {
            Method::Solver(solver) => {
                let found = solver.solve(&query).map_err(RequestError::of_solver);
                found.map(|ladder| {
                    let solution = BareSolution::new(start, end, ladder.as_ref());
                    rows.push(&solution, |out| as_text(out, &ladder))
                })
            }
            Method::Commonest(options) => {
                let found = (self.engine).solve(
                    query.start(),
                    query.end(),
                    options,
                    query.deadline().clone(),
                );
                found.map(|solution| rows.push(&solution, |out| as_text(out, &solution.ladder)))
            }
        };
        match answered {
            Ok(written) => written?,
            Err(error) => return rows.reject(line, &error.to_string()),
        }
        if let Some(word) = ends.iter().find(|word| !dictionary.contains(word)) {
            rows.tally.unlisted.record(line, word);
        }
        Ok(())
    }
}
