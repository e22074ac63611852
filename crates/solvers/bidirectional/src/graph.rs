//! What the search asks of a graph, so that links, look-ups, buckets or a bitmap can stand behind it.

use word_ladder_core::{Deadline, Error, LazyLayer, Side, WordId};

/// An undirected graph whose nodes are a layer's words, and perhaps others numbered after them.
pub trait Graph {
    /// One more than the highest node.
    fn nodes(&self) -> usize;

    /// Replaces the contents of `out` by the neighbours of each of these nodes, one after another.
    /// It may leave out any that no shortest ladder takes next.
    fn gather(&self, batch: Batch<'_>, out: &mut Vec<WordId>) -> Result<(), Error>;

    /// Hints that these nodes are the next to be gathered, which gains a sixth on a list of DNA.
    fn prefetch(&self, _nodes: &[WordId]) {}

    /// The work of gathering for a whole level, in any unit.
    fn cost(&self, level: &[WordId]) -> usize {
        level.len()
    }

    /// The links from one word to the next: 2 if another node stands between them.
    fn links_per_step(&self) -> usize {
        1
    }
}

/// Some nodes of one level, whose neighbours a search wants.
#[derive(Clone, Copy, Debug)]
pub struct Batch<'a> {
    /// The nodes.
    pub nodes: &'a [WordId],
    /// The end of the ladder that the search comes from.
    pub side: Side,
    /// The whole steps from that end to the nodes.
    pub steps: usize,
    /// For a graph in which gathering can take long.
    pub deadline: &'a Deadline,
}

impl Graph for LazyLayer<'_> {
    #[inline]
    fn nodes(&self) -> usize {
        self.ids().len()
    }

    #[inline]
    fn gather(&self, batch: Batch<'_>, out: &mut Vec<WordId>) -> Result<(), Error> {
        self.gather_neighbours(batch.nodes, out, batch.deadline)
    }

    #[inline]
    fn prefetch(&self, nodes: &[WordId]) {
        if let Some(layer) = self.linked() {
            nodes.iter().for_each(|&word| layer.prefetch_bounds(word));
        }
    }
}
