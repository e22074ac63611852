//! The verdict on a player's ladder.

use serde::{Deserialize, Serialize};
use word_ladder::Deadline;
use word_ladder_explore::{Judging, Mistake, Reason};

use crate::engine::Engine;
use crate::error::RequestError;
use crate::note::Note;
use crate::values;
use crate::words::split_words;

/// What [`Engine::check`] asks of a ladder, beyond single moves through listed words.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CheckOptions {
    /// The ladder must begin with this word
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub start: Option<String>,

    /// The ladder must finish with this word, which need not be in the list
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub end: Option<String>,

    /// A word's second use is a fault
    #[cfg_attr(feature = "clap", arg(long))]
    #[serde(alias = "noRepeats", deserialize_with = "values::flag")]
    pub no_repeats: bool,
}

/// What [`Engine::check`] gives.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether the ladder keeps the rules. It need not be shortest.
    pub valid: bool,
    /// The named start, or else the ladder's first word, normalised.
    pub start: String,
    /// The named end, or else the ladder's last word, normalised.
    pub end: String,
    /// The steps that the player took.
    pub steps: usize,
    /// The fewest steps from `start` to `end`, if any ladder joins them.
    pub par: Option<usize>,
    /// The first wrong word.
    pub fault: Option<Fault>,
    /// What to tell the user besides.
    #[serde(skip)]
    pub notes: Vec<Note>,
}

/// A wrong word in a player's ladder.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// Which word, counting from 1.
    pub position: usize,
    /// The word, normalised.
    pub word: String,
    /// What is wrong, worded to follow "is".
    pub reason: String,
}

impl Engine {
    /// Judges a ladder. Each of `words` may itself be several, as [`split_words`] reads them.
    pub fn check(
        &self,
        words: &[impl AsRef<str>],
        options: &CheckOptions,
        deadline: Deadline,
    ) -> Result<Verdict, RequestError> {
        let dictionary = self.dictionary();
        let text = Vec::from_iter(words.iter().map(AsRef::as_ref)).join("\n");
        let words = split_words(&text, dictionary.rules().get_split(), Some(dictionary));
        if words.is_empty() {
            return Err(RequestError::NoWords);
        }
        let judging = options.judging();
        let verdict = self.with_finder(&[], |finder| finder.judge(&words, &judging, deadline))?;

        let (ladder, mistake) = (verdict.ladder(), verdict.mistake());
        let mut notes = Vec::from_iter(Note::if_unlisted(dictionary, verdict.start()));
        let is_unlisted_end =
            |Mistake {
                 position, reason, ..
             }| { (position, reason) == (ladder.length(), Reason::NotListed) };
        if options.end.is_none() && mistake.is_some_and(is_unlisted_end) {
            notes.push(Note::UnnamedEnd(ladder.end().to_owned()));
        }
        Ok(Verdict {
            valid: verdict.is_valid(),
            start: verdict.start().to_owned(),
            end: verdict.end().to_owned(),
            steps: verdict.steps(),
            par: verdict.par(),
            fault: mistake.map(|mistake| Fault {
                position: mistake.position,
                word: self.spell(words[mistake.position - 1]),
                reason: mistake.reason.to_string(),
            }),
            notes,
        })
    }
}

impl CheckOptions {
    fn judging(&self) -> Judging {
        let mut judging = Judging::new().no_repeats(self.no_repeats);
        if let Some(word) = &self.start {
            judging = judging.start(word.trim());
        }
        if let Some(word) = &self.end {
            judging = judging.end(word.trim());
        }
        judging
    }
}
