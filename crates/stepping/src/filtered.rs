//! A graph without the words that fail a test.

use word_ladder_bidirectional::{Batch, Graph};
use word_ladder_core::{Error, WordId};

pub(crate) struct Filtered<'a> {
    pub(crate) graph: &'a dyn Graph,
    /// Nodes from here on are not words, and always pass.
    pub(crate) words: usize,
    pub(crate) passes: &'a dyn Fn(WordId) -> bool,
}

impl Graph for Filtered<'_> {
    fn nodes(&self) -> usize {
        self.graph.nodes()
    }

    fn gather(&self, batch: Batch<'_>, out: &mut Vec<WordId>) -> Result<(), Error> {
        self.graph.gather(batch, out)?;
        out.retain(|&node| node.index() >= self.words || (self.passes)(node));
        Ok(())
    }

    fn cost(&self, level: &[WordId]) -> usize {
        self.graph.cost(level)
    }

    fn links_per_step(&self) -> usize {
        self.graph.links_per_step()
    }
}
