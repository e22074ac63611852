//! The verdict on a player's ladder.

use serde::Serialize;
use word_ladder::Deadline;
use word_ladder_explore::{Judging, Mistake, Reason, Verdict};

use crate::engine::Engine;
use crate::error::RequestError;
use crate::note::Note;
use crate::words::split_words;

/// What [`Engine::check`] gives. It serializes as its verdict.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Checked {
    /// Whether the ladder keeps the rules, and par.
    pub verdict: Verdict,
    /// What to tell the user besides.
    #[serde(skip)]
    pub notes: Vec<Note>,
}

impl Engine {
    /// Judges a ladder. Each of `words` may itself be several, as [`split_words`] reads them.
    pub fn check(
        &self,
        words: &[impl AsRef<str>],
        rules: &Judging,
        deadline: Deadline,
    ) -> Result<Checked, RequestError> {
        let dictionary = self.dictionary();
        let text = Vec::from_iter(words.iter().map(AsRef::as_ref)).join("\n");
        let words = split_words(&text, dictionary.rules().get_split(), Some(dictionary));
        if words.is_empty() {
            return Err(RequestError::NoWords);
        }
        let verdict = self.with_finder(&[], |finder| finder.judge(&words, rules, deadline))?;

        let mut notes = Vec::from_iter(Note::if_unlisted(dictionary, verdict.start()));
        if let Some(Mistake {
            position,
            word,
            reason: Reason::NotListed,
            ..
        }) = verdict.mistake()
            && *position == words.len()
            && rules.end.is_none()
        {
            notes.push(Note::UnnamedEnd(word.clone()));
        }
        Ok(Checked { verdict, notes })
    }
}
