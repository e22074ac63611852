//! Finds the words on shortest paths by searching from both ends until the searches meet.
//!
//! Each side grows by whole levels, so the words where they first touch are one complete
//! level of the answer. The rest is found by walking from there back to either end. The
//! cost follows the two half-depth searches, never the size of the list.

use rustc_hash::{FxHashMap, FxHashSet};
use word_ladder_core::{Deadline, Error, Layer, Meter, WordId};

/// Two searches that have just touched.
pub(crate) struct Meeting<'g> {
    forward: Side<'g>,
    backward: Side<'g>,
    middle: Vec<WordId>,
}

impl<'g> Meeting<'g> {
    /// Searches between two sets of words, never entering `avoided`.
    pub(crate) fn find(
        layer: &'g Layer,
        sources: &[WordId],
        targets: &[WordId],
        avoided: &FxHashSet<WordId>,
        deadline: Deadline,
    ) -> Result<Option<Self>, Error> {
        let mut meter = Meter::default();
        meter.start(deadline);
        let mut forward = Side::new(layer, sources, avoided);
        let mut backward = Side::new(layer, targets, avoided);
        let mut middle = forward.touching(&backward);
        while middle.is_empty() {
            if forward.frontier.is_empty() || backward.frontier.is_empty() {
                return Ok(None);
            }
            let (cheaper, other) = if forward.frontier_links <= backward.frontier_links {
                (&mut forward, &backward)
            } else {
                (&mut backward, &forward)
            };
            cheaper.grow(avoided, &mut meter)?;
            middle = cheaper.touching(other);
        }
        Ok(Some(Self {
            forward,
            backward,
            middle,
        }))
    }

    /// How many words a shortest path holds.
    pub(crate) fn path_words(&self) -> usize {
        self.forward.depth as usize + 1 + self.backward.depth as usize
    }

    /// For each position on a shortest path, every word that can stand there.
    pub(crate) fn levels(&self) -> Vec<Vec<WordId>> {
        let mut levels = self.forward.retrace(&self.middle);
        levels.reverse();
        levels.extend(self.backward.retrace(&self.middle).into_iter().skip(1));
        levels
    }
}

/// A breadth-first search from one end.
struct Side<'g> {
    layer: &'g Layer,
    depths: FxHashMap<WordId, u32>,
    depth: u32,
    frontier: Vec<WordId>,
    frontier_links: usize,
}

impl<'g> Side<'g> {
    fn new(layer: &'g Layer, origins: &[WordId], avoided: &FxHashSet<WordId>) -> Self {
        let frontier: Vec<_> = origins
            .iter()
            .copied()
            .filter(|id| !avoided.contains(id))
            .collect();
        Self {
            layer,
            depths: frontier.iter().map(|&id| (id, 0)).collect(),
            depth: 0,
            frontier_links: frontier.iter().map(|&id| layer.degree(id)).sum(),
            frontier,
        }
    }

    fn grow(&mut self, avoided: &FxHashSet<WordId>, meter: &mut Meter) -> Result<(), Error> {
        self.depth += 1;
        self.frontier_links = 0;
        for word in std::mem::take(&mut self.frontier) {
            meter.expand(1)?;
            for &next in self.layer.neighbours(word) {
                if !self.depths.contains_key(&next) && !avoided.contains(&next) {
                    self.depths.insert(next, self.depth);
                    self.frontier.push(next);
                    self.frontier_links += self.layer.degree(next);
                }
            }
        }
        Ok(())
    }

    fn touching(&self, other: &Self) -> Vec<WordId> {
        self.frontier
            .iter()
            .copied()
            .filter(|id| other.depths.contains_key(id))
            .collect()
    }

    /// The levels from `middle` back to this side's origins, holding only words that lead there.
    fn retrace(&self, middle: &[WordId]) -> Vec<Vec<WordId>> {
        let mut levels = vec![middle.to_vec()];
        for depth in (0..self.depth).rev() {
            let mut level: Vec<WordId> = levels[levels.len() - 1]
                .iter()
                .flat_map(|&word| self.layer.neighbours(word))
                .copied()
                .filter(|id| self.depths.get(id) == Some(&depth))
                .collect();
            level.sort_unstable();
            level.dedup();
            levels.push(level);
        }
        levels
    }
}
