//! The bitmap of each word length, and the neighbours of a word in it.

use std::fmt;
use std::ops::Range;

use rayon::prelude::*;
use word_ladder_core::{Error, PerLayer, WordGraph, WordId};

use crate::bits::{Bits, CELLS_PER_TASK};
use crate::space::{Positions, Space, Spelling};

/// The bitmaps of a graph, each built when it is first needed. Clones share them.
#[derive(Clone)]
pub(crate) struct Indexes {
    pub(crate) graph: WordGraph,
    bitmaps: PerLayer<Bits>,
}

impl Indexes {
    pub(crate) fn new(graph: &WordGraph) -> Self {
        Self {
            graph: graph.clone(),
            bitmaps: PerLayer::default(),
        }
    }

    /// The words of this length, if there are any.
    pub(crate) fn words(&self, letters: usize) -> Result<Option<Words<'_>>, Error> {
        let keys = self.graph.dictionary().packed(letters).keys();
        let (Some(space), Some(keys)) = (Space::of(&self.graph, letters)?, keys) else {
            return Ok(None);
        };
        let listed = (self.bitmaps).get_or_try_build(letters, || bitmap(space, keys))?;
        Ok(Some(Words {
            space,
            keys,
            listed,
        }))
    }
}

impl fmt::Debug for Indexes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Indexes").finish_non_exhaustive()
    }
}

pub(crate) fn bitmap(space: Space, keys: &[u64]) -> Result<Bits, Error> {
    let mut listed = Bits::new(space.cells())?;
    let tasks = listed.par_chunks_mut(CELLS_PER_TASK).enumerate();
    tasks.for_each(|(task, cells)| {
        for key in &keys[ids_of_task(keys, task)] {
            cells[(key / 64) as usize % CELLS_PER_TASK] |= 1 << (key % 64);
        }
    });
    Ok(listed)
}

/// The words whose bits lie in one task's cells.
pub(crate) fn ids_of_task(keys: &[u64], task: usize) -> Range<usize> {
    let task_of = |key: &u64| (key / 64) as usize / CELLS_PER_TASK;
    keys.partition_point(|key| task_of(key) < task)
        ..keys.partition_point(|key| task_of(key) <= task)
}

/// The words of one length, as a sorted list and as a bitmap.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub(crate) space: Space,
    pub(crate) keys: &'a [u64],
    pub(crate) listed: &'a Bits,
}

impl Words<'_> {
    pub(crate) fn id(&self, word: Spelling) -> WordId {
        WordId::from_index(self.keys.partition_point(|&key| key < word.into()))
    }

    /// The words that differ from `word` at just one position, which is one of these.
    #[inline]
    pub(crate) fn neighbours<'b>(
        &self,
        word: Spelling,
        positions: Positions,
        buffer: &'b mut Vec<Spelling>,
    ) -> &'b [Spelling] {
        buffer.resize(self.most_neighbours().max(buffer.len()), 0);
        let found = self.write_neighbours(word, positions, buffer);
        &buffer[..found]
    }

    /// The room that [`write_neighbours`](Self::write_neighbours) needs.
    pub(crate) fn most_neighbours(&self) -> usize {
        (self.space.letters * self.space.alphabet) as usize
    }

    /// Writes those words at the start of `out`, and counts them.
    #[inline]
    pub(crate) fn write_neighbours(
        &self,
        word: Spelling,
        positions: Positions,
        out: &mut [Spelling],
    ) -> usize {
        let mut found = 0;
        for (field, unit) in self.space.fields(positions) {
            for letter in 0..self.space.alphabet {
                // Whether it is a word is a coin toss, so write in any case and take no branch.
                let other = (word & !field) + letter * unit;
                out[found] = other;
                found += usize::from(self.listed.contains(other) & (other != word));
            }
        }
        found
    }
}
