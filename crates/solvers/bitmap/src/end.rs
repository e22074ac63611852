//! An end of the ladder as a number.

use word_ladder_core::PackedWords;

use crate::space::{Positions, Space, Spelling};

/// An end of the ladder, which need not be listed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct End {
    pub(crate) spelling: Spelling,
    /// Where it has a letter that the list lacks, if anywhere. `spelling` has the first letter there.
    pub(crate) foreign: Positions,
}

impl End {
    pub(crate) fn new(text: &str, packed: PackedWords<'_>) -> Self {
        let (mut spelling, mut foreign, bits) = (0, 0, packed.bits_per_letter());
        for code in text.chars().map(|letter| packed.code(letter)) {
            spelling = spelling << bits | code.unwrap_or(0);
            foreign = foreign << bits | Positions::from(code.is_none());
        }
        Self { spelling, foreign }
    }

    /// Where a word has other letters than this end.
    #[inline]
    pub(crate) fn wrong_in(self, word: Spelling, space: Space) -> Positions {
        space.differences(word, self.spelling) | self.foreign
    }

    /// The spellings that have one more letter of this end than `word` has.
    #[inline]
    pub(crate) fn nearer_than(
        self,
        word: Spelling,
        space: Space,
    ) -> impl Iterator<Item = Spelling> {
        let fields = space.fields(self.wrong_in(word, space) & !self.foreign);
        fields.map(move |(field, _)| word & !field | self.spelling & field)
    }
}
