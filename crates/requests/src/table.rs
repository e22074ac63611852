//! A row of measures for every word.

use serde::Deserialize;
use word_ladder::Deadline;
use word_ladder_explore::{Measures, WordTable};

use crate::engine::Engine;
use crate::error::{RequestError, checked_letters};

/// Which rows and columns [`Engine::table`] gives.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TableOptions {
    /// Only words of this many letters
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = word_ladder_explore::options::letters_parser()))]
    pub letters: Option<usize>,

    /// Add each word's eccentricity and mean steps to the rest of its component
    #[cfg_attr(feature = "clap", arg(long))]
    pub distances: bool,
}

impl Engine {
    /// Measures every word. `on_progress` is told the work done and the work in all.
    pub fn table<'a>(
        &'a self,
        options: &TableOptions,
        deadline: Deadline,
        on_progress: impl Fn(u64, u64) + Sync + 'a,
    ) -> Result<WordTable<'a>, RequestError> {
        let measures = Measures::new(self.graph()).deadline(deadline);
        let mut measures = measures.on_progress(on_progress);
        if let Some(letters) = options.letters {
            measures = measures.letters(checked_letters(letters)?);
        }
        Ok(match options.distances {
            true => measures.words_with_distances()?,
            false => measures.words()?,
        })
    }
}
