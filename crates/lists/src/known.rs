//! Applies the lists that say which words people know: `--common` and `--hide`.

use word_ladder_core::{Accents, Dictionary, DictionaryBuilder};

use crate::reader::Progress;
use crate::reading::{Reading, Words, named_words};
use crate::{ColumnName, ListArgs, ListError, ListFault, ListReader, Note, WordList};

impl ListReader {
    /// Calls `read` for the list itself, and then ranks its words by the other lists.
    pub(crate) fn with_commonness(
        &self,
        read: impl FnOnce(Reading<'_>) -> Result<Words, ListError>,
    ) -> Result<WordList, ListError> {
        self.args.check()?;
        let hidden = named_words(&self.args.hide)?;
        let reading = Reading {
            args: &self.args,
            only_length: self.only_length.as_ref(),
            progress: &self.progress,
        };
        let mut words = match self.args.common {
            None => read(reading)?,
            Some(_) => {
                let args = &ListArgs {
                    count_column: Some(ColumnName::none()),
                    rank_column: None,
                    ranked: None,
                    top: None,
                    ..self.args.clone()
                };
                rank_by_known(read(Reading { args, ..reading })?, reading)?
            }
        };
        (words.notes).extend(self.args.useless_entry("--hide", &hidden));
        words.hidden.extend(hidden);
        let dictionary = hide(words.dictionary, &words.hidden)?;
        let notes = words.notes;
        Ok(WordList { dictionary, notes })
    }
}

fn rank_by_known(mut words: Words, reading: Reading<'_>) -> Result<Words, ListError> {
    let Some(source) = &reading.args.common else {
        return Ok(words);
    };
    let args = &ListArgs {
        format: None,
        encoding: None,
        word_column: None,
        fold_accents: Some(words.dictionary.rules().get_accents() == Accents::Fold),
        exclude: Vec::new(),
        ..reading.args.clone()
    };
    let progress = &Progress::default();
    let known = Reading {
        args,
        progress,
        ..reading
    };
    let known = known.source(source).map_err(ListError::in_known_words)?;
    words.dictionary = words.dictionary.with_known_words(&known.dictionary);
    words.hidden.extend(known.hidden);
    let notes = known.notes.into_iter();
    (words.notes).extend(notes.map(|note| Note::KnownWords(Box::new(note))));
    if !words.dictionary.is_empty() && !words.dictionary.is_known(0) {
        words.notes.push(Note::NoneKnown);
    }
    Ok(words)
}

fn hide(dictionary: Dictionary, words: &[String]) -> Result<Dictionary, ListFault> {
    if words.is_empty() {
        return Ok(dictionary);
    }
    let mut hidden = DictionaryBuilder::with_rules(dictionary.rules().clone());
    for word in words {
        // What is too long or too short to be a word is not in the list either.
        _ = hidden.push(word);
    }
    Ok(dictionary.with_hidden_words(&hidden.build()?))
}
