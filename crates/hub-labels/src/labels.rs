//! The labels of one component.
//!
//! **Idea.** A word's label lists some hubs, each with the steps to it and the neighbour that leads
//! there. The first hubs are in most labels, so they need no naming: they are the columns of a
//! *table*, a byte each, which compares sixteen hubs per instruction. The rest of a label is a
//! *list* of packed entries in order of rank.
//!
//! **Invariant.** A word has a hub exactly when no higher hub lies on any shortest path between
//! them. So any two words share a hub on a shortest path between them (the highest on all such
//! paths), and the neighbour that leads to a hub has that hub too.
//!
//! **Cost.** A step towards a hub is one read of the table, or one binary search of a list.
//!
//! Cohen, Halperin, Kaplan and Zwick, "Reachability and distance queries via 2-hop labels" (2002).

use crate::component::{Component, Word};
use crate::entry::{Entry, Layout, Packed, Rank};
use crate::prefetch::prefetch;

/// In the table, a hub that the word does not have.
pub(crate) const ABSENT: u8 = u8::MAX;

/// Every word's label.
#[cfg_attr(test, derive(PartialEq))]
pub(crate) struct Labels<P> {
    pub(crate) component: Component,
    pub(crate) layout: Layout,
    /// The steps from each word to each of the first hubs, row by row.
    table: Vec<u8>,
    /// The table's hops, by hub and then word, since a walk keeps to one hub.
    table_hops: Vec<Box<[u8]>>,
    pub(crate) lists: Vec<Vec<P>>,
}

impl<P: Packed> Labels<P> {
    pub(crate) fn empty(component: Component, layout: Layout) -> Self {
        let lists = vec![Vec::new(); component.len()];
        Self {
            component,
            layout,
            table: vec![],
            table_hops: vec![],
            lists,
        }
    }

    /// Whether every distance and every hop fits the table's bytes.
    pub(crate) fn suits_table(&self) -> bool {
        self.component.steps_bound() < u32::from(ABSENT) && self.component.max_degree() <= 256
    }

    /// Hubs ranked below this are in the table.
    pub(crate) fn columns(&self) -> usize {
        self.table_hops.len()
    }

    /// Adds empty columns, to make `columns` in all.
    pub(crate) fn widen_table(&mut self, columns: usize) {
        let (words, old) = (self.component.len(), self.columns());
        self.table.reserve_exact(words * (columns - old));
        self.table.resize(words * columns, ABSENT);
        // From the last row back, so that no row lands on one that has yet to move.
        for word in (0..words).rev() {
            self.table
                .copy_within(word * old..(word + 1) * old, word * columns);
            self.table[word * columns + old..(word + 1) * columns].fill(ABSENT);
        }
        self.table_hops
            .resize_with(columns, || vec![0; words].into());
    }

    pub(crate) fn set_in_table(&mut self, word: Word, entry: Entry) {
        let (word, hub, columns) = (word as usize, entry.hub as usize, self.columns());
        self.table[word * columns + hub] = entry.steps as u8;
        self.table_hops[hub][word] = entry.hop as u8;
    }

    #[inline]
    pub(crate) fn row(&self, word: Word) -> &[u8] {
        &self.table[word as usize * self.columns()..][..self.columns()]
    }

    /// Hints that the label of `word` will soon be read: asks for its row, and for where its list
    /// lies. Labels far outgrow the cache, so reading them is mostly waiting.
    #[inline]
    pub(crate) fn prefetch_row(&self, word: Word) {
        prefetch(&self.lists[word as usize..][..1]);
        prefetch(self.row(word));
    }

    /// Asks for the list itself, best a little after [`Self::prefetch_row`].
    #[inline]
    pub(crate) fn prefetch_list(&self, word: Word) {
        prefetch(&self.lists[word as usize]);
    }

    #[inline]
    pub(crate) fn list(&self, word: Word) -> impl Iterator<Item = Entry> {
        let layout = self.layout;
        self.lists[word as usize]
            .iter()
            .map(move |&packed| layout.unpack(packed))
    }

    /// The steps from `word` to `hub`, if it has that hub.
    pub(crate) fn steps_to_hub(&self, word: Word, hub: Rank) -> Option<u32> {
        match self.row(word).get(hub as usize) {
            Some(&ABSENT) => None,
            Some(&steps) => Some(steps.into()),
            None => self.find_in_list(word, hub).map(|entry| entry.steps),
        }
    }

    /// The next word on the way from `word` to `hub`, which must be one of its hubs.
    #[inline]
    pub(crate) fn step_towards(&self, word: Word, hub: Rank) -> Word {
        let hop = match self.table_hops.get(hub as usize) {
            Some(hops) => hops[word as usize].into(),
            None => {
                self.find_in_list(word, hub)
                    .expect("words on the way to a hub have it")
                    .hop
            }
        };
        self.component.neighbours(word)[hop as usize]
    }

    fn find_in_list(&self, word: Word, hub: Rank) -> Option<Entry> {
        let list = &self.lists[word as usize];
        prefetch(list);
        let place = list.binary_search_by_key(&hub, |&packed| self.layout.unpack(packed).hub);
        place.ok().map(|place| self.layout.unpack(list[place]))
    }

    /// The memory held, not counting spare room in lists that are still growing.
    pub(crate) fn bytes(&self) -> u64 {
        let listed: usize = self.lists.iter().map(Vec::len).sum();
        let lists = size_of_val(&*self.lists) + listed * size_of::<P>();
        let table_and_hops = 2 * size_of_val(&*self.table);
        self.component.bytes() + (size_of::<Self>() + lists + table_and_hops) as u64
    }
}
