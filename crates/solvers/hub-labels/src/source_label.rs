//! Comparing labels.
//!
//! **Idea.** Merging two sorted lists mispredicts a branch at most entries. Instead, one label is
//! spread into an array indexed by hub, and the other is looked up in it. The same array serves
//! several sources at once.
//!
//! **Invariant.** Between uses every slot is [`Packed::FAR`], so clearing costs what spreading did.
//!
//! **Cost.** Linear in the labels, with no read that depends on another.
//!
//! Akiba, Iwata and Yoshida, "Fast exact shortest-path distance queries on large networks by pruned
//! landmark labeling" (2013).

use crate::component::Word;
use crate::entry::{Entry, Hub, Packed};
use crate::labels::{ABSENT, Labels};

/// The steps from some source words to each of their hubs.
pub(crate) struct SourceLabel<P: Packed> {
    row: Vec<u8>,
    by_hub: Vec<P::Steps>,
}

impl<P: Packed> Default for SourceLabel<P> {
    fn default() -> Self {
        Self {
            row: Vec::new(),
            by_hub: Vec::new(),
        }
    }
}

impl<P: Packed> SourceLabel<P> {
    /// Spreads the labels of `sources`. Must be followed by [`Self::clear`].
    pub(crate) fn spread(&mut self, labels: &Labels<P>, sources: &[Word]) {
        if self.by_hub.len() < labels.component.len() {
            self.by_hub.resize(labels.component.len(), P::FAR);
        }
        self.row.clear();
        let by_hub = &mut *self.by_hub;
        if let [source] = *sources {
            // The usual case needs no minimum, so it never waits to read a slot.
            self.row.extend_from_slice(labels.row(source));
            for entry in labels.list(source) {
                by_hub[entry.hub as usize] = P::steps(entry.steps);
            }
            return;
        }
        self.row.resize(labels.columns, ABSENT);
        for &source in sources {
            for (least, &steps) in self.row.iter_mut().zip(labels.row(source)) {
                *least = steps.min(*least);
            }
            for entry in labels.list(source) {
                let least = &mut by_hub[entry.hub as usize];
                *least = P::steps(entry.steps).min(*least);
            }
        }
    }

    pub(crate) fn clear(&mut self, labels: &Labels<P>, sources: &[Word]) {
        let by_hub = &mut *self.by_hub;
        for &source in sources {
            labels
                .list(source)
                .for_each(|entry| by_hub[entry.hub as usize] = P::FAR);
        }
    }

    /// The fewest steps from a source to `word` by way of a shared hub.
    pub(crate) fn steps_to(&self, labels: &Labels<P>, word: Word) -> u32 {
        let by_list = labels.list(word).map(|entry| self.steps_through(entry));
        by_list.fold(self.steps_by_table(labels, word), u32::min)
    }

    /// The highest shared hub that leads from a source to `word` in at most `steps`.
    pub(crate) fn hub(&self, labels: &Labels<P>, word: Word, steps: u32) -> Option<Hub> {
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
    fn steps_by_table(&self, labels: &Labels<P>, word: Word) -> u32 {
        // In this form it compiles to a vector add and a vector minimum for each sixteen columns.
        let sums = self
            .row
            .iter()
            .zip(labels.row(word))
            .map(|(here, &there)| here.saturating_add(there));
        match sums.fold(ABSENT, u8::min) {
            ABSENT => u32::MAX,
            steps => steps.into(),
        }
    }

    #[inline]
    fn steps_through(&self, entry: Entry) -> u32 {
        self.by_hub[entry.hub as usize].into() + entry.steps
    }
}
