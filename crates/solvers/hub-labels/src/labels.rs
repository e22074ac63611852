//! The labels of one component.
//!
//! **Idea.** A word's label lists some hubs, each with the steps to it and the neighbour that leads
//! there. The first hubs are in most labels, so they need no naming: they are the columns of a
//! *table*, a byte each, which compares sixteen hubs per instruction. The rest of a label is a
//! *list* of packed entries in order of hub.
//!
//! **Invariant.** A word has a hub exactly when no higher hub lies on any shortest path between
//! them. So any two words share a hub on a shortest path between them (the highest on all such
//! paths), and the neighbour that leads to a hub has that hub too.
//!
//! **Cost.** A step towards a hub is one read of the table, or one binary search of a list.
//!
//! Cohen, Halperin, Kaplan and Zwick, "Reachability and distance queries via 2-hop labels" (2002).

use word_ladder_core::storage::Array;

use crate::component::{Component, Word};
use crate::entry::{Entry, Hub, Layout, Packed};
use crate::prefetch::prefetch;

/// In the table, a hub that the word does not have.
pub(crate) const ABSENT: u8 = u8::MAX;

/// Every word's label.
pub(crate) struct Labels<P> {
    pub(crate) component: Component,
    pub(crate) layout: Layout,
    /// Hubs below this are in the table.
    pub(crate) columns: usize,
    /// The steps from each word to each of those hubs, row by row.
    pub(crate) table: Array<u8>,
    /// The table's hops, by hub and then word, since a walk keeps to one hub.
    pub(crate) table_hops: Array<u8>,
    /// Where each word's list begins in `entries`, and where the last one ends.
    pub(crate) list_starts: Array<u64>,
    pub(crate) entries: Array<P>,
}

/// The memory that labels take, if they have this many columns and entries in lists.
pub(crate) fn label_bytes<P>(component: &Component, columns: usize, entries: u64) -> u64 {
    let per_word = 2 * columns + size_of::<u64>();
    let fixed = component.bytes() + size_of::<Labels<P>>() as u64;
    fixed + component.len() as u64 * per_word as u64 + entries * size_of::<P>() as u64
}

impl<P: Packed> Labels<P> {
    #[inline]
    pub(crate) fn row(&self, word: Word) -> &[u8] {
        &self.table[word as usize * self.columns..][..self.columns]
    }

    #[inline]
    fn packed_list(&self, word: Word) -> &[P] {
        let bounds = &self.list_starts[word as usize..][..2];
        &self.entries[bounds[0] as usize..bounds[1] as usize]
    }

    #[inline]
    pub(crate) fn list(&self, word: Word) -> impl Iterator<Item = Entry> {
        let (layout, list) = (self.layout, self.packed_list(word));
        list.iter().map(move |&packed| layout.unpack(packed))
    }

    /// Hints that the label of `word` will soon be read: asks for its row, and for where its list
    /// lies. Labels far outgrow the cache, so reading them is mostly waiting.
    #[inline]
    pub(crate) fn prefetch_row(&self, word: Word) {
        prefetch(&self.list_starts[word as usize..][..2]);
        prefetch(self.row(word));
    }

    /// Asks for the list itself, best a little after [`Self::prefetch_row`].
    #[inline]
    pub(crate) fn prefetch_list(&self, word: Word) {
        prefetch(self.packed_list(word));
    }

    /// The steps from `word` to `hub`, if it has that hub.
    pub(crate) fn steps_to_hub(&self, word: Word, hub: Hub) -> Option<u32> {
        match self.row(word).get(hub as usize) {
            Some(&ABSENT) => None,
            Some(&steps) => Some(steps.into()),
            None => self.find_in_list(word, hub).map(|entry| entry.steps),
        }
    }

    /// The next word on the way from `word` to one of its hubs.
    #[inline]
    pub(crate) fn step_towards(&self, word: Word, hub: Hub) -> Option<Word> {
        let hop = if (hub as usize) < self.columns {
            self.table_hops[hub as usize * self.component.len() + word as usize].into()
        } else {
            self.find_in_list(word, hub)?.hop
        };
        self.component.neighbours(word).get(hop as usize).copied()
    }

    fn find_in_list(&self, word: Word, hub: Hub) -> Option<Entry> {
        let list = self.packed_list(word);
        prefetch(list);
        let place = list.binary_search_by_key(&hub, |&packed| self.layout.unpack(packed).hub);
        place.ok().map(|place| self.layout.unpack(list[place]))
    }

    pub(crate) fn bytes(&self) -> u64 {
        label_bytes::<P>(&self.component, self.columns, self.entries.len() as u64)
    }
}
