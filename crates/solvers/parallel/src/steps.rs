//! The three ways to find the next level.
//!
//! No two threads write the same memory, so a word costs no lock and no atomic operation. Threads
//! mark the words that they find in bit sets of their own, and [`merge`] joins those, split by range
//! of IDs.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bitvec::prelude::*;
use rayon::prelude::*;
use word_ladder_core::{Deadline, Error, Layer, Meter, Observer, WordId};

use crate::bits::{self, BLOCK_BITS};

/// Enough rows for their cache misses to overlap.
const WORDS_PER_BATCH: usize = 64;

/// Tiny under test, so that small graphs are split among threads too.
const BLOCKS_PER_TASK: usize = if cfg!(test) { 2 } else { 128 };
pub(crate) const WORDS_PER_TASK: usize = BLOCKS_PER_TASK * BLOCK_BITS;

/// Visits the frontier's unvisited neighbours on this thread, and gives them.
pub(crate) fn serial(
    layer: &Layer,
    frontier: &[WordId],
    visited: &mut BitVec,
    observer: &mut impl Observer,
) -> Result<Vec<WordId>, Error> {
    let visited = visited.as_raw_mut_slice();
    let mut next = Vec::with_capacity(8 * frontier.len());
    let mut neighbours = Vec::with_capacity(16 * WORDS_PER_BATCH);
    for batch in frontier.chunks(WORDS_PER_BATCH) {
        layer.gather_neighbours(batch, &mut neighbours);
        observer.work(neighbours.len())?;
        let (words, mut kept) = (neighbours.as_mut_slice(), 0);
        for place in 0..words.len() {
            // Whether a word is new is a coin toss, so write in any case and take no branch on it.
            let word = words[place];
            words[kept] = word;
            kept += usize::from(!bits::contains(visited, word));
            bits::insert(visited, word);
        }
        next.extend_from_slice(&words[..kept]);
    }
    Ok(next)
}

/// Finds every neighbour of the frontier, in one bit set for each of `threads`. They take tasks
/// until none is left.
pub(crate) fn top_down(
    layer: &Layer,
    frontier: &BitVec,
    threads: usize,
    deadline: &Deadline,
) -> Result<Vec<BitVec>, Error> {
    let tasks = frontier.as_raw_slice().chunks(BLOCKS_PER_TASK).enumerate();
    let taken = AtomicUsize::new(0);
    let work = |_| {
        let (mut found, mut meter) = (bitvec![0; layer.len()], Meter::new(deadline));
        let (mut words, mut neighbours) = (Vec::new(), Vec::new());
        while let Some((task, blocks)) = tasks.clone().nth(taken.fetch_add(1, Relaxed)) {
            words.clear();
            for (first, &block) in (task * WORDS_PER_TASK..).step_by(BLOCK_BITS).zip(blocks) {
                words.extend(bits::ones(block).map(|bit| WordId::from_index(first + bit)));
            }
            for batch in words.chunks(WORDS_PER_BATCH) {
                layer.gather_neighbours(batch, &mut neighbours);
                meter.work(neighbours.len())?;
                let found = found.as_raw_mut_slice();
                neighbours
                    .iter()
                    .for_each(|&word| bits::insert(found, word));
            }
        }
        Ok(found)
    };
    (0..threads).into_par_iter().map(work).collect()
}

/// Finds each unvisited word that has a visited neighbour. That neighbour must be in the frontier,
/// or the word would have been visited already.
pub(crate) fn bottom_up(
    layer: &Layer,
    visited: &BitVec,
    deadline: &Deadline,
) -> Result<BitVec, Error> {
    let (visited, mut found) = (visited.as_raw_slice(), bitvec![0; layer.len()]);
    let blocks = found.as_raw_mut_slice().par_iter_mut().enumerate();
    let new_meter = || Meter::new(deadline);
    (blocks.with_max_len(2 * BLOCKS_PER_TASK)).try_for_each_init(
        new_meter,
        |meter, (block, found)| {
            let (first, mut links) = (block * BLOCK_BITS, 0);
            for bit in bits::ones(!visited[block]).filter(|bit| first + bit < layer.len()) {
                let neighbours = layer.neighbours(WordId::from_index(first + bit));
                let joins = neighbours.iter().any(|&word| bits::contains(visited, word));
                *found |= usize::from(joins) << bit;
                links += neighbours.len();
            }
            meter.work(links)
        },
    )?;
    Ok(found)
}

/// Visits at `depth` the unvisited words of any of the sets, and gives them and their number.
pub(crate) fn merge(
    found: &[BitVec],
    visited: &mut BitVec,
    depths: &mut [u32],
    depth: u32,
) -> (BitVec, usize) {
    let mut next = bitvec![0; visited.len()];
    let tasks = (
        next.as_raw_mut_slice().par_chunks_mut(BLOCKS_PER_TASK),
        visited.as_raw_mut_slice().par_chunks_mut(BLOCKS_PER_TASK),
        depths.par_chunks_mut(WORDS_PER_TASK),
    );
    let counts = (tasks.into_par_iter().enumerate()).map(|(task, (next, visited, depths))| {
        for set in found {
            let blocks = &set.as_raw_slice()[task * BLOCKS_PER_TASK..];
            (next.iter_mut().zip(blocks)).for_each(|(next, block)| *next |= block);
        }
        let mut count = 0;
        for ((next, visited), depths) in next
            .iter_mut()
            .zip(visited)
            .zip(depths.chunks_mut(BLOCK_BITS))
        {
            *next &= !*visited;
            *visited |= *next;
            for bit in bits::ones(*next) {
                depths[bit] = depth;
                count += 1;
            }
        }
        count
    });
    let count = counts.sum();
    (next, count)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use word_ladder_conformance::fixtures::{graph, random_words};

    use super::*;

    #[test]
    fn the_threads_watch_the_deadline_themselves() {
        let graph = graph(&random_words(1000, 3, 'j'));
        let (layer, passed) = (graph.layer(3).unwrap(), Deadline::after(Duration::ZERO));
        let mut first = bitvec![0; layer.len()];
        first.set(0, true);
        assert_eq!(top_down(layer, &first, 2, &passed), Err(Error::TimedOut));
        assert_eq!(bottom_up(layer, &first, &passed), Err(Error::TimedOut));
    }
}
