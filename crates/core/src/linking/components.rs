//! Labels each word with its component, by lock-free union-find.
//!
//! Each word hangs from its lowest neighbour, and a word below all its neighbours tries two links.
//! That gathers most of a giant component, whose words can then skip their other links, since any
//! link that leaves it is also seen from the far end. The skipping is the idea of Afforest (Sutton,
//! Ben-Nun and Barak, 2018), and without it Chinese takes nearly twice as long to link.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rayon::prelude::*;

use super::rows::Rows;
use crate::array::Array;
use crate::memory::{into_values, try_collect};
use crate::{Error, WordId};

/// Marks the entry of a component's lowest word, which holds the component's size.
const LOWEST: u32 = 1 << 31;
const WORDS_PER_TASK: usize = if cfg!(test) { 8 } else { 4096 };
/// With fewer, there is seldom a giant component, and skipping links Polish a third slower.
const MIN_LINKS_PER_WORD_TO_SKIP: u64 = 3;
const SAMPLES: usize = 64;

/// For each word, the lowest word of its component; for that word itself, the size.
pub(crate) struct Components(pub(crate) Array<u32>);

impl Components {
    pub(crate) fn new(rows: &Rows) -> Result<Self, Error> {
        let ids = || {
            (0..rows.len() as u32)
                .into_par_iter()
                .with_min_len(WORDS_PER_TASK)
        };
        let row = |id| rows.row(WordId(id));

        let first_parent = |id| AtomicU32::new(row(id).first().map_or(id, |first| first.0.min(id)));
        let forest = Forest(try_collect(ids().map(first_parent))?);
        if rows.links() < MIN_LINKS_PER_WORD_TO_SKIP * rows.len() as u64 {
            ids().for_each(|id| {
                let lower = row(id)
                    .iter()
                    .skip(1)
                    .take_while(|neighbour| neighbour.0 < id);
                lower.for_each(|neighbour| forest.join(id, neighbour.0));
            });
        } else {
            ids().for_each(|id| {
                if let [first, .., last] = row(id)
                    && first.0 > id
                {
                    forest.join(id, first.0);
                    forest.join(id, last.0);
                }
            });
            let giant = forest.commonest_root();
            ids().for_each(|id| {
                if !row(id).is_empty() && forest.root(id) != forest.root(giant) {
                    row(id)
                        .iter()
                        .for_each(|neighbour| forest.join(id, neighbour.0));
                }
            });
        }

        // A parent is lower than its child, so it has its label first.
        let mut labels = into_values(forest.0);
        for id in 0..labels.len() {
            let parent = labels[id];
            if parent as usize == id {
                labels[id] = LOWEST | 1;
            } else {
                labels[id] = lowest(&labels, WordId(parent)).0;
                let lowest = labels[id] as usize;
                labels[lowest] += 1;
            }
        }
        Ok(Self(labels.into()))
    }

    #[inline]
    pub(crate) fn lowest(&self, id: WordId) -> WordId {
        lowest(&self.0, id)
    }

    /// The lowest word of this word's component, and its size if that is this word, or else 0.
    #[inline]
    pub(super) fn entry(&self, id: WordId) -> (WordId, u32) {
        let size = self.0[id.index()].saturating_sub(LOWEST);
        (self.lowest(id), size)
    }

    #[inline]
    pub(crate) fn size(&self, id: WordId) -> usize {
        (self.0[self.lowest(id).index()] & !LOWEST) as usize
    }
}

#[inline]
fn lowest(labels: &[u32], id: WordId) -> WordId {
    let label = labels[id.index()];
    if label & LOWEST == 0 {
        WordId(label)
    } else {
        id
    }
}

/// Each word's parent. A parent is never the higher word, so a root is its tree's lowest,
/// whichever thread gets there first.
struct Forest(Vec<AtomicU32>);

impl Forest {
    #[inline]
    fn parent(&self, id: u32) -> u32 {
        self.0[id as usize].load(Relaxed)
    }

    #[inline]
    fn root(&self, mut id: u32) -> u32 {
        loop {
            let parent = self.parent(id);
            let grandparent = self.parent(parent);
            if parent == grandparent {
                return parent;
            }
            // Any ancestor is a correct parent, so a race to shorten the path is harmless.
            self.0[id as usize].store(grandparent, Relaxed);
            id = grandparent;
        }
    }

    #[inline]
    fn join(&self, mut a: u32, mut b: u32) {
        loop {
            (a, b) = (self.root(a), self.root(b));
            let (low, high) = (a.min(b), a.max(b));
            if low == high
                || self.0[high as usize]
                    .compare_exchange(high, low, Relaxed, Relaxed)
                    .is_ok()
            {
                return;
            }
        }
    }

    fn commonest_root(&self) -> u32 {
        let sample = (0..self.0.len() as u32).step_by(self.0.len() / SAMPLES + 1);
        let mut roots: Vec<u32> = sample.map(|id| self.root(id)).collect();
        roots.sort_unstable();
        roots
            .chunk_by(u32::eq)
            .max_by_key(|run| run.len())
            .map_or(0, |run| run[0])
    }
}
