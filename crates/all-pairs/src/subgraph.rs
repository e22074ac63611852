//! Components copied out of a layer, and numbered so that a batch's sources lie close together.
//!
//! A search works on a word from when the first source reaches it until the last does, which takes
//! at most as many levels as the sources are steps apart. Consecutive words in the preorder of a
//! breadth-first tree are close: a walk through all of them takes under two steps a word.

use std::ops::Range;

use word_ladder_core::{Deadline, Error, Layer, Meter, WordId};
use word_ladder_labelling::Component as Renumbered;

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
        let (ids, _) = Renumbered::arrange(layer, root, meter)?;
        let Renumbered { numbering, rows } = Renumbered::copy(layer, ids, meter)?;
        let (size, earlier_links) = (rows.words, self.neighbours.len() as u32);
        (self.row_starts).extend(rows.starts[1..].iter().map(|start| earlier_links + start));
        self.neighbours.extend_from_slice(&rows.links);

        let component = self.ids.len()..self.ids.len() + size;
        (self.ids).extend((0..size as u32).map(|word| numbering.id(word)));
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
