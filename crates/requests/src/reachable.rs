//! Every word that can be reached from one.

use serde::{Deserialize, Serialize};
use word_ladder::Deadline;

use crate::engine::Engine;
use crate::error::RequestError;
use crate::note::Note;

/// How far [`Engine::reachable`] goes.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct FromOptions {
    /// Only the words at most K steps away; 1 gives the neighbours
    #[cfg_attr(feature = "clap", arg(long, value_name = "K"))]
    pub within: Option<usize>,
}

/// What [`Engine::reachable`] gives. It serializes as the array of its words.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Reachable {
    /// The words by steps and then in code-point order, without the one started from.
    pub words: Vec<Reached>,
    /// What to tell the user besides.
    #[serde(skip)]
    pub notes: Vec<Note>,
}

/// A word, and how far away it is.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Reached {
    /// The word.
    pub word: String,
    /// The fewest steps to it.
    pub steps: usize,
}

impl Engine {
    /// The listed words that ladders from `word` lead to.
    pub fn reachable(
        &self,
        word: &str,
        options: &FromOptions,
        deadline: Deadline,
    ) -> Result<Reachable, RequestError> {
        let levels = self.with_finder(&[], |finder| {
            finder.reachable(word.trim(), options.within, deadline)
        })?;
        let words = levels.into_iter().zip(1..).flat_map(|(level, steps)| {
            (level.into_iter()).map(move |word| Reached { word, steps })
        });
        Ok(Reachable {
            words: words.collect(),
            notes: Vec::from_iter(Note::if_unlisted(self.dictionary(), &self.spell(word))),
        })
    }
}
