//! Rows of output, and what is to be said about them at the end.

use std::io::{self, Write};

use anyhow::{Result, bail};
use serde::Serialize;
use word_ladder_lists::printable;

use crate::output::text::Counted;
use crate::output::{Stdout, json, note};

/// The rows for some lines, as bytes.
#[derive(Default)]
pub(crate) struct Rows {
    pub(super) text: Vec<u8>,
    pub(super) count: u64,
    pub(crate) tally: Tally,
    as_json: bool,
}

#[derive(Serialize)]
struct BadLine<'a> {
    line: u64,
    error: &'a str,
}

impl Rows {
    pub(super) fn new(as_json: bool) -> Self {
        Self {
            as_json,
            ..Self::default()
        }
    }

    /// Adds a row: `value` as JSON, or else the line that `as_text` writes.
    pub(crate) fn push(
        &mut self,
        value: &impl Serialize,
        as_text: impl FnOnce(&mut Vec<u8>) -> io::Result<()>,
    ) -> io::Result<()> {
        self.count += 1;
        match self.as_json {
            true => json::write_line(&mut self.text, value),
            false => as_text(&mut self.text),
        }
    }

    /// A bad line gets a row too, so that a program waiting for its answer does not hang.
    pub(crate) fn reject(&mut self, line: u64, error: &str) -> io::Result<()> {
        self.tally.errors.record(line, error);
        self.push(&BadLine { line, error }, |out| {
            writeln!(out, "error on line {line}: {}", printable(error))
        })
    }

    /// Flushes, for a program that waits for this answer before it asks again.
    pub(crate) fn write(&self, out: &mut Stdout) -> io::Result<()> {
        out.write_all(&self.text).and_then(|()| out.flush())
    }
}

#[derive(Default)]
pub(crate) struct Tally {
    /// Lines with an end that is not in the list.
    pub(crate) unlisted: Occurrences,
    pub(crate) errors: Occurrences,
    pub(crate) has_invalid_ladder: bool,
}

impl Tally {
    pub(super) fn add(&mut self, later: Self) {
        self.unlisted.add(later.unlisted);
        self.errors.add(later.errors);
        self.has_invalid_ladder |= later.has_invalid_ladder;
    }

    /// Notes the unlisted ends among these `things`, and fails if any line had an error.
    pub(crate) fn conclude(&self, thing: &'static str) -> Result<()> {
        if let Some((line, word)) = &self.unlisted.first {
            note(format_args!(
                "{} with an end that is not in the word list, such as \"{word}\" on line {line}",
                Counted(self.unlisted.count, thing)
            ));
        }
        if let Some((line, error)) = &self.errors.first {
            bail!(
                "{} could not be answered, starting with line {line}: {error}",
                Counted(self.errors.count, "line")
            );
        }
        Ok(())
    }
}

/// How often something happened, with the line and the detail of the first time.
#[derive(Default)]
pub(crate) struct Occurrences {
    pub(crate) count: usize,
    first: Option<(u64, String)>,
}

impl Occurrences {
    pub(crate) fn record(&mut self, line: u64, detail: &str) {
        self.count += 1;
        self.first.get_or_insert_with(|| (line, detail.to_owned()));
    }

    fn add(&mut self, later: Self) {
        self.count += later.count;
        self.first = self.first.take().or(later.first);
    }
}
