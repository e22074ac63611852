//! Neighbours as compressed rows: one array of IDs, and where each word's row begins.
//!
//! The links are walked twice, to size the rows and to fill them. A row fills from both ends
//! inwards, so it comes out sorted. Threads never work on one word at once, so the atomic cells
//! are only ever loaded and stored: they make the sharing safe, and cost nothing.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rayon::prelude::*;

use super::WordId;
use super::links::{Links, Sink};
use crate::memory::{into_values, prefetch, zeroed_cells};

/// A link is stored twice and offsets have 32 bits, which keeps them dense in the cache.
pub(super) const MAX_LINKS: u64 = u32::MAX as u64 / 2;
const WORDS_PER_BLOCK: usize = if cfg!(test) { 16 } else { 1 << 14 };

pub(super) struct Rows {
    /// Row `i` is `neighbours[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
    neighbours: Vec<WordId>,
}

impl Rows {
    /// There must be at most [`MAX_LINKS`] links.
    pub(super) fn new(words: usize, links: Links) -> Self {
        let degrees = Degrees(zeroed_cells(words + 1));
        links.report_to(&degrees);
        let mut bounds = into_values(degrees.0);
        sum_in_place(&mut bounds);

        let gap = |row: &[u32]| [AtomicU32::new(row[0]), AtomicU32::new(row[1])];
        let filler = Filler {
            gaps: bounds
                .par_windows(2)
                .with_min_len(WORDS_PER_BLOCK)
                .map(gap)
                .collect(),
            neighbours: zeroed_cells(bounds[words] as usize),
        };
        links.report_to(&filler);
        Self {
            bounds,
            neighbours: into_values(filler.neighbours)
                .into_iter()
                .map(WordId)
                .collect(),
        }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(super) fn links(&self) -> u64 {
        self.neighbours.len() as u64 / 2
    }

    #[inline]
    pub(super) fn row(&self, id: WordId) -> &[WordId] {
        let end = self.bounds[id.index() + 1];
        &self.neighbours[self.bounds[id.index()] as usize..end as usize]
    }

    /// Appends the rows of `ids` to `out`.
    #[inline]
    pub(super) fn gather(&self, ids: &[WordId], out: &mut Vec<WordId>) {
        // Row lengths cannot be predicted, so a loop over each would stall once a row. Copying a
        // fixed width and cutting back takes no branch for all but the longest rows.
        const WIDTH: usize = 16;
        ids.iter().for_each(|&id| self.prefetch_row(id));
        for &id in ids {
            let row = self.row(id);
            match self.neighbours[self.bounds[id.index()] as usize..].first_chunk::<WIDTH>() {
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
    pub(super) fn prefetch_bounds(&self, id: WordId) {
        prefetch(&self.bounds, id.index());
    }

    #[inline]
    pub(super) fn prefetch_row(&self, id: WordId) {
        // A row often straddles two cache lines.
        prefetch(&self.neighbours, self.bounds[id.index() + 1] as usize);
        prefetch(&self.neighbours, self.bounds[id.index()] as usize);
    }
}

/// Replaces each number by the sum of those before it.
fn sum_in_place(numbers: &mut [u32]) {
    fn scan(numbers: &mut [u32], mut total: u32) {
        for number in numbers {
            total += std::mem::replace(number, total);
        }
    }
    let blocks = numbers.par_chunks(WORDS_PER_BLOCK);
    let mut totals: Vec<u32> = blocks.map(|block| block.iter().sum()).collect();
    scan(&mut totals, 0);
    numbers
        .par_chunks_mut(WORDS_PER_BLOCK)
        .zip(totals)
        .for_each(|(block, sum)| scan(block, sum));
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
