//! Neighbours as compressed rows: one array of IDs, and where each word's row begins.
//!
//! The links are walked twice, to size the rows and to fill them. A row fills from both ends
//! inwards, so without swaps or anagrams it needs no sorting, which would link Chinese a third
//! slower. Threads never work on one word at once, so the atomic cells are only ever loaded and
//! stored: they make the sharing safe, and cost nothing.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rayon::prelude::*;

use super::links::{Links, Sink};
use crate::array::Array;
use crate::memory::{into_values, prefetch, try_collect, zeroed_cells};
use crate::{Error, WordId};

/// A link is stored twice and offsets have 32 bits, which keeps them dense in the cache.
pub(crate) const MAX_LINKS: u64 = u32::MAX as u64 / 2;
const WORDS_PER_TASK: usize = if cfg!(test) { 16 } else { 1 << 14 };

pub(crate) struct Rows {
    /// Row `i` is `neighbours[bounds[i]..bounds[i + 1]]`.
    pub(crate) bounds: Array<u32>,
    pub(crate) neighbours: Array<u32>,
}

impl Rows {
    /// There must be at most [`MAX_LINKS`] links.
    pub(crate) fn new(words: usize, links: Links) -> Result<Self, Error> {
        let degrees = Degrees(zeroed_cells(words + 1)?);
        links.report_to(&degrees);
        let mut bounds = into_values(degrees.0);
        let mut total = 0;
        for degree in &mut bounds {
            total += std::mem::replace(degree, total);
        }

        let gap = |row: &[u32]| [AtomicU32::new(row[0]), AtomicU32::new(row[1])];
        let filler = Filler {
            gaps: try_collect(bounds.par_windows(2).with_min_len(WORDS_PER_TASK).map(gap))?,
            neighbours: zeroed_cells(total as usize)?,
        };
        links.report_to(&filler);
        let mut neighbours = into_values(filler.neighbours);
        if !links.come_in_order() {
            sort_rows(&bounds, &mut neighbours);
        }
        Ok(Self {
            bounds: bounds.into(),
            neighbours: neighbours.into(),
        })
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(crate) fn links(&self) -> u64 {
        self.neighbours.len() as u64 / 2
    }

    #[inline]
    pub(crate) fn row(&self, id: WordId) -> &[WordId] {
        let end = self.bounds[id.index() + 1];
        &self.ids()[self.bounds[id.index()] as usize..end as usize]
    }

    #[inline]
    fn ids(&self) -> &[WordId] {
        WordId::from_numbers(&self.neighbours)
    }

    /// Appends the rows of `ids` to `out`.
    #[inline]
    pub(crate) fn gather(&self, ids: &[WordId], out: &mut Vec<WordId>) {
        // Row lengths cannot be predicted, so a loop over each would stall once a row. Copying a
        // fixed width and cutting back takes no branch for all but the longest rows.
        const WIDTH: usize = 16;
        ids.iter().for_each(|&id| self.prefetch_row(id));
        for &id in ids {
            let row = self.row(id);
            match self.ids()[self.bounds[id.index()] as usize..].first_chunk::<WIDTH>() {
                Some(padded) if row.len() <= WIDTH => {
                    let end = out.len() + row.len();
                    out.extend_from_slice(padded);
                    out.truncate(end);
                }
                _ => out.extend_from_slice(row),
            }
        }
    }

    #[inline]
    pub(crate) fn prefetch_bounds(&self, id: WordId) {
        prefetch(&self.bounds, id.index());
    }

    #[inline]
    pub(crate) fn prefetch_row(&self, id: WordId) {
        // A row often straddles two cache lines.
        prefetch(&self.neighbours, self.bounds[id.index() + 1] as usize);
        prefetch(&self.neighbours, self.bounds[id.index()] as usize);
    }
}

fn sort_rows(bounds: &[u32], mut neighbours: &mut [u32]) {
    let degrees = bounds.windows(2).map(|row| (row[1] - row[0]) as usize);
    let rows = degrees.filter_map(|degree| neighbours.split_off_mut(..degree));
    let rows = Vec::from_iter(rows.filter(|row| row.len() > 1));
    rows.into_par_iter().for_each(<[u32]>::sort_unstable);
}

struct Degrees(Vec<AtomicU32>);

impl Sink for Degrees {
    #[inline(always)]
    fn add(
        &self,
        word: WordId,
        lower: impl ExactSizeIterator<Item = WordId>,
        higher: impl ExactSizeIterator<Item = WordId>,
    ) {
        let degree = &self.0[word.index()];
        degree.store(
            degree.load(Relaxed) + (lower.len() + higher.len()) as u32,
            Relaxed,
        );
    }
}

struct Filler {
    /// For each word, the start and end of the part of its row that is still empty.
    gaps: Vec<[AtomicU32; 2]>,
    neighbours: Vec<AtomicU32>,
}

impl Sink for Filler {
    #[inline(always)]
    fn add(
        &self,
        word: WordId,
        lower: impl ExactSizeIterator<Item = WordId>,
        higher: impl ExactSizeIterator<Item = WordId>,
    ) {
        let gap = &self.gaps[word.index()];
        let (mut start, mut end) = (gap[0].load(Relaxed), gap[1].load(Relaxed));
        for neighbour in lower {
            self.neighbours[start as usize].store(neighbour.0, Relaxed);
            start += 1;
        }
        for neighbour in higher {
            end -= 1;
            self.neighbours[end as usize].store(neighbour.0, Relaxed);
        }
        gap[0].store(start, Relaxed);
        gap[1].store(end, Relaxed);
    }
}
