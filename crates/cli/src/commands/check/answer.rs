//! A player's answer, in text or in JSON, and the rules that it is judged by.

use anyhow::{Result, anyhow};
use serde::Deserialize;
use word_ladder::{Dictionary, Query};
use word_ladder_explore::Judging;
use word_ladder_requests::split_words;

pub(super) struct Answer {
    /// The words, with any separators between them.
    pub ladder: String,
    pub rules: Judging,
}

/// What `solve` and `puzzle` print, and what a server writes.
#[derive(Deserialize)]
struct Record {
    start: Option<String>,
    end: Option<String>,
    ladder: Vec<String>,
}

impl Answer {
    /// Reads words, a JSON array of them, or a [`Record`], whose ends count where `options` names none.
    pub(super) fn parse(text: String, options: &Judging) -> Result<Self> {
        let mut rules = options.clone();
        let ladder = if opens_object(&text) {
            let record: Record = serde_json::from_str(&text).map_err(|_| {
                anyhow!(
                    r#"expected one JSON object, with an array of words as "ladder" and a word as any "start" or "end""#
                )
            })?;
            rules.start = rules.start.or(record.start);
            rules.end = rules.end.or(record.end);
            record.ladder.join("\n")
        } else {
            serde_json::from_str(&text).map_or(text, |words: Vec<String>| words.join("\n"))
        };
        Ok(Self { ladder, rules })
    }

    /// The ends that par is between, unless there are no words.
    pub(super) fn ends(&self, dictionary: &Dictionary) -> Option<Query> {
        let words = split_words(
            &self.ladder,
            dictionary.rules().get_split(),
            Some(dictionary),
        );
        let start = self.rules.start.as_deref().or(words.first().copied())?;
        let end = self.rules.end.as_deref().or(words.last().copied())?;
        Some(Query::new(start.trim(), end.trim()))
    }
}

/// An object that is cut short must be an error, and not a ladder of its pieces.
fn opens_object(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{');
    inside.is_some_and(|inside| inside.trim_start().starts_with(['"', '}']))
}
