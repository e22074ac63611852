//! The next words that keep a ladder shortest.

use serde::{Deserialize, Serialize};
use word_ladder::Deadline;
use word_ladder_explore::ShortestLadders;

use crate::engine::Engine;
use crate::error::RequestError;
use crate::note::Note;
use crate::terms::Terms;

/// The options of [`Engine::hint`].
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct HintOptions {
    /// Which words may be used.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub terms: Terms,

    /// Allow up to K steps more than the fewest, for commoner words
    #[cfg_attr(feature = "clap", arg(long, value_name = "K"))]
    pub slack: Option<usize>,
}

/// What [`Engine::hint`] gives.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// The steps still to go, if the end can be reached.
    pub steps: Option<usize>,
    /// Each word that begins such a way on, in the order of the commonest ladder through it.
    pub next: Vec<String>,
    /// What to tell the user besides.
    #[serde(skip)]
    pub notes: Vec<Note>,
}

impl Engine {
    /// The best words to follow `word` on the way to `end`.
    pub fn hint(
        &self,
        word: &str,
        end: &str,
        options: &HintOptions,
        deadline: Deadline,
    ) -> Result<Hint, RequestError> {
        let question = options.terms.question(self, [word, end], deadline);
        let found = self.with_finder(&question.avoid, |finder| {
            finder.with_slack(&question.query, options.slack.unwrap_or(0))
        })?;
        let next = found.iter().flat_map(ShortestLadders::hints);
        Ok(Hint {
            steps: found.as_ref().map(ShortestLadders::steps),
            next: next.map(str::to_owned).collect(),
            notes: question.notes,
        })
    }
}
