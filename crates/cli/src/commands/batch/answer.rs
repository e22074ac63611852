//! Turns one line of input into one row of output.

use std::io::{self, Write};

use serde::Serialize;
use word_ladder::{Dictionary, Query, Solver};
use word_ladder_lists::printable;

use crate::args::Timeout;
use crate::failure;
use crate::output::json::{self, Solution};
use crate::output::text::{self, Pen, Size};

/// Rows of output, and what is to be said about them at the end.
#[derive(Default)]
pub(super) struct Rows {
    pub(super) text: Vec<u8>,
    pub(super) tally: Tally,
}

#[derive(Default)]
pub(super) struct Tally {
    pub(super) rows: u64,
    pub(super) unlisted: Occurrences,
    pub(super) errors: Occurrences,
}

impl Tally {
    pub(super) fn add(&mut self, later: Self) {
        self.rows += later.rows;
        self.unlisted.add(later.unlisted);
        self.errors.add(later.errors);
    }
}

/// How often something happened, with the line and the detail of the first time.
#[derive(Default)]
pub(super) struct Occurrences {
    pub(super) count: usize,
    pub(super) first: Option<(u64, String)>,
}

impl Occurrences {
    fn record(&mut self, line: u64, detail: &str) {
        self.count += 1;
        self.first.get_or_insert_with(|| (line, detail.to_owned()));
    }

    fn add(&mut self, later: Self) {
        self.count += later.count;
        self.first = self.first.take().or(later.first);
    }
}

#[derive(Serialize)]
struct BadLine<'a> {
    line: u64,
    error: &'a str,
}

/// What one thread needs to answer pairs.
pub(super) struct Answerer {
    pub(super) solver: Box<dyn Solver>,
    pub(super) dictionary: Dictionary,
    pub(super) timeout: Timeout,
    /// `None` for JSON.
    pub(super) pen: Option<Pen>,
}

impl Answerer {
    pub(super) fn answer(&mut self, line: u64, query: Query, rows: &mut Rows) -> io::Result<()> {
        let query = query.with_deadline(self.timeout.starting_now());
        let ladder = match self.solver.solve(&query) {
            Ok(ladder) => ladder,
            Err(error) => return self.reject(line, &failure::with_mend(&error), rows),
        };
        let Rows { text: out, tally } = rows;
        tally.rows += 1;
        let ends = [query.start(), query.end()].map(|word| self.dictionary.normalise(word));
        if let Some(word) = ends.iter().find(|word| !self.dictionary.contains(word)) {
            tally.unlisted.record(line, word);
        }
        let [start, end] = &ends;
        match (self.pen, ladder.as_ref()) {
            (None, ladder) => json::write_line(out, &Solution::new(start, end, ladder)),
            (Some(_), None) => text::no_ladder(out, start, end),
            (Some(pen), Some(ladder)) => {
                pen.row(out, ladder)?;
                writeln!(out, " ({})", Size::of(ladder))
            }
        }
    }

    /// A bad line gets a row too, so that a program waiting for its answer does not hang.
    pub(super) fn reject(&self, line: u64, error: &str, rows: &mut Rows) -> io::Result<()> {
        rows.tally.rows += 1;
        rows.tally.errors.record(line, error);
        match self.pen {
            None => json::write_line(&mut rows.text, &BadLine { line, error }),
            Some(_) => writeln!(rows.text, "error on line {line}: {}", printable(error)),
        }
    }
}
