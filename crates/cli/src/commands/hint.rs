//! `hint`: the next words that keep a ladder shortest.

use std::io::Write;

use anyhow::Result;
use word_ladder_requests::{Engine, HintOptions};

use super::{Outcome, search};
use crate::args::Common;
use crate::load::{self, Wanted};
use crate::output::text::{self, Counted, Pen};
use crate::output::{Stdout, json, note};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  word-ladder hint cord warm
  word-ladder hint cord warm --avoid word --json
  word-ladder hint tree wood --slack 2")]
pub(super) struct Args {
    /// The word that the player has reached
    word: String,

    /// The word to reach
    end: String,

    #[command(flatten)]
    options: HintOptions,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let Args {
        word,
        end,
        options,
        common,
    } = args;
    let engine = Engine::new(load::graph(common, Wanted::LengthOf(word))?);
    let query = options.terms.query(word, end);
    let hint = search(&engine, common, |engine, deadline| {
        engine.hint(word, end, options, deadline)
    })?;
    hint.notes.iter().for_each(note);

    let dictionary = engine.graph().dictionary();
    let [word, end] = [query.start(), query.end()].map(|word| dictionary.normalise(word));
    match hint.steps {
        _ if common.json => json::write_line(out, &hint)?,
        None => text::no_ladder(out, &word, &end, "")?,
        Some(steps) => {
            let pen = Pen::for_stdout(dictionary);
            for next in &hint.next {
                pen.word(out, Some(&word), next, None)?;
                writeln!(out)?;
            }
            writeln!(out, "({} to go)", Counted(steps, "step"))?;
        }
    }
    Ok(Outcome::answered(hint.steps.is_some()))
}
