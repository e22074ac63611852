//! The part of a graph that most pairs are drawn from.

use fastrand::Rng;
use word_ladder::{Error, Layer, Query, WordGraph, WordId};

/// Two or more words, which ladders join to each other and to no others.
#[derive(Debug)]
pub struct Component<'g> {
    /// The layer that holds them.
    pub layer: &'g Layer,
    /// In ascending order.
    pub words: Vec<WordId>,
}

impl<'g> Component<'g> {
    /// The largest over all word lengths, or `None` if no two words are linked.
    pub fn largest(graph: &'g WordGraph) -> Result<Option<Self>, Error> {
        let largest = (graph.layers()?.into_iter())
            .filter_map(|layer| Some((layer, layer.largest_component()?)))
            .max_by_key(|&(layer, label)| layer.component_size(label));
        Ok(largest.and_then(|(layer, label)| {
            let words = Vec::from_iter(layer.ids().filter(|&id| layer.component(id) == label));
            (words.len() > 1).then_some(Self { layer, words })
        }))
    }

    /// Drawn as `u64`, so that a seed gives the same word on 32-bit machines.
    pub fn word(&self, rng: &mut Rng) -> WordId {
        self.words[rng.u64(..self.words.len() as u64) as usize]
    }

    /// Pairs of two different words.
    pub fn pairs(&self, count: usize, rng: &mut Rng) -> Vec<Query> {
        std::iter::repeat_with(|| (self.word(rng), self.word(rng)))
            .filter(|(start, end)| start != end)
            .take(count)
            .map(|(start, end)| Query::new(self.layer.word(start), self.layer.word(end)))
            .collect()
    }
}
