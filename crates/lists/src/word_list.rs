//! The result of reading a list.

use word_ladder_core::Dictionary;

use crate::Note;

/// The words of a list, and what there is to say about how it was read.
#[derive(Clone, Debug)]
pub struct WordList {
    pub(crate) dictionary: Dictionary,
    pub(crate) notes: Vec<Note>,
    pub(crate) entries: u64,
}

impl WordList {
    /// The words.
    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// The words, without the notes.
    pub fn into_dictionary(self) -> Dictionary {
        self.dictionary
    }

    /// What whoever chose the list should be told, one line each.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// How many entries were read, repeats and skipped ones included.
    pub fn entries(&self) -> u64 {
        self.entries
    }

    /// How many entries were skipped. Blank lines, comments, headers, duplicates, excluded words
    /// and those below the top do not count.
    pub fn skipped(&self) -> u64 {
        let count = |note: &Note| match note {
            Note::Skipped(reasons) => reasons.iter().map(|skipped| skipped.count).sum(),
            _ => 0,
        };
        self.notes.iter().map(count).sum()
    }
}
