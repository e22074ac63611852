//! `check`: judges a player's ladder, or one on each line.

mod answer;
mod lines;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueHint;
use serde::Serialize;
use word_ladder_explore::{Judging, Verdict};
use word_ladder_lists::{printable, read_text};
use word_ladder_requests::{Engine, Note, split_words};

use self::answer::Answer;
use self::lines::Lines;
use super::{Outcome, search};
use crate::args::Common;
use crate::load::{self, Wanted};
use crate::output::text::{Counted, Size};
use crate::output::{Progress, Stdout, json, note};
use crate::stream::{self, InputFile, Rows};

#[derive(clap::Args)]
#[command(after_help = "\
A ladder is valid if each step is one move and every word after the first is in the list. A word
that stands alone has to be listed too. Par is the fewest steps between the same two ends.
A ladder in JSON may name its puzzle's ends: {\"start\":\"cold\",\"end\":\"warm\",\"ladder\":[...]}.

Examples:
  word-ladder check cold cord card ward warm
  word-ladder check 'cold -> cord -> card' --start cold --end warm --no-repeats
  word-ladder solve cold warm | word-ladder check -
  word-ladder check --each answers.txt --json")]
pub(super) struct Args {
    /// The ladder's words, with spaces, commas, semicolons or arrows between; - reads standard input
    #[arg(value_name = "WORD", required_unless_present = "each")]
    words: Vec<String>,

    /// Judge one ladder a line, and give each verdict with its line's number; - is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "words")]
    each: Option<PathBuf>,

    #[command(flatten)]
    rules: Judging,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let Args { rules, common, .. } = args;
    if let Some(path) = &args.each {
        return judge_each(path, args, out);
    }
    let text = if args.words == ["-"] {
        ensure!(
            !common.list_is_stdin(),
            "--dict - takes standard input, so give the ladder's words as arguments"
        );
        read_text(io::stdin()).context("cannot read the ladder from standard input")?
    } else {
        args.words.join("\n")
    };
    let answer = Answer::parse(text, rules)?;
    let engine = Engine::new(load::graph(common, words_needed(&answer, common))?);
    let checked = search(&engine, common, |engine, deadline| {
        engine.check(&[&answer.ladder], &answer.rules, deadline)
    })?;
    checked.notes.iter().for_each(note);
    if common.json {
        json::write_line(out, &checked)?;
    } else {
        write_verdict(out, &checked.verdict, "\n")?;
    }
    Ok(Outcome::answered(checked.verdict.is_valid()))
}

/// A word of another length is a wrong move before it is an unlisted word, so one length will do.
fn words_needed<'a>(Answer { ladder, rules }: &'a Answer, common: &Common) -> Wanted<'a> {
    // Where a word may hold a separator, only the list can tell where the first one ends. And
    // only an index can tell what options it was saved with.
    if common.list.any_symbols == Some(true) || load::may_be_index(common) {
        return Wanted::All;
    }
    let words = split_words(ladder, common.list.split.unwrap_or_default(), None);
    (rules.start.as_deref().or(words.first().copied())).map_or(Wanted::All, Wanted::LengthOf)
}

fn judge_each(path: &Path, Args { rules, common, .. }: &Args, out: &mut Stdout) -> Result<Outcome> {
    #[derive(Serialize)]
    struct Row<'a> {
        line: u64,
        #[serde(flatten)]
        verdict: &'a Verdict,
    }

    let file = InputFile::open(Some(path), "ladders", common)?;
    let wanted = rules.start.as_deref().map_or(Wanted::All, Wanted::LengthOf);
    let engine = Engine::new(load::graph(common, wanted)?);
    let judge = || {
        let (engine, rules, timeout) = (engine.fork(), rules.clone(), common.timeout());
        move |line, text, rows: &mut Rows| {
            let answer = match Answer::parse(text, &rules) {
                Ok(answer) => answer,
                Err(error) => return rows.reject(line, &error.to_string()),
            };
            // Linking is no part of the time limit.
            if timeout.is_set() {
                engine.prepare(answer.ends(engine.graph().dictionary()).as_slice(), None);
            }
            let checked =
                match engine.check(&[answer.ladder], &answer.rules, timeout.starting_now()) {
                    Ok(checked) => checked,
                    Err(error) => return rows.reject(line, &error.to_string()),
                };
            let verdict = &checked.verdict;
            rows.tally.has_invalid_ladder |= !verdict.is_valid();
            if let Some(Note::Unlisted(word)) = checked.notes.first() {
                rows.tally.unlisted.record(line, word);
            }
            rows.push(&Row { line, verdict }, |out| {
                write!(out, "line {line}: ")?;
                write_verdict(out, verdict, "; ")
            })
        }
    };

    // Status 0 says that every ladder is valid, so if the reader leaves, judging goes on until
    // that is known.
    let mut all_valid = true;
    let write = |rows: &Rows| {
        all_valid &= !rows.tally.has_invalid_ladder && rows.tally.errors.count == 0;
        match rows.write(out) {
            Err(_) if out.reader_left() && all_valid => Ok(()),
            written => written,
        }
    };
    let (lines, progress) = (Lines::new(file), Progress::unshown("Judging"));
    match stream::run(lines, |_| (), judge, common.json, progress, write) {
        Ok(tally) => tally.conclude("ladder")?,
        Err(_) if out.reader_left() && !all_valid => {}
        Err(error) => return Err(error),
    }
    Ok(Outcome::answered(all_valid))
}

/// The verdict and then par, with `separator` between them.
fn write_verdict(out: &mut impl Write, verdict: &Verdict, separator: &str) -> io::Result<()> {
    let steps = verdict.steps();
    match verdict.mistake() {
        Some(mistake) => {
            let (position, word) = (mistake.position, printable(&mistake.word));
            write!(
                out,
                "invalid: word {position}, \"{word}\", is {}",
                mistake.reason
            )?;
        }
        None => write!(out, "valid ({})", Size { steps })?,
    }
    match verdict.par() {
        Some(par) => writeln!(out, "{separator}par is {}", Counted(par, "step")),
        None => writeln!(out, "{separator}no ladder joins the two ends"),
    }
}
