//! `hint`: the next words that keep a ladder shortest.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use word_ladder_explore::ShortestLadders;

use super::{Between, Outcome, shortest_ladders};
use crate::args::{self, Common, Terms};
use crate::output::text::{self, Counted, Pen};
use crate::output::{Stdout, json};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  word-ladder hint cord warm
  word-ladder hint cord warm --avoid word --json")]
pub(super) struct Args {
    /// The word that the player has reached
    #[arg(value_parser = args::trimmed)]
    word: String,

    /// The word to reach
    #[arg(value_parser = args::trimmed)]
    end: String,

    #[command(flatten)]
    terms: Terms,

    #[command(flatten)]
    common: Common,
}

#[derive(Serialize)]
struct Report<'a> {
    steps: Option<usize>,
    next: Vec<&'a str>,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let Between { start, end, found } =
        shortest_ladders(&args.word, &args.end, &args.terms, &args.common)?;
    let report = Report {
        steps: found.as_ref().map(ShortestLadders::steps),
        next: found
            .as_ref()
            .map(ShortestLadders::hints)
            .unwrap_or_default(),
    };
    match report.steps {
        _ if args.common.json => json::write_line(out, &report)?,
        None => text::no_ladder(out, &start, &end)?,
        Some(steps) => {
            let pen = Pen::for_stdout();
            for word in report.next {
                pen.word(out, Some(&start), word, None)?;
                writeln!(out)?;
            }
            writeln!(out, "({} to go)", Counted(steps, "step"))?;
        }
    }
    Ok(Outcome::answered(found.is_some()))
}
