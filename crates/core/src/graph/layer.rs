//! One finished graph: words as dense integers, with their neighbours and components.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::components::Components;
use super::links::Links;
use super::rows::Rows;
use crate::dictionary::Group;
use crate::{Dictionary, Error, Moves, WordGraph};

/// A word's number within one [`Layer`]. Numbers follow length, then code-point order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordId(pub(super) u32);

impl WordId {
    /// The word at this place in its layer, counting from 0.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    /// The word's place in its layer, for indexing an array of [`Layer::len`] items.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A group of the dictionary, and the IDs that its words have in a layer.
pub(super) struct Span {
    pub(super) group: Arc<Group>,
    pub(super) ids: Range<usize>,
}

/// The words that ladders could join, and their links: all words of one length under change
/// moves, and the whole dictionary under edit moves.
///
/// A method that takes a [`WordId`] may panic if the ID is from another layer.
pub struct Layer {
    pub(super) dictionary: Dictionary,
    pub(super) moves: Moves,
    pub(super) spans: Vec<Span>,
    key: usize,
    rows: Rows,
    components: Components,
}

impl Layer {
    pub(super) fn build(graph: &WordGraph, key: usize) -> Result<Self, Error> {
        let (dictionary, moves) = (graph.dictionary().clone(), graph.moves());
        let mut spans = Vec::new();
        let mut words = 0;
        for group in dictionary.groups() {
            if moves == Moves::Edit || group.shape().letters() == key {
                spans.push(Span {
                    group: Arc::clone(group),
                    ids: words..words + group.len(),
                });
                words += group.len();
            }
        }
        let links = Links::find(&spans);
        graph.reserve_links(key, links.count())?;
        let rows = Rows::new(words, links);
        let components = Components::new(&rows);
        Ok(Self {
            dictionary,
            moves,
            spans,
            key,
            rows,
            components,
        })
    }

    /// A number up to [`MAX_LETTERS`](crate::MAX_LETTERS) that no other layer of the graph has,
    /// under which a solver can file an index of its own.
    pub fn key(&self) -> usize {
        self.key
    }

    /// The number of words.
    #[inline]
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of links, each counted once.
    pub fn links(&self) -> u64 {
        self.rows.links()
    }

    /// Every word, in ascending order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = WordId> + ExactSizeIterator + use<> {
        (0..self.len()).map(WordId::from_index)
    }

    /// The words with this many letters, in ascending order.
    pub fn ids_of_length(&self, letters: usize) -> impl ExactSizeIterator<Item = WordId> + use<> {
        self.range_of_length(letters).map(WordId::from_index)
    }

    /// The words one step from this one, in ascending order.
    #[inline]
    pub fn neighbours(&self, id: WordId) -> &[WordId] {
        self.rows.row(id)
    }

    /// Replaces the contents of `out` by the neighbours of each of these words, one after another.
    /// For a few dozen words at a time this is faster than [`neighbours`](Self::neighbours) on
    /// each, because their cache misses overlap.
    #[inline]
    pub fn gather_neighbours(&self, ids: &[WordId], out: &mut Vec<WordId>) {
        out.clear();
        self.rows.gather(ids, out);
    }

    /// The number of neighbours.
    #[inline]
    pub fn degree(&self, id: WordId) -> usize {
        self.neighbours(id).len()
    }

    /// The word's spelling.
    pub fn word(&self, id: WordId) -> String {
        let mut word = String::with_capacity(self.letters(id));
        self.push_word(id, &mut word);
        word
    }

    /// Appends the word's spelling to `text`.
    #[inline]
    pub fn push_word(&self, id: WordId, text: &mut String) {
        let (group, index) = self.locate(id);
        group.push_word(index, self.dictionary.codes(), text);
    }

    /// The number of letters in the word.
    pub fn letters(&self, id: WordId) -> usize {
        self.locate(id).0.shape().letters()
    }

    /// How many words of the dictionary are commoner than this one.
    #[inline]
    pub fn rank(&self, id: WordId) -> u32 {
        let (group, index) = self.locate(id);
        group.rank(index)
    }

    /// The ID of a normalised word, if it is in this layer.
    pub fn find(&self, word: &str) -> Option<WordId> {
        let span = self.span_of_length(word.chars().count())?;
        let index = span.group.find(word, self.dictionary.codes())?;
        Some(WordId::from_index(span.ids.start + index))
    }

    /// The listed words one step from a normalised word, listed or not, in ascending order.
    pub fn neighbours_of_word(&self, word: &str) -> Vec<WordId> {
        // With a large alphabet there may be more spellings to try than words to compare.
        if self.len() < word.chars().count() * self.dictionary.alphabet().len() {
            return self
                .ids()
                .filter(|&id| self.moves.is_step(word, &self.word(id)))
                .collect();
        }
        let mut found = Vec::new();
        let look_up = |candidate: &str| found.extend(self.find(candidate));
        self.moves.for_each_candidate(
            word,
            self.dictionary.alphabet(),
            &mut String::new(),
            look_up,
        );
        found.sort_unstable();
        found
    }

    /// The lowest word that a ladder joins to this one, which names their component.
    #[inline]
    pub fn component(&self, id: WordId) -> WordId {
        self.components.lowest(id)
    }

    /// The number of words in this word's component.
    #[inline]
    pub fn component_size(&self, id: WordId) -> usize {
        self.components.size(id)
    }

    /// The lowest word of each component, in ascending order.
    pub fn components(&self) -> impl Iterator<Item = WordId> {
        self.ids().filter(|&id| self.component(id) == id)
    }

    /// The component with the most words; among equals, the lowest. This scans the layer.
    pub fn largest_component(&self) -> Option<WordId> {
        self.components()
            .min_by_key(|&id| std::cmp::Reverse(self.component_size(id)))
    }

    /// Hints that the word's [`degree`](Self::degree) will soon be read. On a graph larger than
    /// the cache, call this well ahead, then [`prefetch_neighbours`](Self::prefetch_neighbours).
    #[inline]
    pub fn prefetch_bounds(&self, id: WordId) {
        self.rows.prefetch_bounds(id);
    }

    /// Hints that the word's [`neighbours`](Self::neighbours) will soon be read.
    #[inline]
    pub fn prefetch_neighbours(&self, id: WordId) {
        self.rows.prefetch_row(id);
    }

    #[inline]
    pub(crate) fn prefetch_spelling(&self, id: WordId) {
        let (group, index) = self.locate(id);
        group.prefetch(index);
    }

    pub(crate) fn range_of_length(&self, letters: usize) -> Range<usize> {
        self.span_of_length(letters)
            .map_or(0..0, |span| span.ids.clone())
    }

    fn span_of_length(&self, letters: usize) -> Option<&Span> {
        self.spans
            .iter()
            .find(|span| span.group.shape().letters() == letters)
    }

    /// The word's group, and its place there.
    #[inline]
    pub(super) fn locate(&self, id: WordId) -> (&Group, usize) {
        let span = match self.spans.as_slice() {
            [only] => only,
            spans => &spans[spans.partition_point(|span| span.ids.end <= id.index())],
        };
        (&span.group, id.index() - span.ids.start)
    }
}

impl fmt::Debug for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Layer");
        fields
            .field("words", &self.len())
            .field("links", &self.links())
            .finish_non_exhaustive()
    }
}
