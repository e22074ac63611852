//! The labels of one graph.
//!
//! **Idea.** A word's label lists some hubs, each with the steps to it and the link that leads
//! there. The first hubs are in most labels, so they need no naming: they are the columns of a
//! *table*, a byte each, which compares sixteen hubs per instruction. The rest of a label is a
//! *list* of packed entries in order of hub.
//!
//! **Invariant.** A word has a hub exactly when no higher hub lies on any shortest path between
//! them. So any two words share a hub on a shortest path between them (the highest on all such
//! paths), and every word on the way to a hub has that hub too.
//!
//! **Cost.** A link towards a hub takes one read of the table, or one binary search of a list.
//! Where hops are abridged, it takes another for each link that the hop could stand for.
//!
//! Cohen, Halperin, Kaplan and Zwick, "Reachability and distance queries via 2-hop labels" (2002).

use word_ladder_core::prefetch;
use word_ladder_core::storage::Array;

use super::entry::{Entry, Hub, Layout, Packed};
use crate::{Rows, Word};

/// In the table, a hub that the word does not have.
pub(crate) const ABSENT: u8 = u8::MAX;

const CACHE_LINE: usize = 64;

/// Every word's label.
#[derive(Debug)]
pub(crate) struct PackedLabels<P> {
    pub(crate) rows: Rows,
    pub(crate) layout: Layout,
    /// Hubs below this are in the table.
    pub(crate) columns: usize,
    /// The steps from each word to each of those hubs, row by row.
    pub(crate) table: Array<u8>,
    /// The table's hops, by hub and then word, since a walk keeps to one hub. Empty if abridged.
    pub(crate) table_hops: Array<u8>,
    /// Where each word's list begins in `entries`, and where the last one ends.
    pub(crate) list_starts: Array<u64>,
    pub(crate) entries: Array<P>,
}

impl<P: Packed> PackedLabels<P> {
    #[inline]
    pub(super) fn row(&self, word: Word) -> &[u8] {
        &self.table[word as usize * self.columns..][..self.columns]
    }

    #[inline]
    fn packed_list(&self, word: Word) -> &[P] {
        let bounds = &self.list_starts[word as usize..][..2];
        &self.entries[bounds[0] as usize..bounds[1] as usize]
    }

    #[inline]
    pub(super) fn list(&self, word: Word) -> impl ExactSizeIterator<Item = Entry> {
        let (layout, list) = (self.layout, self.packed_list(word));
        list.iter().map(move |&packed| layout.unpack(packed))
    }

    /// Hints that the label of `word` will soon be read: asks for its row, and for where its list
    /// lies. Labels far outgrow the cache, so reading them is mostly waiting, and without the hints in
    /// this file a query takes a sixth longer or more.
    #[inline]
    pub(super) fn prefetch_row(&self, word: Word) {
        prefetch_all(&self.list_starts[word as usize..][..2]);
        prefetch_all(self.row(word));
    }

    /// Asks for the list itself, best a little after [`Self::prefetch_row`].
    #[inline]
    pub(super) fn prefetch_list(&self, word: Word) {
        prefetch_all(self.packed_list(word));
    }

    /// The steps from `word` to `hub`, if it has that hub.
    #[inline]
    pub(super) fn steps_to_hub(&self, word: Word, hub: Hub) -> Option<u32> {
        match self.row(word).get(hub as usize) {
            Some(&ABSENT) => None,
            Some(&steps) => Some(steps.into()),
            None => self.find_in_list(word, hub).map(|entry| entry.steps),
        }
    }

    /// The place of the first link on the way from `word` to a hub of its, which is `steps` away.
    #[inline]
    pub(super) fn link_towards(&self, word: Word, hub: Hub, steps: u32) -> Option<usize> {
        let places = self.rows.places(word);
        let (hop, stride) = if hub as usize >= self.columns {
            let entry = self.find_in_list(word, hub)?;
            (entry.hop, self.layout.distinct_hops())
        } else if self.table_hops.is_empty() {
            (0, 1)
        } else {
            let hop = self.table_hops[hub as usize * self.rows.words + word as usize];
            (hop.into(), 1 << u8::BITS)
        };
        if stride >= places.len() as u64 {
            return places.into_iter().nth(hop as usize);
        }
        let mut candidates = places.skip(hop as usize).step_by(stride as usize);
        if (hub as usize) < self.columns {
            let cell = |place| self.rows.link(place).to as usize * self.columns + hub as usize;
            (candidates.clone()).for_each(|place| prefetch(&self.table, cell(place)));
        }
        candidates.find(|&place| {
            let link = self.rows.link(place);
            (self.steps_to_hub(link.to, hub)).is_some_and(|rest| link.steps + rest == steps)
        })
    }

    fn find_in_list(&self, word: Word, hub: Hub) -> Option<Entry> {
        let list = self.packed_list(word);
        prefetch_all(list);
        let place = list.binary_search_by_key(&hub, |&packed| self.layout.unpack(packed).hub);
        place.ok().map(|place| self.layout.unpack(list[place]))
    }

    pub(super) fn bytes(&self) -> u64 {
        let lists = size_of_val(&*self.list_starts) + size_of_val(&*self.entries);
        (self.table.len() + self.table_hops.len() + lists) as u64
    }
}

#[inline(always)]
fn prefetch_all<T>(items: &[T]) {
    for index in (0..items.len()).step_by(CACHE_LINE / size_of::<T>()) {
        prefetch(items, index);
    }
    // The items need not begin where a cache line does.
    prefetch(items, items.len().saturating_sub(1));
}
