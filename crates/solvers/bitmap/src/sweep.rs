//! Breadth-first search that takes a whole level as a bitmap.
//!
//! **Idea.** The next level is whatever lies one change from the words seen, is listed, and has not
//! been seen. [`spread`] finds the first for hundreds of spellings an instruction, and the rest is
//! an AND. That costs the same however small the level, so a small one is a list, taken word by word.
//!
//! **Invariant.** After `depth` steps of either kind, `seen` holds the words within `depth` of the
//! start.
//!
//! **Cost.** For each large level, a few operations on each cell of the bitmap for each bit of a
//! spelling, shared among all threads. Then one write for each word.

use multiversion::multiversion;
use rayon::prelude::*;
use word_ladder_core::{Error, WordId};

use crate::bits::{Bits, CELLS_PER_TASK};
use crate::index::{Words, ids_of_task};
use crate::space::{Spelling, ones};
use crate::spread::spread;

/// A step by bitmap passes over this many cells while a step by list tries one spelling.
const CELLS_PER_TRY: usize = 8;

pub(crate) fn distances(words: Words<'_>, start: WordId, out: &mut Vec<u32>) -> Result<(), Error> {
    let (space, first) = (words.space, words.keys[start.index()] as Spelling);
    out.resize(words.keys.len(), u32::MAX);
    (out.par_chunks_mut(16 * CELLS_PER_TASK)).for_each(|depths| depths.fill(u32::MAX));
    out[start.index()] = 0;
    let mut sweep = Sweep {
        words,
        seen: Bits::new(space.cells())?,
        near: Bits::new(space.cells())?,
        depth: 0,
        out,
    };
    sweep.seen.insert(first);

    let few = 1 + space.cells() / CELLS_PER_TRY / (space.letters * space.alphabet) as usize;
    let mut level = vec![first];
    while !level.is_empty() {
        if level.len() <= few {
            level = sweep.step_by_list(&level);
        } else {
            while sweep.step_by_bitmap() > few {}
            level = sweep.near.spellings().collect();
        }
    }
    Ok(())
}

struct Sweep<'a> {
    words: Words<'a>,
    seen: Bits,
    /// The last level that a step by bitmap found.
    near: Bits,
    depth: u32,
    out: &'a mut [u32],
}

impl Sweep<'_> {
    /// Gives the level after this one.
    fn step_by_list(&mut self, level: &[Spelling]) -> Vec<Spelling> {
        self.depth += 1;
        let (words, mut next, mut buffer) = (self.words, Vec::new(), Vec::new());
        for &word in level {
            let beside = words.neighbours(word, words.space.positions, &mut buffer);
            next.extend(beside.iter().filter(|&&other| self.seen.insert(other)));
        }
        for &word in &next {
            self.out[words.id(word).index()] = self.depth;
        }
        next
    }

    /// Leaves the next level in `near`, and gives its size.
    fn step_by_bitmap(&mut self) -> usize {
        self.depth += 1;
        // What `near` held has been seen, so it need not be cleared.
        spread(self.words.space, &self.seen, &mut self.near);

        let mut rest = &mut *self.out;
        let shares = (0..self.seen.len().div_ceil(CELLS_PER_TASK))
            .filter_map(|task| rest.split_off_mut(..ids_of_task(self.words.keys, task).len()));
        (Vec::from_iter(shares).into_par_iter())
            .zip(self.words.listed.par_chunks(CELLS_PER_TASK))
            .zip(self.seen.par_chunks_mut(CELLS_PER_TASK))
            .zip(self.near.par_chunks_mut(CELLS_PER_TASK))
            .map(|(((out, listed), seen), near)| {
                keep_new_words(listed, seen, near, self.depth, out)
            })
            .sum()
    }
}

/// Cuts `near` down to the listed words not yet seen, writes their depth and counts them.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn keep_new_words(
    listed: &[u64],
    seen: &mut [u64],
    near: &mut [u64],
    depth: u32,
    out: &mut [u32],
) -> usize {
    // Words are numbered in the order of their bits, so counting bits gives a word's number.
    let (mut earlier, mut count) = (0, 0);
    for ((&listed, seen), near) in listed.iter().zip(seen).zip(near) {
        *near &= listed & !*seen;
        *seen |= *near;
        for bit in ones(*near) {
            out[earlier + (listed & ((1 << bit) - 1)).count_ones() as usize] = depth;
        }
        count += near.count_ones() as usize;
        earlier += listed.count_ones() as usize;
    }
    count
}
