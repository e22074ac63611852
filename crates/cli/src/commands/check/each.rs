//! `check --each`: a verdict for every line.

use std::io;
use std::path::Path;

use anyhow::Result;
use word_ladder_requests::{CheckOptions, Engine, Note};

use super::ladder::{ends, without_json, write_verdict};
use super::lines::Lines;
use crate::args::{Common, Timeout};
use crate::commands::Outcome;
use crate::load::{self, Wanted};
use crate::output::{Progress, Stdout};
use crate::stream::{self, Answerer, InputFile, Rows};

struct Judge {
    engine: Engine,
    options: CheckOptions,
    timeout: Timeout,
}

impl Answerer<String> for Judge {
    fn answer(&mut self, line: u64, text: String, rows: &mut Rows) -> io::Result<()> {
        let Self {
            engine,
            options,
            timeout,
        } = self;
        let text = without_json(text);
        // Linking is no part of the time limit.
        if timeout.is_set()
            && let Some(query) = ends(&text, options, engine.graph().dictionary())
        {
            engine.prepare(&query, None);
        }
        let verdict = match engine.check(&[text], options, timeout.starting_now()) {
            Ok(verdict) => verdict,
            Err(error) => return rows.reject(line, &error.to_string()),
        };
        rows.tally.has_invalid_ladder |= !verdict.valid;
        if let Some(Note::Unlisted(word)) = verdict.notes.first() {
            rows.tally.unlisted.record(line, word);
        }
        rows.push(&verdict, |out| write_verdict(out, &verdict, "; "))
    }
}

pub(super) fn run(
    path: &Path,
    options: &CheckOptions,
    common: &Common,
    out: &mut Stdout,
) -> Result<Outcome> {
    let lines = Lines::new(InputFile::open(Some(path), "ladders", common)?);
    let keep = options
        .start
        .as_deref()
        .map_or(Wanted::All, Wanted::LengthOf);
    let engine = Engine::new(load::graph(common, keep)?);
    let judge = || Judge {
        engine: engine.clone(),
        options: options.clone(),
        timeout: common.timeout(),
    };

    // Status 0 says that every ladder is valid, so if the reader leaves, judging goes on until
    // that is known.
    let mut all_valid = true;
    let write = |rows: &Rows| {
        all_valid &= !rows.tally.has_invalid_ladder && rows.tally.errors.count == 0;
        let written = rows.write(out);
        if out.reader_left() && all_valid {
            Ok(())
        } else {
            written
        }
    };
    match stream::run(
        lines,
        |_| (),
        judge,
        common.json,
        Progress::unshown("Judging"),
        write,
    ) {
        Ok(tally) => tally.conclude("ladder")?,
        Err(_) if out.reader_left() && !all_valid => {}
        Err(error) => return Err(error),
    }
    Ok(Outcome::answered(all_valid))
}
