//! The three ways to find the next level.
//!
//! In a wide step no two threads write the same memory, so a word costs no lock and no atomic
//! operation. Threads *propose* words in bit sets of their own, and a second pass, split by range
//! of IDs, *accepts* those not visited before.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bitvec::prelude::*;
use rayon::prelude::*;
use word_ladder_core::{Deadline, Error, Layer, Meter, Observer, WordId};

const BLOCK_BITS: usize = usize::BITS as usize;
/// Tiny under test, so that small graphs are split among threads too.
const BLOCKS_PER_TASK: usize = if cfg!(test) { 2 } else { 128 };
pub(crate) const WORDS_PER_TASK: usize = BLOCKS_PER_TASK * BLOCK_BITS;
/// Enough rows for their cache misses to overlap.
const WORDS_PER_BATCH: usize = 64;

/// The block of a bit set that holds this word, and its bit there.
#[inline]
pub(crate) fn locate(word: WordId) -> (usize, usize) {
    (word.index() / BLOCK_BITS, 1 << (word.index() % BLOCK_BITS))
}

/// The positions of a block's set bits.
#[inline]
fn ones(mut block: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (block != 0).then(|| block.trailing_zeros() as usize)?;
        block &= block - 1;
        Some(position)
    })
}

/// Visits the new neighbours of `queue[frontier]`, and appends them to `queue`.
pub(crate) fn serial(
    layer: &Layer,
    queue: &mut Vec<WordId>,
    frontier: Range<usize>,
    visited: &mut BitVec,
    batch: &mut Vec<WordId>,
    observer: &mut impl Observer,
) -> Result<(), Error> {
    let visited = visited.as_raw_mut_slice();
    for start in frontier.clone().step_by(WORDS_PER_BATCH) {
        layer.gather_neighbours(
            &queue[start..frontier.end.min(start + WORDS_PER_BATCH)],
            batch,
        );
        observer.work(batch.len())?;
        let words = batch.as_mut_slice();
        let mut kept = 0;
        for index in 0..words.len() {
            // Whether a word is new is a coin toss, so write in any case and take no branch on it.
            let (block, bit) = locate(words[index]);
            words[kept] = words[index];
            kept += usize::from(visited[block] & bit == 0);
            visited[block] |= bit;
        }
        queue.extend_from_slice(&words[..kept]);
    }
    Ok(())
}

/// Proposes every neighbour of the frontier. Each proposal's thread takes tasks until none
/// is left.
pub(crate) fn top_down(
    layer: &Layer,
    frontier: &BitVec,
    proposals: &mut [BitVec],
    deadline: &Deadline,
) -> Result<(), Error> {
    let next_task = AtomicUsize::new(0);
    proposals.par_iter_mut().try_for_each(|proposal| {
        let mut meter = Meter::new(deadline);
        let proposal = proposal.as_raw_mut_slice();
        proposal.fill(0);
        let (mut words, mut neighbours) = (Vec::new(), Vec::new());
        loop {
            let task = next_task.fetch_add(1, Relaxed);
            let Some(blocks) = frontier.as_raw_slice().chunks(BLOCKS_PER_TASK).nth(task) else {
                return Ok(());
            };
            words.clear();
            for (first, &block) in (task * WORDS_PER_TASK..).step_by(BLOCK_BITS).zip(blocks) {
                words.extend(ones(block).map(|offset| WordId::from_index(first + offset)));
            }
            for batch in words.chunks(WORDS_PER_BATCH) {
                layer.gather_neighbours(batch, &mut neighbours);
                meter.work(neighbours.len())?;
                for (block, bit) in neighbours.iter().copied().map(locate) {
                    proposal[block] |= bit;
                }
            }
        }
    })
}

/// Proposes each unvisited word of `components` that has a visited neighbour. That neighbour must
/// be in the frontier, or the word would have been visited already.
pub(crate) fn bottom_up(
    layer: &Layer,
    visited: &BitVec,
    components: &[WordId],
    proposal: &mut BitVec,
    deadline: &Deadline,
) -> Result<(), Error> {
    let visited = visited.as_raw_slice();
    let is_visited = |word: &WordId| {
        let (block, bit) = locate(*word);
        visited[block] & bit != 0
    };
    let joins = |word: WordId, links: &mut usize| {
        word.index() < layer.len()
            && components.binary_search(&layer.component(word)).is_ok()
            && layer
                .neighbours(word)
                .iter()
                .inspect(|_| *links += 1)
                .any(is_visited)
    };
    let blocks = proposal.as_raw_mut_slice().par_iter_mut().enumerate();
    blocks
        .with_min_len(BLOCKS_PER_TASK)
        .with_max_len(2 * BLOCKS_PER_TASK)
        .try_for_each_init(
            || Meter::new(deadline),
            |meter, (index, block)| {
                let mut links = 0;
                let found = ones(!visited[index]).filter(|offset| {
                    joins(WordId::from_index(index * BLOCK_BITS + offset), &mut links)
                });
                *block = found.fold(0, |bits, offset| bits | 1 << offset);
                meter.work(links)
            },
        )
}

/// Makes the unvisited proposed words the frontier, visits them, and counts them.
pub(crate) fn accept(
    proposals: &[BitVec],
    visited: &mut BitVec,
    frontier: &mut BitVec,
    depths: &mut [u32],
    depth: u32,
) -> usize {
    let visited = visited.as_raw_mut_slice().par_chunks_mut(BLOCKS_PER_TASK);
    let frontier = frontier.as_raw_mut_slice().par_chunks_mut(BLOCKS_PER_TASK);
    let tasks = (frontier, visited, depths.par_chunks_mut(WORDS_PER_TASK)).into_par_iter();
    let counts = tasks
        .enumerate()
        .map(|(task, (frontier, visited, depths))| {
            frontier.fill(0);
            for proposal in proposals {
                let proposed = &proposal.as_raw_slice()[task * BLOCKS_PER_TASK..];
                frontier
                    .iter_mut()
                    .zip(proposed)
                    .for_each(|(block, proposed)| *block |= proposed);
            }
            let mut accepted = 0;
            for ((block, seen), depths) in frontier
                .iter_mut()
                .zip(visited)
                .zip(depths.chunks_mut(BLOCK_BITS))
            {
                *block &= !*seen;
                *seen |= *block;
                for offset in ones(*block) {
                    depths[offset] = depth;
                    accepted += 1;
                }
            }
            accepted
        });
    counts.sum()
}
