//! `check`: judges a player's ladder.

mod each;
mod ladder;
mod lines;

use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::ValueHint;
use word_ladder_lists::read_text;
use word_ladder_requests::{CheckOptions, Engine, RequestError, split_words};

use self::ladder::{ends, without_json, write_verdict};
use super::{Outcome, search};
use crate::args::Common;
use crate::load::{self, Wanted};
use crate::output::{Stdout, json, note};

#[derive(clap::Args)]
#[command(after_help = "\
A ladder is valid if each step is one move and every word after the first is in the list.
Par is the fewest steps between the same two ends.

Examples:
  word-ladder check cold cord card ward warm
  word-ladder check 'cold -> cord -> card' --start cold --end warm --no-repeats
  word-ladder solve cold warm | word-ladder check -
  word-ladder check --each answers.txt --json")]
pub(super) struct Args {
    /// The ladder's words, with spaces, commas, semicolons or arrows between; - reads standard input
    #[arg(value_name = "WORD", required_unless_present = "each")]
    words: Vec<String>,

    /// Judge one ladder a line, and give one verdict a line; - is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "words")]
    each: Option<PathBuf>,

    #[command(flatten)]
    options: CheckOptions,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let Args {
        options, common, ..
    } = args;
    if let Some(path) = &args.each {
        return each::run(path, options, common, out);
    }
    let text = without_json(if args.words == ["-"] {
        ensure!(
            !common.list_is_stdin(),
            "--dict - takes standard input, so give the ladder's words as arguments"
        );
        read_text(io::stdin()).context("cannot read the ladder from standard input")?
    } else {
        args.words.join("\n")
    });
    let engine = Engine::new(load::graph(common, words_needed(&text, args))?);
    let query = ends(&text, options, engine.graph().dictionary()).ok_or(RequestError::NoWords)?;
    let verdict = search(&engine, &query, common, |engine, deadline| {
        engine.check(&[&text], options, deadline)
    })?;
    verdict.notes.iter().for_each(note);
    if common.json {
        json::write_line(out, &verdict)?;
    } else {
        write_verdict(out, &verdict, "\n")?;
    }
    Ok(Outcome::answered(verdict.valid))
}

/// A word of another length is a wrong move before it is an unlisted word, so one length will do.
fn words_needed<'a>(
    text: &'a str,
    Args {
        options, common, ..
    }: &'a Args,
) -> Wanted<'a> {
    // Where a word may hold a separator, only the list can tell where the first one ends. And
    // only an index can tell what options it was saved with.
    if common.list.any_symbols == Some(true) || load::may_be_index(common) {
        return Wanted::All;
    }
    let first = || {
        split_words(text, common.list.split.unwrap_or_default(), None)
            .first()
            .copied()
    };
    (options.start.as_deref().or_else(first)).map_or(Wanted::All, Wanted::LengthOf)
}
