//! Comparing labels.
//!
//! **Idea.** Merging two sorted lists mispredicts a branch at most entries. Instead, one label is
//! spread into an array indexed by hub, and the other is looked up in it. The same array serves
//! several sources at once, and all the comparisons of one pruned search.
//!
//! **Invariant.** Between uses every slot is [`FAR`], so clearing costs what spreading did.
//!
//! **Cost.** Linear in the labels, with no read that depends on another.
//!
//! Akiba, Iwata and Yoshida, "Fast exact shortest-path distance queries on large networks by pruned
//! landmark labeling" (2013).

use crate::component::Word;
use crate::entry::{Packed, Rank};
use crate::labels::{ABSENT, Labels};

/// More steps than any ladder has, yet safe to add to.
const FAR: u32 = 1 << 31;

/// The steps from some source words to each of their hubs.
#[derive(Default)]
pub(crate) struct Viewpoint {
    row: Vec<u8>,
    by_hub: Vec<u32>,
}

impl Viewpoint {
    /// Spreads the labels of `sources`. Must be followed by [`Self::leave`].
    pub(crate) fn enter<P: Packed>(&mut self, labels: &Labels<P>, sources: &[Word]) {
        if self.by_hub.len() < labels.component.len() {
            self.by_hub.resize(labels.component.len(), FAR);
        }
        self.row.clear();
        self.row.resize(labels.columns(), ABSENT);
        for &source in sources {
            let row = labels.row(source);
            for (least, &steps) in self.row.iter_mut().zip(row) {
                *least = steps.min(*least);
            }
            for entry in labels.list(source) {
                let least = &mut self.by_hub[entry.hub as usize];
                *least = entry.steps.min(*least);
            }
        }
    }

    pub(crate) fn leave<P: Packed>(&mut self, labels: &Labels<P>, sources: &[Word]) {
        for entry in sources.iter().flat_map(|&source| labels.list(source)) {
            self.by_hub[entry.hub as usize] = FAR;
        }
    }

    /// The fewest steps from a source to `word` by way of a shared hub.
    pub(crate) fn steps_to<P: Packed>(&self, labels: &Labels<P>, word: Word) -> u32 {
        let by_list = labels
            .list(word)
            .map(|entry| self.by_hub[entry.hub as usize] + entry.steps);
        by_list.fold(self.steps_by_table(labels, word), u32::min)
    }

    /// The highest shared hub that leads from a source to `word` in at most `steps`.
    pub(crate) fn hub<P: Packed>(
        &self,
        labels: &Labels<P>,
        word: Word,
        steps: u32,
    ) -> Option<Rank> {
        let mut columns = self.row.iter().zip(labels.row(word));
        // The table exists only where `steps` is less than `ABSENT`.
        let column =
            columns.position(|(&here, &there)| u32::from(here) + u32::from(there) <= steps);
        column
            .map(|column| column as Rank)
            .or_else(|| self.hub_by_list(labels, word, steps))
    }

    /// As [`Self::hub`], for the hubs of the lists alone.
    #[inline]
    pub(crate) fn hub_by_list<P: Packed>(
        &self,
        labels: &Labels<P>,
        word: Word,
        steps: u32,
    ) -> Option<Rank> {
        let mut list = labels.list(word);
        let found = list.find(|entry| self.by_hub[entry.hub as usize] + entry.steps <= steps);
        found.map(|entry| entry.hub)
    }

    /// As [`Self::steps_to`], for the hubs of the table alone.
    #[inline]
    pub(crate) fn steps_by_table<P: Packed>(&self, labels: &Labels<P>, word: Word) -> u32 {
        // In this form it compiles to a vector add and a vector minimum for each sixteen columns.
        let sums = self
            .row
            .iter()
            .zip(labels.row(word))
            .map(|(here, &there)| here.saturating_add(there));
        match sums.fold(ABSENT, u8::min) {
            ABSENT => FAR,
            steps => steps.into(),
        }
    }
}
