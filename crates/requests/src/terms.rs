//! What the questions about two ends have in common.

use serde::Deserialize;
use word_ladder::{Deadline, Query};

use crate::engine::Engine;
use crate::note::Note;
use crate::words::split_words;

/// The terms on which two words are joined.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Terms {
    /// An end word that is not in the list means no ladder, as on LeetCode
    #[cfg_attr(feature = "clap", arg(long))]
    pub require_end: bool,

    /// Words that may not stand between the ends, with commas or spaces between them
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD,WORD"))]
    #[serde(deserialize_with = "word_ladder_explore::options::texts")]
    pub avoid: Vec<String>,
}

/// Two ends and their terms, in the form that the searches take.
pub(crate) struct Question<'a> {
    pub(crate) query: Query,
    /// The ends, normalised.
    pub(crate) start: String,
    pub(crate) end: String,
    pub(crate) avoid: Vec<&'a str>,
    pub(crate) notes: Vec<Note>,
}

impl Terms {
    /// The query between two words, without the spaces around them.
    pub fn query(&self, start: &str, end: &str) -> Query {
        Query::new(start.trim(), end.trim()).require_end(self.require_end)
    }

    pub(crate) fn question(
        &self,
        engine: &Engine,
        [start, end]: [&str; 2],
        deadline: Deadline,
    ) -> Question<'_> {
        let (dictionary, query) = (engine.dictionary(), self.query(start, end));
        let split = dictionary.rules().get_split();
        let texts = self.avoid.iter();
        let avoid =
            Vec::from_iter(texts.flat_map(|text| split_words(text, split, Some(dictionary))));

        let (start, end) = (engine.spell(start), engine.spell(end));
        let mut notes = Vec::from_iter(Note::if_unlisted(dictionary, &start));
        notes.extend(Note::if_unlisted(dictionary, &end).filter(|_| start != end));
        // Words of other lengths may not have been read, and are in no ladder anyway.
        let letters = |word: &str| dictionary.rules().letters(word).count();
        let could_be_inner = |word: &String| {
            (word != &start && word != &end)
                && (!engine.graph().moves().keeps_length() || letters(word) == letters(&start))
        };
        let mut avoided = avoid.iter().map(|word| engine.spell(word));
        let unlisted = avoided.find(|word| could_be_inner(word) && !dictionary.contains(word));
        notes.extend(unlisted.map(Note::UnlistedAvoided));
        Question {
            query: query.with_deadline(deadline),
            start,
            end,
            avoid,
            notes,
        }
    }
}
