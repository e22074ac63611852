//! `from`: every word that can be reached from one.

use std::io::Write;

use anyhow::Result;
use word_ladder_lists::printable;
use word_ladder_requests::{Engine, FromOptions};

use super::Outcome;
use crate::args::Common;
use crate::load::{self, Wanted};
use crate::output::text::Counted;
use crate::output::{Progress, Stdout, json, note};

#[derive(clap::Args)]
#[command(after_help = "\
The words come by steps and then in code-point order, so the last is a farthest one.

Examples:
  word-ladder from cold --within 1
  word-ladder from cold --json | tail -n 1")]
pub(super) struct Args {
    /// The word to start from; it need not be in the list
    word: String,

    #[command(flatten)]
    options: FromOptions,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(
    Args {
        word,
        options,
        common,
    }: &Args,
    out: &mut Stdout,
) -> Result<Outcome> {
    let graph = load::graph(common, Wanted::LengthOf(word))?;
    let deadline = common.timeout().starting_now();
    let search = || Engine::new(graph).reachable(word, options, deadline);
    let reachable = Progress::during("Searching", search)?;
    reachable.notes.iter().for_each(note);
    for reached in &reachable.words {
        if common.json {
            json::write_line(out, reached)?;
        } else {
            let steps = Counted(reached.steps, "step");
            writeln!(out, "{} ({steps})", printable(&reached.word))?;
        }
    }
    if reachable.words.is_empty() {
        note(format_args!("no word can be reached from {word}"));
    }
    Ok(Outcome::answered(!reachable.words.is_empty()))
}
