//! A loaded list, and random pairs from it.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use fastrand::Rng;
use word_ladder::{Dictionary, Layer, LetterRules, Moves, Query, WordGraph, WordId};

use super::budget::Budget;
use super::heap::Account;
use super::session::Session;
use super::timing::{Rounds, timed};
use crate::corpus::List;

/// A list with its whole graph built.
pub(super) struct Subject<'a> {
    pub list: &'a List,
    pub graph: WordGraph,
    dictionary_heap: Account,
    graph_heap: Account,
}

/// The cost of the part of a graph that some pairs need.
pub(super) struct Linking {
    /// `None` if they need all of it.
    pub seconds: Option<f64>,
    heap: Account,
}

impl<'a> Subject<'a> {
    pub(super) fn load(session: &Session, list: &'a List) -> Result<Self> {
        session.step("loading");
        let (mut dictionary_heap, mut graph_heap) = <(Account, Account)>::default();
        let graph = dictionary_heap.charge(|| list.load())?;
        graph_heap.charge(|| graph.layers())?;
        Ok(Self {
            list,
            graph,
            dictionary_heap,
            graph_heap,
        })
    }

    /// What it costs to link the word lengths that `queries` need.
    pub(super) fn linking_for(&self, queries: &[Query], budget: Budget) -> Result<Linking> {
        let needed = |query: &Query| {
            self.graph
                .dictionary()
                .rules()
                .letters(query.start())
                .count()
        };
        let needed = BTreeSet::from_iter(queries.iter().map(needed));
        let mut lengths = self.graph.dictionary().lengths();
        if !self.graph.moves().keeps_length() || lengths.all(|length| needed.contains(&length)) {
            return Ok(Linking {
                seconds: None,
                heap: self.graph_heap,
            });
        }
        let mut heap = Account::default();
        let rounds = Rounds::in_turns(budget.brief(), 1, |_, _| {
            let graph = self.unbuilt_graph(self.graph.moves());
            heap = Account::default();
            let (linked, seconds) = heap.charge(|| timed(|| graph.prepare(queries)));
            Ok(linked.map(|()| seconds)?)
        })?;
        Ok(Linking {
            seconds: Some(rounds.column(0).median),
            heap,
        })
    }

    /// The most heap in use at once by a solver whose own peak is `own_bytes`.
    pub(super) fn peak_bytes(&self, linking: Option<&Linking>, own_bytes: u64) -> u64 {
        let beside_dictionary = linking.map_or(own_bytes, |Linking { heap, .. }| {
            (heap.held() + own_bytes).max(heap.peak())
        });
        self.dictionary_heap.held() + beside_dictionary
    }

    /// Whether a tool that knows only characters, and change or edit moves, finds the same links.
    pub(super) fn has_plain_rules(&self) -> bool {
        let dictionary = self.graph.dictionary();
        [Moves::CHANGE, Moves::EDIT].contains(&self.graph.moves())
            && *dictionary.rules()
                == LetterRules::default().accents(dictionary.rules().get_accents())
    }

    /// A graph of the same words with nothing built. The link limit has been met once already.
    pub(super) fn unbuilt_graph(&self, moves: Moves) -> WordGraph {
        let builder = WordGraph::builder(self.graph.dictionary().clone());
        builder.moves(moves).max_links(u64::MAX).build()
    }

    /// Seconds to link the dictionary again.
    pub(super) fn time_linking(&self, moves: Moves) -> Result<f64> {
        let graph = self.unbuilt_graph(moves);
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
