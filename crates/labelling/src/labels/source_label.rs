//! Comparing labels.
//!
//! **Idea.** Merging two sorted lists mispredicts a branch at most entries. Instead, one label is
//! spread into an array indexed by hub, and the other is looked up in it. The same array serves
//! several sources at once.
//!
//! **Invariant.** Between uses every slot is [`Steps::FAR`], so clearing costs what spreading did.
//!
//! **Cost.** Linear in the labels, with no read that depends on another.
//!
//! Akiba, Iwata and Yoshida, "Fast exact shortest-path distance queries on large networks by pruned
//! landmark labeling" (2013).

use super::entry::{Entry, Hub, Packed};
use super::packed::{ABSENT, PackedLabels};
use crate::{Reached, Steps, Word};

/// Filling this many bytes takes as long as clearing the slot of one entry.
const BYTES_FILLED_PER_ENTRY: usize = 32;

/// The steps from the start, by way of any of some sources, to each of their hubs.
#[derive(Debug)]
pub(super) struct SourceLabel<S> {
    row: Vec<u8>,
    by_hub: Vec<S>,
}

impl<S> Default for SourceLabel<S> {
    fn default() -> Self {
        Self {
            row: Vec::new(),
            by_hub: Vec::new(),
        }
    }
}

impl<S: Steps> SourceLabel<S> {
    /// Spreads the labels of `sources`. Must be followed by [`Self::clear`].
    pub(super) fn spread(&mut self, labels: &PackedLabels<impl Packed>, sources: &[Reached]) {
        if self.by_hub.len() < labels.rows.words {
            self.by_hub.resize(labels.rows.words, S::FAR);
        }
        self.row.clear();
        let by_hub = &mut *self.by_hub;
        if let [Reached { steps: 0, word }] = *sources {
            // One source needs no minimum, so it never waits to read a slot.
            self.row.extend_from_slice(labels.row(word));
            for entry in labels.list(word) {
                by_hub[entry.hub as usize] = S::saturating(entry.steps);
            }
            return;
        }
        self.row.resize(labels.columns, ABSENT);
        for source in sources {
            let so_far = u8::saturating(source.steps);
            for (least, &steps) in self.row.iter_mut().zip(labels.row(source.word)) {
                *least = so_far.saturating_add(steps).min(*least);
            }
            for entry in labels.list(source.word) {
                let least = &mut by_hub[entry.hub as usize];
                *least = S::saturating((source.steps + entry.steps).min((*least).into()));
            }
        }
    }

    pub(super) fn clear(&mut self, labels: &PackedLabels<impl Packed>, sources: &[Reached]) {
        let by_hub = &mut self.by_hub[..labels.rows.words];
        let entries = sources.iter().map(|source| labels.list(source.word).len());
        if entries.sum::<usize>() * BYTES_FILLED_PER_ENTRY > size_of_val(by_hub) {
            return by_hub.fill(S::FAR);
        }
        for source in sources {
            (labels.list(source.word)).for_each(|entry| by_hub[entry.hub as usize] = S::FAR);
        }
    }

    /// The fewest steps from the start to `word` by way of a shared hub.
    pub(super) fn steps_to(&self, labels: &PackedLabels<impl Packed>, word: Word) -> u32 {
        let by_list = labels.list(word).map(|entry| self.steps_through(entry));
        by_list.fold(self.steps_by_table(labels.row(word)), u32::min)
    }

    /// The highest shared hub that leads from the start to `word` in at most `steps`.
    pub(super) fn hub(
        &self,
        labels: &PackedLabels<impl Packed>,
        word: Word,
        steps: u32,
    ) -> Option<Hub> {
        let mut columns = self.row.iter().zip(labels.row(word));
        // The table exists only where `steps` is less than `ABSENT`.
        let column =
            columns.position(|(&here, &there)| u32::from(here) + u32::from(there) <= steps);
        column.map(|column| column as Hub).or_else(|| {
            let mut list = labels.list(word);
            Some(list.find(|&entry| self.steps_through(entry) <= steps)?.hub)
        })
    }

    /// As [`Self::steps_to`], for the hubs of the table alone.
    #[inline]
    fn steps_by_table(&self, row: &[u8]) -> u32 {
        // In this form it compiles to a vector add and a vector minimum for each sixteen columns.
        let sums = (self.row.iter().zip(row)).map(|(here, &there)| here.saturating_add(there));
        match sums.fold(ABSENT, u8::min) {
            ABSENT => u32::FAR,
            steps => steps.into(),
        }
    }

    #[inline]
    fn steps_through(&self, entry: Entry) -> u32 {
        self.by_hub[entry.hub as usize].into() + entry.steps
    }
}
