//! A layer that is linked only once it has been searched enough to repay the linking.
//!
//! One two-ended search touches a few thousand words, so linking a million first is waste. Until
//! looking neighbours up has cost about as much as linking would, they are looked up. So no run
//! takes much over twice as long as if it had known the better way from the start.

use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::{Layer, WordGraph};
use crate::dictionary::LayerWords;
use crate::linking::Links;
use crate::{Deadline, End, Ends, Error, WordId};

/// Linking this many words takes about as long as looking up the neighbours of one.
const LINKED_PER_LOOKUP: usize = 16;

/// The same for links that only need loading from a saved index.
const LOADED_PER_LOOKUP: usize = 256;

/// Loading this many words' links takes about as long as reading and checking one word's alone.
const LOADED_PER_READ: usize = 32;

/// This much for each word leaves room to link even the most crowded list.
const AMPLE_TIME_PER_WORD: Duration = Duration::from_micros(20);

/// The words of a [`Layer`] and their neighbours, with or without its links. The IDs and the
/// answers are the same either way, also where the links do not fit.
#[derive(Clone, Copy)]
pub struct LazyLayer<'g>(State<'g>);

#[derive(Clone, Copy)]
enum State<'g> {
    Linked(&'g Layer),
    Unlinked(&'g WordGraph, &'g LayerWords),
}

impl WordGraph {
    /// The words of [`layer`](Self::layer), without waiting for its links.
    #[inline]
    pub fn lazy_layer(&self, letters: usize) -> LazyLayer<'_> {
        let words = self.words(letters);
        let linked = self.linked_layer(words.key());
        LazyLayer(linked.map_or(State::Unlinked(self, words), State::Linked))
    }
}

impl<'g> LazyLayer<'g> {
    /// The layer, if its links have been built.
    #[inline]
    pub fn linked(self) -> Option<&'g Layer> {
        match self.0 {
            State::Linked(layer) => Some(layer),
            State::Unlinked(graph, words) => graph.linked_layer(words.key()),
        }
    }

    /// Whether linking, which cannot be interrupted, would end well before the deadline.
    #[inline]
    pub fn has_time_to_link(self, deadline: &Deadline) -> bool {
        let ample = || AMPLE_TIME_PER_WORD * self.ids().len() as u32;
        deadline.time_left().is_none_or(|left| left >= ample())
    }

    /// A normalised word, listed or not, as the end of a ladder.
    pub fn end(self, word: &str) -> End {
        let [spelling] = self.words().alphabet().encode([word]);
        self.encoded_end(&spelling)
    }

    #[inline]
    pub(crate) fn encoded_end(self, spelling: &str) -> End {
        let unlisted = || End::Unlisted {
            spelling: spelling.to_owned(),
            neighbours: self.words().neighbours(spelling),
        };
        (self.words().find(spelling)).map_or_else(unlisted, End::Listed)
    }

    /// Whether links have been built, and show that no ladder joins these ends.
    pub fn are_known_apart(self, ends: &Ends) -> bool {
        (self.linked()).is_some_and(|layer| !ends.clone().keep_joined(|id| layer.component(id)))
    }

    /// As [`Layer::gather_neighbours`]. Look-ups stop at the deadline.
    #[inline]
    pub fn gather_neighbours(
        self,
        ids: &[WordId],
        out: &mut Vec<WordId>,
        deadline: &Deadline,
    ) -> Result<(), Error> {
        if let Some(layer) = self.linked() {
            layer.gather_neighbours(ids, out);
            return Ok(());
        }
        out.clear();
        let mut found = Vec::new();
        for &id in ids {
            // For a long word, one look-up can take milliseconds.
            deadline.check()?;
            self.look_up(id, &mut found, deadline);
            out.extend_from_slice(&found);
        }
        Ok(())
    }

    /// Visits sets of words that are all one step from each other, such as those that fit `h*t`.
    /// Any two words one step apart are in such a set. The sets are found on all threads, in time
    /// that grows with their sizes and not with their pairs, and always come in the same order.
    pub fn for_each_clique(self, visit: impl FnMut(&[WordId])) -> Result<(), Error> {
        let words = self.words();
        Links::find(words.spans(), words.moves()).map(|links| links.for_each_clique(visit))
    }

    /// As [`Layer::key`].
    #[inline]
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

    /// Appends the spellings of these words to `text`, and the end of each to `bounds`.
    pub fn push_words(self, ids: &[WordId], text: &mut String, bounds: &mut Vec<usize>) {
        let words = self.words();
        ids.iter().for_each(|&id| words.prefetch(id));
        bounds.extend(ids.iter().map(|&id| {
            words.push_word(id, text);
            text.len()
        }));
    }

    /// As [`Layer::rank`].
    #[inline]
    pub fn rank(self, id: WordId) -> u32 {
        self.words().rank(id)
    }

    /// As [`Layer::find`].
    pub fn find(self, word: &str) -> Option<WordId> {
        self.words().find_normalised(word)
    }

    #[inline]
    pub(crate) fn words(self) -> &'g LayerWords {
        match self.0 {
            State::Linked(layer) => layer.words(),
            State::Unlinked(_, words) => words,
        }
    }

    /// Finds a word's neighbours without the layer's links, and links it once that has been repaid.
    /// Linking cannot be interrupted, so under a short time limit it is left to the pool.
    fn look_up(self, id: WordId, found: &mut Vec<WordId>, deadline: &Deadline) {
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
        let (key, can_wait) = (words.key(), self.has_time_to_link(deadline));
        // A browser has no other thread, so there the turn stays open for a query with more time.
        if !can_wait && cfg!(target_family = "wasm") {
            return;
        }
        // One caller sees this count, so no two threads link. If that fails, looking up goes on.
        if graph.lookups(key).fetch_add(1, Relaxed) == words.len() / ratio {
            let graph = graph.clone();
            let link = move || drop(graph.layer(key));
            if can_wait { link() } else { rayon::spawn(link) }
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
