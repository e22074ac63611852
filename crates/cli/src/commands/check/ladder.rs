//! What judging one ladder and judging many have in common.

use std::io::{self, Write};

use serde::Deserialize;
use word_ladder::{Dictionary, Query};
use word_ladder_lists::printable;
use word_ladder_requests::{CheckOptions, Fault, Verdict, split_words};

use crate::output::text::{Counted, Size};

#[derive(Deserialize)]
#[serde(untagged)]
enum Json {
    Words(Vec<String>),
    Answer { ladder: Vec<String> },
}

/// `text` itself, or a word a line if it is a ladder in JSON: an array, or what `solve` prints.
pub(super) fn without_json(text: String) -> String {
    let is_json = text.trim_start().starts_with(['{', '[']);
    match is_json.then(|| serde_json::from_str(&text)) {
        Some(Ok(Json::Words(words) | Json::Answer { ladder: words })) => words.join("\n"),
        _ => text,
    }
}

/// The ends that par is between, unless there are no words.
pub(super) fn ends(text: &str, options: &CheckOptions, dictionary: &Dictionary) -> Option<Query> {
    let words = split_words(text, dictionary.rules().get_split(), Some(dictionary));
    let start = options.start.as_deref().or(words.first().copied())?;
    let end = options.end.as_deref().or(words.last().copied())?;
    Some(Query::new(start.trim(), end.trim()))
}

/// The verdict and then par, with `separator` between them.
pub(super) fn write_verdict(
    out: &mut impl Write,
    verdict: &Verdict,
    separator: &str,
) -> io::Result<()> {
    match &verdict.fault {
        Some(Fault {
            position,
            word,
            reason,
            ..
        }) => {
            write!(
                out,
                "invalid: word {position}, \"{}\", is {reason}",
                printable(word)
            )?;
        }
        None => write!(
            out,
            "valid ({})",
            Size {
                steps: verdict.steps
            }
        )?,
    }
    match verdict.par {
        Some(par) => writeln!(out, "{separator}par is {}", Counted(par, "step")),
        None => writeln!(out, "{separator}no ladder joins the two ends"),
    }
}
