//! The words of one layer, numbered, before and apart from any links. Spellings here are encoded.

use std::ops::Range;
use std::sync::Arc;

use super::alphabet::Alphabet;
use super::contents::Dictionary;
use super::group::Group;
use crate::{Moves, WordId};

/// A group of the dictionary, and the IDs that its words have in a layer.
#[derive(Clone)]
pub(crate) struct Span {
    pub(crate) group: Arc<Group>,
    pub(crate) ids: Range<usize>,
}

#[derive(Clone)]
pub(crate) struct LayerWords {
    dictionary: Dictionary,
    moves: Moves,
    key: usize,
    spans: Vec<Span>,
}

impl LayerWords {
    pub(crate) fn new(dictionary: &Dictionary, moves: Moves, key: usize) -> Self {
        let belongs = |group: &&Arc<Group>| moves.layer_key(group.layout().letters()) == key;
        let mut words = 0;
        let spans = dictionary.groups().iter().filter(belongs).map(|group| {
            words += group.len();
            Span {
                group: Arc::clone(group),
                ids: words - group.len()..words,
            }
        });
        Self {
            dictionary: dictionary.clone(),
            moves,
            key,
            spans: spans.collect(),
        }
    }

    #[inline]
    pub(crate) fn key(&self) -> usize {
        self.key
    }

    #[inline]
    pub(crate) fn moves(&self) -> Moves {
        self.moves
    }

    #[inline]
    pub(crate) fn alphabet(&self) -> &Alphabet {
        self.dictionary.codes()
    }

    #[inline]
    pub(crate) fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub(crate) fn len(&self) -> usize {
        self.spans.last().map_or(0, |span| span.ids.end)
    }

    pub(crate) fn range_of_length(&self, letters: usize) -> Range<usize> {
        self.span_of_length(letters)
            .map_or(0..0, |span| span.ids.clone())
    }

    /// The word's group, and its place there.
    #[inline]
    pub(crate) fn locate(&self, id: WordId) -> (&Group, usize) {
        let span = match self.spans.as_slice() {
            [only] => only,
            spans => &spans[spans.partition_point(|span| span.ids.end <= id.index())],
        };
        (&span.group, id.index() - span.ids.start)
    }

    /// The word as it is printed.
    pub(crate) fn word(&self, id: WordId) -> String {
        let (group, index) = self.locate(id);
        group.word(index, self.alphabet())
    }

    /// Appends the word as it is printed.
    #[inline]
    pub(crate) fn push_word(&self, id: WordId, text: &mut String) {
        let (group, index) = self.locate(id);
        self.alphabet().spell(group.codes(index), text);
    }

    pub(crate) fn encoded_word(&self, id: WordId) -> String {
        let (group, index) = self.locate(id);
        group.encoded_word(index, self.alphabet())
    }

    #[inline]
    pub(crate) fn prefetch(&self, id: WordId) {
        let (group, index) = self.locate(id);
        group.prefetch(index);
    }

    #[inline]
    pub(crate) fn rank(&self, id: WordId) -> u32 {
        let (group, index) = self.locate(id);
        group.rank(index)
    }

    pub(crate) fn find_normalised(&self, word: &str) -> Option<WordId> {
        let [word] = self.alphabet().encode([word]);
        self.find(&word)
    }

    pub(crate) fn find(&self, word: &str) -> Option<WordId> {
        let span = self.span_of_length(word.chars().count())?;
        let index = span.group.find(word, self.alphabet())?;
        Some(WordId::from_index(span.ids.start + index))
    }

    /// The listed anagrams of `word` other than itself, if the moves allow them.
    pub(crate) fn anagrams(&self, word: &str) -> Vec<WordId> {
        self.anagrams_of(word.chars().map(|symbol| self.alphabet().code(symbol)))
    }

    pub(super) fn anagrams_of(&self, codes: impl Iterator<Item = Option<u32>>) -> Vec<WordId> {
        let look_up = || {
            let codes: Vec<u32> = codes.collect::<Option<_>>()?;
            let Span { group, ids } = self.span_of_length(codes.len())?;
            let others = (group.anagrams(codes.clone()))
                .filter(|&index| !group.codes(index).eq(codes.iter().copied()));
            Some(
                others
                    .map(|index| WordId::from_index(ids.start + index))
                    .collect(),
            )
        };
        let allowed = self.moves.contains(Moves::ANAGRAM);
        allowed.then(look_up).flatten().unwrap_or_default()
    }

    pub(super) fn span_of_length(&self, letters: usize) -> Option<&Span> {
        self.spans
            .iter()
            .find(|span| span.group.layout().letters() == letters)
    }
}
