//! Components copied out of a layer, and numbered so that a batch's sources lie close together.
//!
//! A search works on a word from when the first source reaches it until the last does, which takes
//! at most as many levels as the sources are steps apart. Consecutive words in the preorder of a
//! breadth-first tree are close: a walk through all of them takes under two steps a word.

use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};
use word_ladder_core::{Deadline, Error, Layer, Meter, WordId};

/// The sources of one search: a cache line of bits.
pub(crate) const BATCH_SIZE: usize = 512;

/// Some components, one after another. A word is known by its place in `ids`.
pub(crate) struct Subgraph {
    pub(crate) ids: Vec<WordId>,
    pub(crate) batches: Vec<Batch>,
    row_starts: Vec<u32>,
    /// Counted from the first word of their component.
    neighbours: Vec<u32>,
}

/// One search: from some words of a component to all of them.
pub(crate) struct Batch {
    pub(crate) component: Range<usize>,
    /// Counted from the first word of the component.
    pub(crate) sources: Range<usize>,
}

/// The links of one component, whose words are numbered from 0.
#[derive(Clone, Copy)]
pub(crate) struct Component<'a> {
    row_starts: &'a [u32],
    neighbours: &'a [u32],
}

impl Subgraph {
    /// Copies the component of each of `roots`.
    pub(crate) fn copy(
        layer: &Layer,
        roots: impl IntoIterator<Item = WordId>,
        deadline: &Deadline,
    ) -> Result<Self, Error> {
        let mut subgraph = Self {
            ids: Vec::new(),
            batches: Vec::new(),
            row_starts: vec![0],
            neighbours: Vec::new(),
        };
        let mut meter = Meter::new(deadline);
        for root in roots {
            if layer.degree(root) == 0 {
                subgraph.ids.push(root);
                subgraph.row_starts.push(subgraph.neighbours.len() as u32);
            } else {
                subgraph.push_component(layer, root, &mut meter)?;
            }
        }
        Ok(subgraph)
    }

    fn push_component(
        &mut self,
        layer: &Layer,
        root: WordId,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let size = layer.component_size(root);
        let mut numbers = FxHashMap::with_capacity_and_hasher(size, FxBuildHasher);
        let mut ids = preorder(layer, root, &mut numbers, meter)?;
        // The processor then foresees how long the loop over each word's neighbours will be.
        for batch in ids.chunks_mut(BATCH_SIZE) {
            batch.sort_unstable_by_key(|&id| layer.degree(id));
        }
        numbers.extend(ids.iter().copied().zip(0..));
        for &id in &ids {
            meter.expand(1)?;
            let row = layer.neighbours(id).iter().map(|next| numbers[next]);
            self.neighbours.extend(row);
            self.row_starts.push(self.neighbours.len() as u32);
        }

        let component = self.ids.len()..self.ids.len() + size;
        self.ids.extend(ids);
        let batches = (0..size).step_by(BATCH_SIZE).map(|first| Batch {
            component: component.clone(),
            sources: first..size.min(first + BATCH_SIZE),
        });
        self.batches.extend(batches);
        Ok(())
    }

    pub(crate) fn component(&self, batch: &Batch) -> Component<'_> {
        Component {
            row_starts: &self.row_starts[batch.component.start..=batch.component.end],
            neighbours: &self.neighbours,
        }
    }
}

impl Component<'_> {
    pub(crate) fn len(&self) -> usize {
        self.row_starts.len() - 1
    }

    /// The links, each counted from both ends.
    pub(crate) fn link_ends(&self) -> usize {
        (self.row_starts[self.len()] - self.row_starts[0]) as usize
    }

    #[inline(always)]
    pub(crate) fn neighbours(&self, word: usize) -> &[u32] {
        &self.neighbours[self.row_starts[word] as usize..self.row_starts[word + 1] as usize]
    }
}

/// The component's words in the preorder of a breadth-first tree. Each is entered in `seen`.
fn preorder(
    layer: &Layer,
    root: WordId,
    seen: &mut FxHashMap<WordId, u32>,
    meter: &mut Meter,
) -> Result<Vec<WordId>, Error> {
    let size = layer.component_size(root);
    let mut queue = Vec::with_capacity(size);
    let mut children = Vec::with_capacity(size);
    queue.push(root);
    seen.insert(root, 0);
    for place in 0..size {
        meter.expand(1)?;
        let (first_child, row) = (queue.len(), layer.neighbours(queue[place]));
        queue.extend(row.iter().filter(|&&next| seen.insert(next, 0).is_none()));
        children.push(first_child..queue.len());
    }

    let (mut order, mut stack) = (Vec::with_capacity(size), vec![0]);
    while let Some(place) = stack.pop() {
        order.push(queue[place]);
        stack.extend(children[place].clone());
    }
    Ok(order)
}
