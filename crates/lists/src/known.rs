//! Applies the lists that say which words people know: `--common` and `--hide`.

use word_ladder_core::{Accents, Dictionary, DictionaryBuilder};

use crate::reader::Progress;
use crate::reading::{Reading, Words, named_words};
use crate::{ColumnName, ListArgs, ListError, ListFault, ListReader, ListSource, Note, WordList};

impl ListReader {
    /// Calls `read` for the list itself, and then ranks its words by the other lists.
    pub(crate) fn with_commonness(
        &self,
        read: impl FnOnce(Reading<'_>) -> Result<Words, ListError>,
    ) -> Result<WordList, ListError> {
        self.args.check()?;
        let mut hidden = named_words(&self.args.hide)?;
        let reading = Reading {
            args: &self.args,
            only_length: self.only_length.as_ref(),
            progress: &self.progress,
        };
        let Words {
            mut list,
            hidden: marked,
        } = match &self.args.common {
            None => read(reading)?,
            Some(known) => {
                let args = &ListArgs {
                    count_column: Some(ColumnName::none()),
                    rank_column: None,
                    ranked: None,
                    top: None,
                    ..self.args.clone()
                };
                rank_by_known(read(Reading { args, ..reading })?, known, reading)?
            }
        };
        (list.notes).extend(self.args.useless_entry("--hide", &hidden));
        hidden.extend(marked);
        list.dictionary = hide(list.dictionary, &hidden)?;
        Ok(list)
    }
}

fn rank_by_known(
    mut words: Words,
    source: &ListSource,
    reading: Reading<'_>,
) -> Result<Words, ListError> {
    let list = &mut words.list;
    let args = &ListArgs {
        format: None,
        encoding: None,
        word_column: None,
        fold_accents: Some(list.dictionary.rules().get_accents() == Accents::Fold),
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
    list.dictionary = list.dictionary.with_known_words(&known.list.dictionary);
    words.hidden.extend(known.hidden);
    let notes = known.list.notes.into_iter();
    list.notes
        .extend(notes.map(|note| Note::KnownWords(Box::new(note))));
    if !list.dictionary.is_empty() && !list.dictionary.is_known(0) {
        list.notes.push(Note::NoneKnown);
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
