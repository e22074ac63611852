//! How common the words of one layer are.

use word_ladder_core::{Dictionary, LazyLayer, PerLayer, WordGraph, WordId};

/// The [`Ranks::in_layer`] of each layer, counted when first needed. Clones share them.
#[derive(Clone, Debug, Default)]
pub(crate) struct LayerRanks(PerLayer<Ranks>);

impl LayerRanks {
    pub(crate) fn of(&self, graph: &WordGraph, layer: LazyLayer) -> &Ranks {
        (self.0).get_or_build(layer.key(), || Ranks::in_layer(graph.dictionary(), layer))
    }
}

/// For each word of a layer, how many words are commoner.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ranks {
    /// Empty if every rank is 0.
    by_word: Vec<u32>,
    rarest: u32,
}

impl Ranks {
    /// Counts the commoner words of the whole dictionary.
    pub(crate) fn in_dictionary<'g>(
        dictionary: &Dictionary,
        layer: impl Into<LazyLayer<'g>>,
    ) -> Self {
        let layer = layer.into();
        if !dictionary.has_ranks() {
            return Self::default();
        }
        layer.ids().map(|id| layer.rank(id)).collect()
    }

    /// Counts the commoner words of the layer alone, so that it does not matter whether the
    /// dictionary holds other lengths.
    pub(crate) fn in_layer<'g>(dictionary: &Dictionary, layer: impl Into<LazyLayer<'g>>) -> Self {
        let ranks = Self::in_dictionary(dictionary, layer);
        if ranks.by_word.len() == dictionary.len() {
            return ranks;
        }
        let mut sorted = ranks.by_word.clone();
        sorted.sort_unstable();
        let commoner = |rank: &u32| sorted.partition_point(|other| other < rank) as u32;
        ranks.by_word.iter().map(commoner).collect()
    }

    #[inline]
    pub(crate) fn of(&self, id: WordId) -> u32 {
        self.by_word.get(id.index()).copied().unwrap_or(0)
    }

    /// The highest rank.
    pub(crate) fn rarest(&self) -> u32 {
        self.rarest
    }
}

impl FromIterator<u32> for Ranks {
    fn from_iter<I: IntoIterator<Item = u32>>(ranks: I) -> Self {
        let by_word: Vec<u32> = ranks.into_iter().collect();
        let rarest = by_word.iter().copied().max().unwrap_or(0);
        Self { by_word, rarest }
    }
}
