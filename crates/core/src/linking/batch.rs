//! Cliques stored end to end. A clique is a set of words that are all linked to each other.

use crate::WordId;

/// Marks the last word of a clique; IDs have 31 bits.
const LAST: u32 = 1 << 31;

/// The cliques that one task found.
#[derive(Default)]
pub(super) struct Batch {
    words: Vec<u32>,
    /// How many of `words` belong to finished cliques.
    closed: usize,
    links: u64,
}

impl Batch {
    /// Adds a word, lower than the one before, to the open clique.
    #[inline]
    pub(super) fn push(&mut self, id: u32) {
        self.words.push(id);
    }

    /// Ends the open clique, which must not be empty.
    #[inline]
    pub(super) fn close_clique(&mut self) {
        let size = (self.words.len() - self.closed) as u64;
        self.links += size * (size - 1) / 2;
        self.closed = self.words.len();
        self.words[self.closed - 1] |= LAST;
    }

    pub(super) fn finish(mut self) -> Self {
        self.words.shrink_to_fit();
        self
    }

    pub(super) fn links(&self) -> u64 {
        self.links
    }

    #[inline]
    pub(super) fn cliques(&self) -> impl Iterator<Item = Clique<'_>> {
        self.words
            .split_inclusive(|word| word & LAST != 0)
            .map(Clique)
    }
}

/// A clique's words, in descending order.
#[derive(Clone, Copy)]
pub(super) struct Clique<'a>(&'a [u32]);

impl Clique<'_> {
    #[inline]
    pub(super) fn size(self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(super) fn word(self, place: usize) -> WordId {
        WordId(self.0[place] & !LAST)
    }
}
