//! One finished graph: words as dense integers, with their neighbours and components.

use std::fmt;

use crate::dictionary::LayerWords;
use crate::linking::{Components, Links, Rows, is_consistent};
use crate::storage::store::Store;
use crate::{Error, WordId};

/// The words that ladders could join, and their links: all words of one length if the moves keep
/// the length, and otherwise the whole dictionary.
///
/// A method that takes a [`WordId`] may panic if the ID is from another layer.
pub struct Layer {
    words: LayerWords,
    pub(crate) rows: Rows,
    pub(crate) components: Components,
}

impl Layer {
    pub(super) fn new(words: LayerWords, links: Links) -> Result<Self, Error> {
        let rows = Rows::new(words.len(), links)?;
        Ok(Self {
            components: Components::new(&rows)?,
            words,
            rows,
        })
    }

    pub(super) fn load(words: LayerWords, store: &dyn Store) -> Result<Self, Error> {
        let [bounds, neighbours, components] = store.layer(words.key())?;
        let (rows, components) = (Rows { bounds, neighbours }, Components(components));
        if !is_consistent(words.len(), &rows, &components) {
            return Err(Error::Damaged { part: "links" });
        }
        Ok(Self {
            words,
            rows,
            components,
        })
    }

    /// A number up to [`MAX_LETTERS`](crate::MAX_LETTERS) that no other layer of the graph has,
    /// under which a solver can file an index of its own.
    pub fn key(&self) -> usize {
        self.words.key()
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
        self.words.range_of_length(letters).map(WordId::from_index)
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
        self.words.word(id)
    }

    /// Appends the word's spelling to `text`.
    #[inline]
    pub fn push_word(&self, id: WordId, text: &mut String) {
        self.words.push_word(id, text);
    }

    /// The number of letters in the word.
    pub fn letters(&self, id: WordId) -> usize {
        self.words.locate(id).0.layout().letters()
    }

    /// The number of places at which two words of one length have different letters.
    pub fn differing_letters(&self, one: WordId, other: WordId) -> usize {
        let [one, other] = [one, other].map(|id| self.words.locate(id));
        let pairs = one.0.codes(one.1).zip(other.0.codes(other.1));
        pairs.filter(|(one, other)| one != other).count()
    }

    /// Each of the word's neighbours, with the position of the letter that the step changes, or
    /// `None` if it is another move.
    #[inline]
    pub fn changed_positions(&self, id: WordId) -> impl Iterator<Item = (WordId, Option<usize>)> {
        let (group, index) = self.words.locate(id);
        let (first, words) = (id.index() - index, group.len());
        self.neighbours(id).iter().map(move |&next| {
            let other = (next.index().checked_sub(first)).filter(|&other| other < words);
            let position = other.and_then(|other| group.changed_position(index, other));
            (next, position)
        })
    }

    /// How many words of the dictionary are commoner than this one.
    #[inline]
    pub fn rank(&self, id: WordId) -> u32 {
        self.words.rank(id)
    }

    /// The ID of a normalised word, if it is in this layer.
    pub fn find(&self, word: &str) -> Option<WordId> {
        self.words.find_normalised(word)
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
    pub(crate) fn words(&self) -> &LayerWords {
        &self.words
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
