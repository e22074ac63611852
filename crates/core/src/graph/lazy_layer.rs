//! A layer that is linked only once it has been searched enough to repay the linking.
//!
//! One two-ended search touches a few thousand words, so linking a million first is waste. Until
//! looking neighbours up has cost about as much as linking would, they are looked up. So no run
//! takes much over twice as long as if it had known the better way from the start.

use std::fmt;
use std::sync::atomic::Ordering::Relaxed;

use super::{Layer, WordGraph};
use crate::WordId;
use crate::dictionary::LayerWords;

/// Linking this many words takes about as long as looking up the neighbours of one.
const LINKED_PER_LOOKUP: usize = 16;

/// The same for links that only need loading from a saved index.
const LOADED_PER_LOOKUP: usize = 256;

/// Loading this many words' links takes about as long as reading and checking one word's alone.
const LOADED_PER_READ: usize = 32;

/// The words of a [`Layer`] and their neighbours, with or without its links. The IDs and the
/// answers are the same either way, also where the links do not fit.
#[derive(Clone, Copy)]
pub struct LazyLayer<'g>(State<'g>);

#[derive(Clone, Copy)]
enum State<'g> {
    Linked(&'g Layer),
    Unlinked(&'g WordGraph, &'g LayerWords),
}

impl<'g> LazyLayer<'g> {
    pub(crate) fn new(graph: &'g WordGraph, words: &'g LayerWords) -> Self {
        let linked = graph.linked_layer(words.key());
        Self(linked.map_or(State::Unlinked(graph, words), State::Linked))
    }

    /// The layer, if its links have been built.
    #[inline]
    pub fn linked(self) -> Option<&'g Layer> {
        match self.0 {
            State::Linked(layer) => Some(layer),
            State::Unlinked(graph, words) => graph.linked_layer(words.key()),
        }
    }

    /// Whether links have been built, and show that no word of `one` is joined to any of `other`.
    pub fn are_known_apart(self, one: &[WordId], other: &[WordId]) -> bool {
        self.linked().is_some_and(|layer| {
            let is_joined = |&a, &b| layer.component(a) == layer.component(b);
            !one.iter().any(|a| other.iter().any(|b| is_joined(a, b)))
        })
    }

    /// The words one step from this one, in ascending order. Without links they go into `buffer`.
    #[inline]
    pub fn neighbours<'b>(self, id: WordId, buffer: &'b mut Vec<WordId>) -> &'b [WordId]
    where
        'g: 'b,
    {
        if let Some(layer) = self.linked() {
            return layer.neighbours(id);
        }
        self.look_up(id, buffer);
        buffer
    }

    /// As [`Layer::gather_neighbours`].
    #[inline]
    pub fn gather_neighbours(self, ids: &[WordId], out: &mut Vec<WordId>) {
        if let Some(layer) = self.linked() {
            return layer.gather_neighbours(ids, out);
        }
        out.clear();
        let mut buffer = Vec::new();
        for &id in ids {
            out.extend_from_slice(self.neighbours(id, &mut buffer));
        }
    }

    /// As [`Layer::key`].
    pub fn key(self) -> usize {
        self.words().key()
    }

    /// As [`Layer::ids`].
    #[inline]
    pub fn ids(self) -> impl ExactSizeIterator<Item = WordId> + use<> {
        (0..self.words().len()).map(WordId::from_index)
    }

    /// As [`Layer::word`].
    pub fn word(self, id: WordId) -> String {
        self.words().word(id)
    }

    /// As [`Layer::rank`].
    #[inline]
    pub fn rank(self, id: WordId) -> u32 {
        let (group, index) = self.words().locate(id);
        group.rank(index)
    }

    /// As [`Layer::find`].
    pub fn find(self, word: &str) -> Option<WordId> {
        let [word] = self.words().alphabet().encode([word]);
        self.words().find(&word)
    }

    #[inline]
    fn words(self) -> &'g LayerWords {
        match self.0 {
            State::Linked(layer) => layer.words(),
            State::Unlinked(_, words) => words,
        }
    }

    fn look_up(self, id: WordId, found: &mut Vec<WordId>) {
        let State::Unlinked(graph, words) = self.0 else {
            return self.words().neighbours_of(id, found);
        };
        let ratio = if let Some(saved) = graph.saved_neighbours(words, id) {
            saved.clone_into(found);
            LOADED_PER_READ
        } else {
            words.neighbours_of(id, found);
            (graph.store()).map_or(LINKED_PER_LOOKUP, |_| LOADED_PER_LOOKUP)
        };
        // One caller sees this count, so no two threads link. If that fails, looking up goes on.
        if graph.lookups(words.key()).fetch_add(1, Relaxed) == words.len() / ratio {
            graph.layer(words.locate(id).0.layout().letters()).ok();
        }
    }
}

impl<'g> From<&'g Layer> for LazyLayer<'g> {
    #[inline]
    fn from(layer: &'g Layer) -> Self {
        Self(State::Linked(layer))
    }
}

impl fmt::Debug for LazyLayer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("LazyLayer").field(&self.linked()).finish()
    }
}
