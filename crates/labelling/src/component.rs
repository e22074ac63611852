//! One component of a layer, copied out with numbers of its own.
//!
//! Words are numbered along a breadth-first tree, in preorder. Words with close numbers are then
//! few steps apart, so searches from them overlap, and the words that a search meets together tend
//! to lie together in memory.

use word_ladder_core::storage::Array;
use word_ladder_core::{Error, Layer, Meter, WordId};

use crate::numbering::WordMap;
use crate::{DAMAGED, Numbering, Rows};

/// Each run of this many words is sorted by degree, so that the processor foresees the length of
/// each loop over neighbours.
const WORDS_PER_RUN: usize = 256;

/// The words and links of one component.
#[derive(Debug)]
pub struct Component {
    /// Its words.
    pub numbering: Numbering,
    /// Their links, in the layer's order, each one step long.
    pub rows: Rows,
}

impl Component {
    /// The [`WordId::index`] of each word in the component of `root`, with close words together.
    /// No two of them are more steps apart than the number beside it.
    pub fn arrange(
        layer: &Layer,
        root: WordId,
        meter: &mut Meter,
    ) -> Result<(Array<u32>, u32), Error> {
        let mut seen = WordMap::new(layer.len(), layer.component_size(root));
        let (mut queue, mut first_children) = (vec![root], vec![1]);
        seen.insert(root, 0);
        let (mut depth, mut level_end) = (0, 1);
        while let Some(&id) = queue.get(first_children.len() - 1) {
            if first_children.len() > level_end {
                (depth, level_end) = (depth + 1, queue.len());
            }
            meter.work(1 + layer.degree(id))?;
            let neighbours = layer.neighbours(id).iter();
            queue.extend(neighbours.filter(|&&next| seen.insert(next, 0)));
            first_children.push(queue.len());
        }

        let (mut ids, mut stack) = (Vec::with_capacity(queue.len()), vec![0]);
        while let Some(place) = stack.pop() {
            ids.push(queue[place].index() as u32);
            stack.extend(first_children[place]..first_children[place + 1]);
        }
        for run in ids.chunks_mut(WORDS_PER_RUN) {
            meter.work(run.len())?;
            run.sort_by_cached_key(|&id| layer.degree(WordId::from_index(id as usize)));
        }
        // Any two words are joined by way of the root.
        let max_steps = (ids.len() - 1).min(2 * depth) as u32;
        Ok((ids.into(), max_steps))
    }

    /// The links of these words, each counted from both ends.
    pub fn link_ends(layer: &Layer, ids: &[u32]) -> usize {
        let degree = |&id: &u32| layer.degree(WordId::from_index(id as usize));
        ids.iter().map(degree).sum()
    }

    /// Copies the links of these words, which must be a whole component.
    pub fn copy(layer: &Layer, ids: Array<u32>, meter: &mut Meter) -> Result<Self, Error> {
        let words = ids.len();
        let numbering = Numbering::new(layer, ids, meter)?;
        let mut starts = Vec::with_capacity(words + 1);
        let mut links = Vec::with_capacity(Self::link_ends(layer, numbering.ids()));
        starts.push(0);
        for id in (0..words as u32).map(|word| numbering.id(word)) {
            meter.work(1 + layer.degree(id))?;
            for &next in layer.neighbours(id) {
                links.push(numbering.word(next).ok_or(DAMAGED)?);
            }
            starts.push(links.len() as u32);
        }
        let rows = Rows::new(starts, links, 0);
        Ok(Self { numbering, rows })
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> u64 {
        self.numbering.bytes() + self.rows.bytes()
    }
}
