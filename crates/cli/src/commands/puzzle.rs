//! `puzzle`: pairs of words a given number of steps apart.

use std::io::{self, Write};

use anyhow::{Context, Result};
use word_ladder_lists::printable;
use word_ladder_requests::{Engine, Limit, Puzzle, PuzzleOptions};

use super::Outcome;
use crate::args::Common;
use crate::load::{self, Wanted};
use crate::output::text::{Counted, Pen, Size};
use crate::output::{Progress, Stdout, json, note};

#[derive(clap::Args)]
#[command(after_help = "\
Puzzles whose answers are all common words come first. If fewer exist than were asked for, those
are printed and the exit status is 1.

Examples:
  word-ladder puzzle --letters 4 --steps 5
  word-ladder puzzle --letters 5 --steps 6 --count 365 --seed 2030 --unique --json
  word-ladder puzzle --dict big.txt --common built-in --letters 4 --steps 3-8 --fresh --no-suffix s")]
pub(super) struct Args {
    #[command(flatten)]
    options: PuzzleOptions,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(Args { options, common }: &Args, out: &mut Stdout) -> Result<Outcome> {
    let fixed = options.start.as_deref().or(options.end.as_deref());
    let keep = match (options.letters, fixed) {
        // An ending is told by the shorter word before it.
        _ if !options.no_suffix.is_empty() => Wanted::All,
        (Some(letters), _) => Wanted::Length(letters),
        (None, word) => word.map_or(Wanted::All, Wanted::LengthOf),
    };
    let graph = load::graph(common, keep)?;
    match (options.letters, fixed) {
        (None, Some(word)) => load::link_length_of(&graph, word)?,
        (letters, _) => load::link(&graph, letters)?,
    }

    let (pen, mut found) = (Pen::for_stdout(graph.dictionary()), 0);
    let progress = Progress::start("Looking for puzzles");
    let deadline = common.timeout().starting_now();
    let mut puzzles = Engine::new(graph).puzzles(options, deadline, progress.puzzle_search())?;
    for puzzle in &mut puzzles {
        let puzzle =
            puzzle.with_context(|| format!("stopped after {}", Counted(found, "puzzle")))?;
        progress.aside(|| write_puzzle(out, &pen, &puzzle, common.json))?;
        found += 1;
    }
    drop(progress);
    let steps = Counted(puzzles.next_steps(), "step");
    match (options.count.unwrap_or(Limit(1)), found) {
        (Limit(count), _) if found == count => return Ok(Outcome::Answer),
        (_, 0) => note(format_args!("this list has no such puzzle of {steps}")),
        (Limit::ALL, _) => return Ok(Outcome::Answer),
        _ => note(format_args!(
            "this list has only {}; no other has {steps}",
            Counted(found, "such puzzle")
        )),
    }
    Ok(Outcome::None)
}

/// Flushes, since the next puzzle may be long in coming.
fn write_puzzle(out: &mut Stdout, pen: &Pen, puzzle: &Puzzle, as_json: bool) -> io::Result<()> {
    let Puzzle {
        start,
        end,
        ladder,
        count,
        ..
    } = puzzle;
    if as_json {
        json::write_line(out, puzzle)?;
    } else {
        write!(out, "{} to {}: ", printable(start), printable(end))?;
        pen.row(out, ladder)?;
        let plural = if count == "1" { "" } else { "s" };
        writeln!(
            out,
            " ({}; {count} shortest ladder{plural})",
            Size::of(ladder)
        )?;
    }
    out.flush()
}
