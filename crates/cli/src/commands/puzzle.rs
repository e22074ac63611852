//! `puzzle`: pairs of words a given number of steps apart.

use std::io::{self, Write};

use anyhow::{Context, Result};
use serde::Serialize;
use word_ladder_explore::{PuzzleProgress, Puzzles, ShortestLadders};
use word_ladder_lists::printable;

use super::Outcome;
use crate::args::{self, Common};
use crate::load;
use crate::output::json::{self, Solution};
use crate::output::text::{Counted, Pen, Size};
use crate::output::{Progress, Stdout, note};

#[derive(clap::Args)]
#[command(after_help = "\
Puzzles whose answers are all common words come first. If fewer exist than were asked for, those
are printed and the exit status is 1.

Examples:
  word-ladder puzzle --letters 4 --steps 5
  word-ladder puzzle --letters 5 --steps 6 --count 365 --seed 2030 --unique --json")]
pub(super) struct Args {
    /// The letters in each of the two words
    #[arg(long, value_name = "N", value_parser = args::letters())]
    letters: usize,

    /// The steps in the shortest answer
    #[arg(long, value_name = "K", value_parser = steps)]
    steps: usize,

    /// How many puzzles to make
    #[arg(long, value_name = "C", default_value_t = 1)]
    count: usize,

    /// Picks the sequence of puzzles; a larger --count extends it
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// Only puzzles with exactly one shortest ladder
    #[arg(long)]
    unique: bool,

    #[command(flatten)]
    common: Common,
}

fn steps(text: &str) -> Result<usize, &'static str> {
    let steps = text.parse().ok().filter(|&steps| steps > 0);
    steps.ok_or("give a whole number, at least 1")
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    solution: Solution<'a>,
    count: String,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let graph = load::linked_graph(&args.common, Some(args.letters))?;
    let progress = Progress::start("Looking for puzzles");
    let report = |PuzzleProgress {
                      found,
                      settled,
                      total,
                      ..
                  }| {
        progress.say(|| format!("{found} found; {settled} of {total} start words tried"));
    };
    let puzzles = Puzzles::new(&graph, args.letters, args.steps)
        .seed(args.seed)
        .unique(args.unique)
        .deadline(args.common.timeout().starting_now())
        .on_progress(report)
        .generate()?;

    let (pen, mut found) = (Pen::for_stdout(), 0);
    for puzzle in puzzles.take(args.count) {
        let puzzle =
            puzzle.with_context(|| format!("stopped after {}", Counted(found, "puzzle")))?;
        progress.aside(|| write_puzzle(out, pen, &puzzle, args.common.json))?;
        found += 1;
    }
    drop(progress);
    match found {
        _ if found == args.count => return Ok(Outcome::Answer),
        0 => note("this list has no such puzzle"),
        _ => note(format_args!(
            "this list has only {}",
            Counted(found, "such puzzle")
        )),
    }
    Ok(Outcome::None)
}

/// Flushes, since the next puzzle may be long in coming.
fn write_puzzle(
    out: &mut Stdout,
    pen: Pen,
    puzzle: &ShortestLadders,
    as_json: bool,
) -> io::Result<()> {
    let (ladder, count) = (puzzle.commonest(), puzzle.count().to_string());
    if as_json {
        let solution = Solution::of(Some(&ladder));
        json::write_line(out, &Report { solution, count })?;
    } else {
        write!(
            out,
            "{} to {}: ",
            printable(ladder.start()),
            printable(ladder.end())
        )?;
        pen.row(out, &ladder)?;
        let plural = if count == "1" { "" } else { "s" };
        writeln!(
            out,
            " ({}; {count} shortest ladder{plural})",
            Size::of(&ladder)
        )?;
    }
    out.flush()
}
