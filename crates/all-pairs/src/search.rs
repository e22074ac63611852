//! Multi-source breadth-first search (MS-BFS).
//!
//! **Idea.** Each word has a bit for each source. A level sets every word's bits to the union of
//! its own and its neighbours', which advances all the searches by one step. Distances are
//! symmetric, so the bits that a word gains also count the words that lie that many steps from it.
//!
//! **Invariant.** After `d` levels a word has the bits of just the sources within `d` steps. Only
//! *active* words can change: those that lack some bit and are next to a word that has one.
//!
//! **Cost.** Each link is read once for each level in which its word is active: at most one more
//! than the steps between the two farthest sources.

use std::ops::Range;

use multiversion::multiversion;
use word_ladder_core::{Error, Meter};
use word_ladder_labelling::{Rows, Word};

use crate::distances::Distances;

/// The sources of one search: a cache line of bits.
pub(crate) const BATCH_SIZE: usize = 512;

/// A set of the batch's sources. Loops over it compile to vector instructions.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Sources([u64; BATCH_SIZE / 64]);

impl Sources {
    #[inline(always)]
    fn add_all(&mut self, other: &Self) {
        for (bits, others) in self.0.iter_mut().zip(&other.0) {
            *bits |= others;
        }
    }

    #[inline(always)]
    fn len(&self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }
}

/// One word's distances to the sources that have reached it.
#[derive(Clone, Copy, Default)]
struct Tally {
    total_steps: u64,
    most_steps: u32,
    sources: u32,
}

/// One thread's scratch space, and the outcome of its last search.
#[derive(Default)]
pub(crate) struct Search {
    /// For each word of the component.
    tallies: Vec<Tally>,
    /// How many pairs of a source and a word are 1, 2, 3… steps apart.
    pairs_by_steps: Vec<u64>,
    reached: Vec<Sources>,
    reached_next: Vec<Sources>,
    /// A bit for each word.
    active: Vec<u64>,
    /// The words that got their first bit in the last level.
    frontier: Vec<usize>,
}

/// [`Search::run`], compiled for each set of vector instructions and chosen at run time.
#[multiversion(targets = "simd")]
pub(crate) fn run_vectorised(
    search: &mut Search,
    rows: &Rows,
    sources: Range<usize>,
    meter: &mut Meter,
) -> Result<(), Error> {
    search.run(rows, sources, meter)
}

impl Search {
    /// Finds the distance from each of `sources` to each word.
    #[inline(always)]
    pub(crate) fn run(
        &mut self,
        rows: &Rows,
        sources: Range<usize>,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        self.start(rows.words, sources.clone());
        let all = sources.len() as u32;
        for steps in 1.. {
            self.activate_around_frontier(rows, all);
            match self.advance(rows, all, steps, meter)? {
                0 => break,
                pairs => self.pairs_by_steps.push(pairs),
            }
            std::mem::swap(&mut self.reached, &mut self.reached_next);
        }
        Ok(())
    }

    /// Adds what the last search found. The order of adding does not matter.
    pub(crate) fn add_to(&self, sums: &mut Distances) {
        for (word, tally) in sums.words.iter_mut().zip(&self.tallies) {
            word.eccentricity = word.eccentricity.max(tally.most_steps);
            word.total_steps += tally.total_steps;
        }
        sums.add_pairs(&self.pairs_by_steps);
    }

    fn start(&mut self, words: usize, sources: Range<usize>) {
        reset(&mut self.tallies, words);
        reset(&mut self.reached, words);
        reset(&mut self.reached_next, words);
        reset(&mut self.active, words.div_ceil(64));
        self.pairs_by_steps.clear();
        self.frontier.clear();
        // A batch's only source has every bit already.
        let several = sources.len() > 1;
        for (bit, word) in sources.enumerate() {
            self.reached[word].0[bit / 64] = 1 << (bit % 64);
            self.tallies[word].sources = 1;
            self.active[word / 64] |= u64::from(several) << (word % 64);
            self.frontier.push(word);
        }
    }

    #[inline(always)]
    fn activate_around_frontier(&mut self, rows: &Rows, all: u32) {
        for word in self.frontier.drain(..) {
            for &next in rows.packed_row(word as Word) {
                let lacks_some = self.tallies[next as usize].sources < all;
                self.active[next as usize / 64] |= u64::from(lacks_some) << (next % 64);
            }
        }
    }

    /// Runs one level, and counts the pairs that are `steps` apart.
    #[inline(always)]
    fn advance(
        &mut self,
        rows: &Rows,
        all: u32,
        steps: u32,
        meter: &mut Meter,
    ) -> Result<u64, Error> {
        let (reached, reached_next) = (&*self.reached, &mut *self.reached_next);
        let tallies = &mut *self.tallies;
        let mut pairs = 0;
        for (block, active) in self.active.iter_mut().enumerate() {
            let mut waiting = *active;
            if waiting != 0 {
                meter.expand(waiting.count_ones() as usize)?;
            }
            while waiting != 0 {
                let bit = waiting.trailing_zeros();
                waiting &= waiting - 1;
                let word = block * 64 + bit as usize;

                let mut sources = reached[word];
                for &next in rows.packed_row(word as Word) {
                    sources.add_all(&reached[next as usize]);
                }
                reached_next[word] = sources;

                let (tally, count) = (&mut tallies[word], sources.len());
                if tally.sources == 0 {
                    self.frontier.push(word);
                }
                let gained = u64::from(count - tally.sources);
                pairs += gained;
                tally.total_steps += gained * u64::from(steps);
                (tally.sources, tally.most_steps) = (count, steps);
                // A full word's neighbours are full a level later, so nothing reads its stale copy.
                *active ^= u64::from(count == all) << bit;
            }
        }
        Ok(pairs)
    }
}

fn reset<T: Clone + Default>(items: &mut Vec<T>, len: usize) {
    items.clear();
    items.resize(len, T::default());
}
