//! The size and shape of a graph.

use rayon::prelude::*;

use crate::{Error, Layer, WordGraph, WordId};

/// Figures for a whole graph, or for its words of one length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Counts {
    /// Distinct words.
    pub words: u64,
    /// Pairs of words one step apart, each counted once.
    pub links: u64,
    /// Sets of words that ladders join. An isolated word is one.
    pub components: u64,
    /// Words with no neighbour.
    pub isolated: u64,
    /// Words in the largest component.
    pub largest_component: u64,
}

impl Counts {
    fn of_word(layer: &Layer, id: WordId) -> Self {
        let neighbours = layer.neighbours(id);
        let leads_component = layer.component(id) == id;
        Self {
            words: 1,
            links: neighbours.iter().filter(|&&other| other > id).count() as u64,
            components: leads_component.into(),
            isolated: neighbours.is_empty().into(),
            largest_component: if leads_component {
                layer.component_size(id) as u64
            } else {
                0
            },
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            words: self.words + other.words,
            links: self.links + other.links,
            components: self.components + other.components,
            isolated: self.isolated + other.isolated,
            largest_component: self.largest_component.max(other.largest_component),
        }
    }
}

/// A graph's [`Counts`], in all and by word length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    by_length: Vec<(usize, Counts)>,
}

impl Stats {
    /// The figures for the whole graph.
    pub fn total(&self) -> Counts {
        self.by_length
            .iter()
            .fold(Counts::default(), |total, &(_, counts)| total.plus(counts))
    }

    /// The figures for each word length, shortest first. A link or a component that spans
    /// lengths counts at the length of its shortest word, so the rows still add up to the total.
    pub fn by_length(&self) -> &[(usize, Counts)] {
        &self.by_length
    }
}

impl WordGraph {
    /// Counts words, links and components. This builds every layer.
    pub fn stats(&self) -> Result<Stats, Error> {
        self.layers()?;
        let count = |letters| {
            let layer = self.layer(letters)?;
            let ids = layer
                .words()
                .range_of_length(letters)
                .into_par_iter()
                .map(WordId::from_index);
            let counts = ids.map(|id| Counts::of_word(layer, id));
            Ok((letters, counts.reduce(Counts::default, Counts::plus)))
        };
        Ok(Stats {
            by_length: self
                .dictionary()
                .lengths()
                .map(count)
                .collect::<Result<_, _>>()?,
        })
    }
}
