//! A breadth-first search from one word to every word that it can reach.

use word_ladder_core::{Deadline, Error, Layer, Meter, WordId};

/// The distances from one word. Reusing it costs only as much as the last run reached.
#[derive(Default)]
pub(crate) struct Sweep {
    /// One more than each word's distance, so that zeroed memory means "not reached".
    lengths: Vec<u32>,
    reached: Vec<WordId>,
}

impl Sweep {
    /// Measures from `origin`, stepping only on words that are `allowed`.
    pub(crate) fn run(
        &mut self,
        layer: &Layer,
        origin: WordId,
        allowed: impl Fn(WordId) -> bool,
        deadline: &Deadline,
    ) -> Result<(), Error> {
        self.run_within(usize::MAX, layer, &[origin], allowed, deadline)
    }

    /// Measures from the nearest of several `origins`, no farther than `steps`.
    pub(crate) fn run_within(
        &mut self,
        steps: usize,
        layer: &Layer,
        origins: &[WordId],
        allowed: impl Fn(WordId) -> bool,
        deadline: &Deadline,
    ) -> Result<(), Error> {
        for id in self.reached.drain(..) {
            self.lengths[id.index()] = 0;
        }
        if self.lengths.len() < layer.len() {
            self.lengths = vec![0; layer.len()];
        }
        let mut meter = Meter::new(deadline);
        for &origin in origins {
            self.lengths[origin.index()] = 1;
            self.reached.push(origin);
        }
        let mut expanded = 0;
        while let Some(&word) = self.reached.get(expanded)
            && self.distance(word) < steps
        {
            expanded += 1;
            meter.work(layer.degree(word) + 1)?;
            let length = self.lengths[word.index()] + 1;
            for &next in layer.neighbours(word) {
                if self.lengths[next.index()] == 0 && allowed(next) {
                    self.lengths[next.index()] = length;
                    self.reached.push(next);
                }
            }
        }
        Ok(())
    }

    /// The words reached, nearest first.
    pub(crate) fn reached(&self) -> &[WordId] {
        &self.reached
    }

    /// The steps from the origin to a word that was reached.
    pub(crate) fn distance(&self, id: WordId) -> usize {
        self.lengths[id.index()] as usize - 1
    }

    /// The farthest word reached among those `wanted`.
    pub(crate) fn farthest(&self, wanted: impl Fn(WordId) -> bool) -> Option<WordId> {
        self.reached.iter().rev().copied().find(|&id| wanted(id))
    }
}
