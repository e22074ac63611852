//! `puzzle`: pairs of words a given number of steps apart.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueHint;
use word_ladder_lists::{printable, read_pairs};
use word_ladder_requests::{Engine, Note, Puzzle, PuzzleOptions};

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
  word-ladder puzzle --dict big.txt --common built-in --letters 4 --steps 3-8 --fresh --no-suffix s
  word-ladder puzzle --letters 4 --steps 3,4,4,5,5,6,7 --count 365 --published 2030.jsonl --json")]
pub(super) struct Args {
    #[command(flatten)]
    options: PuzzleOptions,

    /// Earlier puzzles, from --json or as pairs, which do not come again; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    published: Vec<PathBuf>,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let (mut options, common) = (args.options.clone(), &args.common);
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
    for path in &args.published {
        let split = graph.dictionary().rules().get_split();
        options.published.extend(read_pairs(path, split)?);
    }

    let dictionary = graph.dictionary().clone();
    let (pen, engine) = (Pen::for_stdout(&dictionary), Engine::new(graph));
    let progress = Progress::start("Looking for puzzles");
    let puzzles = engine.puzzles(&options, common.timeout().starting_now())?;
    if !dictionary.is_empty() && !dictionary.has_commonness() {
        progress.aside(|| note(Note::NoCommonness));
    }
    let mut puzzles = puzzles.on_progress(progress.puzzle_search());
    while let Some(puzzle) = (engine.next_puzzle(&mut puzzles))
        .with_context(|| format!("stopped after {}", Counted(puzzles.given(), "puzzle")))?
    {
        progress.aside(|| write_puzzle(out, &pen, &puzzle, common.json))?;
    }
    drop(progress);
    let shortfall = engine.shortfall(&puzzles);
    shortfall.iter().for_each(note);
    Ok(Outcome::answered(shortfall.is_none()))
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
