//! `longest`: the two words farthest apart.

use std::io::Write;

use anyhow::{Error, Result};
use word_ladder::{Ladder, WordGraph};
use word_ladder_explore::options::letters_parser;
use word_ladder_explore::{Bounds, Longest};

use super::Outcome;
use crate::args::Common;
use crate::load;
use crate::output::json::{self, BareSolution};
use crate::output::text::Pen;
use crate::output::{Progress, Stdout};

#[derive(clap::Args)]
#[command(after_help = "\
The answer is exact. That is quick on natural languages, but can take hours on a dense random
list; with --timeout, the error gives the bounds reached.

Examples:
  word-ladder longest
  word-ladder longest --letters 5 --dict words.txt --timeout 60")]
pub(super) struct Args {
    /// Only words of this many letters
    #[arg(long, value_name = "N", value_parser = letters_parser())]
    letters: Option<usize>,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let graph = load::linked_graph(&args.common, args.letters)?;
    let ladder = find(&graph, args)?;
    match &ladder {
        _ if args.common.json => json::write_line(out, &BareSolution::of(ladder.as_ref()))?,
        Some(ladder) => Pen::for_stdout(graph.dictionary()).column(out, ladder)?,
        None => writeln!(out, "no ladder joins any two words")?,
    }
    Ok(Outcome::answered(ladder.is_some()))
}

fn find(graph: &WordGraph, args: &Args) -> Result<Option<Ladder>> {
    let progress = Progress::start("Looking for the longest ladder");
    let mut last_bounds = None;
    let mut search = Longest::new(graph)
        .deadline(args.common.timeout().starting_now())
        .on_progress(|bounds| {
            last_bounds = Some(bounds);
            progress.say(|| format!("{}; sweep {}", describe(bounds), bounds.sweeps));
        });
    if let Some(letters) = args.letters {
        search = search.letters(letters);
    }
    search.find().map_err(|error| match last_bounds {
        Some(bounds) => {
            Error::new(error).context(format!("stopped with the longest {}", describe(bounds)))
        }
        None => error.into(),
    })
}

fn describe(bounds: Bounds) -> String {
    format!("between {} and {} steps", bounds.at_least, bounds.at_most)
}
