//! `check`: judges a player's ladder.

use std::io::{self, Read, Write};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use word_ladder::Query;
use word_ladder_explore::{Mistake, Verdict, judge};
use word_ladder_lists::printable;

use super::Outcome;
use crate::args::{self, Common};
use crate::load;
use crate::output::text::{Counted, Size};
use crate::output::{Progress, Stdout, json};

/// Room for a million steps between words of 60 letters.
const MAX_INPUT_MIB: usize = 64;

#[derive(clap::Args)]
#[command(after_help = "\
A ladder is valid if each step is one move and every word after the first is in the list.
Par is the fewest steps between the same two ends.

Examples:
  word-ladder check cold cord card ward warm
  word-ladder check - --json < ladder.txt")]
pub(super) struct Args {
    /// The ladder's words in order, or - to read them from standard input
    #[arg(value_name = "WORD", required = true, value_parser = args::trimmed)]
    words: Vec<String>,

    #[command(flatten)]
    common: Common,
}

#[derive(Serialize)]
struct Report {
    valid: bool,
    steps: usize,
    par: Option<usize>,
    fault: Option<Fault>,
}

#[derive(Serialize)]
struct Fault {
    position: usize,
    word: String,
    reason: String,
}

pub(super) fn run(Args { words, common }: &Args, out: &mut Stdout) -> Result<Outcome> {
    let input;
    let words: Vec<&str> = if words == &["-"] {
        ensure!(
            !common.list_is_stdin(),
            "--dict - takes standard input, so give the ladder's words as arguments"
        );
        input = read_stdin()?;
        input
            .trim_start_matches('\u{feff}')
            .split_whitespace()
            .collect()
    } else {
        words.iter().map(String::as_str).collect()
    };
    let (Some(&first), Some(&last)) = (words.first(), words.last()) else {
        bail!("standard input holds no words; give the ladder's words in order");
    };

    // A word of another length is a wrong move before it is an unlisted word, so one length will do.
    let graph = load::graph(common, Some(first))?;
    load::link(&graph, &Query::new(first, last))?;
    let deadline = common.timeout().starting_now();
    let verdict = Progress::during("Searching", || judge(&graph, &words, deadline))?;
    load::note_if_unlisted(&graph, verdict.ladder().start());

    let report = Report::new(&verdict);
    if common.json {
        json::write_line(out, &report)?;
    } else {
        report.write_text(out)?;
    }
    Ok(Outcome::answered(report.valid))
}

fn read_stdin() -> Result<String> {
    let (mut bytes, limit) = (Vec::new(), MAX_INPUT_MIB << 20);
    let read = io::stdin().take(limit as u64 + 1).read_to_end(&mut bytes);
    read.context("cannot read the ladder from standard input")?;
    ensure!(
        bytes.len() <= limit,
        "the ladder is larger than the limit of {MAX_INPUT_MIB} MiB"
    );
    String::from_utf8(bytes).context("the ladder on standard input must be UTF-8 text")
}

impl Report {
    fn new(verdict: &Verdict) -> Self {
        let fault = |Mistake {
                         position, reason, ..
                     }| Fault {
            position,
            word: verdict
                .ladder()
                .words()
                .nth(position - 1)
                .unwrap_or_default()
                .to_owned(),
            reason: reason.to_string(),
        };
        Self {
            valid: verdict.is_valid(),
            steps: verdict.steps(),
            par: verdict.par(),
            fault: verdict.mistake().map(fault),
        }
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        match &self.fault {
            Some(Fault {
                position,
                word,
                reason,
            }) => {
                writeln!(
                    out,
                    "invalid: word {position}, \"{}\", is {reason}",
                    printable(word)
                )?;
            }
            None => writeln!(out, "valid ({})", Size { steps: self.steps })?,
        }
        match self.par {
            Some(par) => writeln!(out, "par is {}", Counted(par, "step")),
            None => writeln!(out, "no ladder joins the two ends"),
        }
    }
}
