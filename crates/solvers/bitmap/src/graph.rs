//! The bitmap as a graph of word IDs, for a search from both ends that finds every shortest ladder.
//!
//! A word with `w` letters wrong is at least `w` steps from the goal. So if a ladder may take only so
//! many steps, most changes need not be tried: with no step to spare, only those that put a letter
//! right, and with one, only those of a wrong letter. That holds whichever words are avoided.

use std::fmt;

use rayon::prelude::*;
use word_ladder_bidirectional::{Batch, Graph};
use word_ladder_core::{self as core, Ends, Error, PackedWords, WordGraph, WordId, prefetch};

use crate::bits::{Bits, CELLS_PER_TASK};
use crate::end::End;
use crate::index::{Words, bitmap, ids_of_task};
use crate::space::{Space, Spelling};

/// The words of one length, whose neighbours are found in a bitmap.
pub struct BitmapGraph {
    graph: WordGraph,
    space: Space,
    listed: Bits,
    /// For each cell of the bitmap that holds a word, the ID of its first.
    first_ids: Vec<u32>,
}

impl BitmapGraph {
    /// The bitmap of the words with this many letters, if there are any.
    ///
    /// # Errors
    ///
    /// Fails as [`Bitmap::check`](crate::Bitmap::check) does, or if memory runs out.
    pub fn new(graph: &WordGraph, letters: usize) -> Result<Option<Self>, Error> {
        let keys = graph.dictionary().packed(letters).keys();
        let (Some(space), Some(keys)) = (Space::of(graph, letters)?, keys) else {
            return Ok(None);
        };
        let bytes = space.cells() as u64 * 4;
        let mut first_ids: Vec<u32> =
            bytemuck::try_zeroed_vec(space.cells()).or(Err(Error::OutOfMemory { bytes }))?;
        let tasks = first_ids.par_chunks_mut(CELLS_PER_TASK).enumerate();
        tasks.for_each(|(task, cells)| {
            for id in ids_of_task(keys, task).rev() {
                cells[(keys[id] / 64) as usize % CELLS_PER_TASK] = id as u32;
            }
        });
        Ok(Some(Self {
            graph: graph.clone(),
            space,
            listed: bitmap(space, keys)?,
            first_ids,
        }))
    }

    /// The graph with every link.
    pub fn whole(&self) -> BitmapLinks<'_> {
        let words = Words {
            space: self.space,
            keys: self.packed().keys().unwrap_or_default(),
            listed: &self.listed,
        };
        BitmapLinks {
            words,
            first_ids: &self.first_ids,
            bound: None,
        }
    }

    /// The links that a ladder between these ends could use if it took at most `detour` steps more
    /// than it has letters to change, and that most number of steps.
    pub fn within(&self, ends: &Ends, detour: usize) -> (BitmapLinks<'_>, usize) {
        let whole = self.whole();
        let ends @ [start, end] = ends.0.each_ref().map(|end| match end {
            core::End::Unlisted { spelling, .. } => End::new(spelling, self.packed()),
            core::End::Listed(id) => End {
                spelling: whole.words.keys[id.index()] as Spelling,
                foreign: 0,
            },
        });
        let to_change = end.wrong_in(start.spelling, self.space) | start.foreign;
        let steps = to_change.count_ones() as usize + detour;
        let bound = Some(Bound { ends, steps });
        (BitmapLinks { bound, ..whole }, steps)
    }

    fn packed(&self) -> PackedWords<'_> {
        self.graph.dictionary().packed(self.space.letters as usize)
    }
}

/// All or some of the links of a [`BitmapGraph`].
pub struct BitmapLinks<'a> {
    words: Words<'a>,
    first_ids: &'a [u32],
    bound: Option<Bound>,
}

#[derive(Clone, Copy, Debug)]
struct Bound {
    ends: [End; 2],
    steps: usize,
}

impl BitmapLinks<'_> {
    #[inline]
    fn id(&self, word: Spelling) -> WordId {
        let cell = word as usize / 64;
        let before = self.words.listed[cell] & ((1 << (word % 64)) - 1);
        WordId::from_index((self.first_ids[cell] + before.count_ones()) as usize)
    }
}

impl Graph for BitmapLinks<'_> {
    fn nodes(&self) -> usize {
        self.words.keys.len()
    }

    fn gather(&self, batch: Batch<'_>, out: &mut Vec<WordId>) -> Result<(), Error> {
        let (words, space) = (self.words, self.words.space);
        let (mut next, mut found) = (vec![0; batch.nodes.len() * words.most_neighbours()], 0);
        self.prefetch(batch.nodes);
        for id in batch.nodes {
            let (word, mut positions) = (words.keys[id.index()] as Spelling, space.positions);
            if let Some(Bound { ends, steps }) = self.bound {
                let goal = ends[batch.side.opposite() as usize];
                let wrong = goal.wrong_in(word, space);
                match steps.checked_sub(batch.steps + wrong.count_ones() as usize) {
                    None => continue,
                    Some(0) => {
                        for nearer in goal.nearer_than(word, space) {
                            next[found] = nearer;
                            found += usize::from(words.listed.contains(nearer));
                        }
                        continue;
                    }
                    Some(1) => positions = wrong,
                    Some(_) => {}
                }
            }
            found += words.write_neighbours(word, positions, &mut next[found..]);
        }
        // In a loop of their own, the cache misses of these overlap.
        out.clear();
        out.extend(next[..found].iter().map(|&word| self.id(word)));
        Ok(())
    }

    fn prefetch(&self, nodes: &[WordId]) {
        (nodes.iter()).for_each(|id| prefetch(self.words.keys, id.index()));
    }
}

impl fmt::Debug for BitmapGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BitmapGraph").field(&self.space).finish()
    }
}

impl fmt::Debug for BitmapLinks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BitmapLinks").field(&self.bound).finish()
    }
}
