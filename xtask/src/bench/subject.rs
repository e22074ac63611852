//! A loaded list, and random pairs from it.

use anyhow::{Context, Result};
use fastrand::Rng;
use word_ladder::{Dictionary, Layer, LetterRules, Moves, Query, WordGraph, WordId};

use super::heap::Account;
use super::session::Session;
use super::timing::timed;
use crate::corpus::List;

/// A list with its whole graph built.
pub(super) struct Subject<'a> {
    pub list: &'a List,
    pub graph: WordGraph,
    dictionary_heap: Account,
    graph_heap: Account,
}

impl<'a> Subject<'a> {
    pub(super) fn load(session: &Session, list: &'a List) -> Result<Self> {
        session.step("loading");
        let (mut dictionary_heap, mut graph_heap) = <(Account, Account)>::default();
        let graph = list.graph(dictionary_heap.charge(|| list.load())?);
        graph_heap.charge(|| graph.layers())?;
        Ok(Self {
            list,
            graph,
            dictionary_heap,
            graph_heap,
        })
    }

    /// The most heap in use at once by a solver whose own peak is `own_bytes`.
    pub(super) fn peak_bytes(&self, uses_graph: bool, own_bytes: u64) -> u64 {
        let beside_dictionary = if uses_graph {
            (self.graph_heap.held() + own_bytes).max(self.graph_heap.peak())
        } else {
            own_bytes
        };
        self.dictionary_heap.held() + beside_dictionary
    }

    /// Whether a tool that knows only characters, and change or edit moves, finds the same links.
    pub(super) fn has_plain_rules(&self) -> bool {
        let dictionary = self.graph.dictionary();
        [Moves::Change, Moves::Edit].contains(&self.graph.moves())
            && *dictionary.rules() == LetterRules::default().accents(dictionary.accents())
    }

    /// A graph of the same words with nothing built.
    pub(super) fn unbuilt_graph(&self) -> WordGraph {
        self.list.graph(self.graph.dictionary().clone())
    }

    /// Seconds to build the graph again from the dictionary.
    pub(super) fn time_graph(&self) -> Result<f64> {
        let graph = self.unbuilt_graph();
        let (layers, seconds) = timed(|| graph.layers());
        layers?;
        Ok(seconds)
    }

    /// Pairs of one length, the first word drawn evenly from the whole list.
    pub(super) fn any_pairs(&self, count: usize, rng: &mut Rng) -> Result<Vec<Query>> {
        let dictionary = self.graph.dictionary();
        let mut groups = Vec::new();
        let mut words_so_far = 0;
        for letters in dictionary.lengths() {
            let layer = self.graph.layer(letters)?;
            let first = layer
                .ids_of_length(letters)
                .next()
                .context("a length has no words")?;
            let size = dictionary.words_of_length(letters).len();
            words_so_far += size;
            groups.push((words_so_far, layer, first.index(), size));
        }
        let pair = |_| {
            let drawn = below(words_so_far, rng);
            let (_, layer, first, size) = groups[groups.partition_point(|group| group.0 <= drawn)];
            let mut word = || layer.word(WordId::from_index(first + below(size, rng)));
            Query::new(word(), word())
        };
        Ok((0..count).map(pair).collect())
    }
}

/// Builds a dictionary and its whole graph from words in memory, and times that.
pub(super) fn build_from_words(words: &[String], moves: Moves) -> Result<(WordGraph, f64)> {
    let (graph, seconds) = timed(|| -> Result<WordGraph> {
        let dictionary = Dictionary::from_words(words)?;
        let graph = WordGraph::builder(dictionary).moves(moves).build();
        graph.layers()?;
        Ok(graph)
    });
    Ok((graph?, seconds))
}

/// The largest component of a graph, over all word lengths.
pub(super) struct Largest<'g> {
    pub layer: &'g Layer,
    pub words: Vec<WordId>,
}

impl<'g> Largest<'g> {
    /// `None` if no two words are linked.
    pub(super) fn of(graph: &'g WordGraph) -> Result<Option<Self>> {
        let largest = graph
            .layers()?
            .into_iter()
            .filter_map(|layer| Some((layer, layer.largest_component()?)))
            .max_by_key(|&(layer, label)| layer.component_size(label));
        Ok(largest
            .filter(|&(layer, label)| layer.component_size(label) > 1)
            .map(|(layer, label)| Self {
                layer,
                words: layer
                    .ids()
                    .filter(|&id| layer.component(id) == label)
                    .collect(),
            }))
    }

    pub(super) fn word(&self, rng: &mut Rng) -> WordId {
        self.words[below(self.words.len(), rng)]
    }

    /// Pairs of two different words.
    pub(super) fn pairs(&self, count: usize, rng: &mut Rng) -> Vec<Query> {
        std::iter::repeat_with(|| (self.word(rng), self.word(rng)))
            .filter(|(start, end)| start != end)
            .take(count)
            .map(|(start, end)| Query::new(self.layer.word(start), self.layer.word(end)))
            .collect()
    }
}

/// Drawn as `u64`, so that a seed gives the same pairs on 32-bit machines.
fn below(limit: usize, rng: &mut Rng) -> usize {
    rng.u64(..limit as u64) as usize
}
