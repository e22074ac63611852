//! The `fast_paths` crate: a full contraction hierarchy, here of each component that is asked about.

use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::sync::Arc;

use fast_paths::{FastGraph, InputGraph, Params, PathCalculator};
use word_ladder::{
    Driver, Error, Layer, Observer, Plan, Query, Search, SolverEntry, Strategy, WordGraph, WordId,
};

use crate::Entry;

/// Before its first shortcut the library holds each link six times, at 24 bytes.
const BYTES_A_LINK: u64 = 6 * 24;
/// As much as our labels may take by default.
const BUDGET_BYTES: u64 = 1 << 30;

pub(super) fn entries() -> Vec<Entry> {
    vec![Entry::peer(SolverEntry::new(
        "fast_paths",
        "",
        |graph, _| Box::new(Driver::new(graph, FastPaths::default())),
    ))]
}

/// The hierarchies, by layer and component.
#[derive(Clone, Default)]
struct FastPaths(HashMap<(usize, WordId), Hierarchy>);

struct Hierarchy {
    /// In ascending order. A word's place is its node.
    words: Arc<[WordId]>,
    graph: Arc<FastGraph>,
    calculator: PathCalculator,
}

impl Clone for Hierarchy {
    fn clone(&self) -> Self {
        Self {
            words: self.words.clone(),
            graph: self.graph.clone(),
            calculator: fast_paths::create_calculator(&self.graph),
        }
    }
}

impl Hierarchy {
    fn new(layer: &Layer, component: WordId) -> Result<Self, Error> {
        let words = layer.ids().filter(|&id| layer.component(id) == component);
        let words: Arc<[WordId]> = words.collect();
        let links = words.iter().map(|&id| layer.degree(id)).sum::<usize>() as u64 / 2;
        if links * BYTES_A_LINK > BUDGET_BYTES {
            return Err(Error::IndexTooLarge {
                projected_bytes: links * BYTES_A_LINK,
                budget_bytes: BUDGET_BYTES,
            });
        }
        let mut input = InputGraph::new();
        for (node, &word) in words.iter().enumerate() {
            for next in layer.neighbours(word) {
                input.add_edge(node, words.partition_point(|word| word < next), 1);
            }
        }
        input.freeze();
        // On the built-in list this prepares in a fifth of the default's time, for queries that take
        // half as long again. With any that were tried, queries are slower than `pathfinding`'s.
        let params = Params::new(0.1, 0, 0, 1000);
        let graph = fast_paths::prepare_with_params(&input, &params);
        Ok(Self {
            words,
            calculator: fast_paths::create_calculator(&graph),
            graph: Arc::new(graph),
        })
    }

    fn path(&mut self, search: &Search) -> Option<Vec<WordId>> {
        let [sources, targets] = [search.sources(), search.targets()].map(|ends| {
            let nodes = ends.iter().flat_map(|end| self.words.binary_search(end));
            Vec::from_iter(nodes.map(|node| (node, 0)))
        });
        let path = (self.calculator)
            .calc_path_multiple_sources_and_targets(&self.graph, sources, targets)?;
        let nodes = path.get_nodes().iter();
        Some(nodes.map(|&node| self.words[node]).collect())
    }
}

impl FastPaths {
    fn around(&mut self, layer: &Layer, word: WordId) -> Result<&mut Hierarchy, Error> {
        let component = layer.component(word);
        Ok(match self.0.entry((layer.key(), component)) {
            Occupied(built) => built.into_mut(),
            Vacant(slot) => slot.insert(Hierarchy::new(layer, component)?),
        })
    }

    fn path(&mut self, search: &Search) -> Result<Option<Vec<WordId>>, Error> {
        let mut paths = Vec::new();
        for &source in search.sources() {
            // A word with no links makes no graph, and is its own target.
            if search.targets().contains(&source) {
                return Ok(Some(vec![source]));
            }
            paths.extend(self.around(search.layer(), source)?.path(search));
        }
        Ok(paths.into_iter().min_by_key(Vec::len))
    }
}

impl Strategy for FastPaths {
    fn shortest_path(
        &mut self,
        search: &Search,
        _: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        self.path(search)
    }

    fn build_index(&mut self, graph: &WordGraph, queries: &[Query]) -> Result<(), Error> {
        for query in queries {
            if let Ok(Plan::Search(search)) = graph.plan(query) {
                for &source in search.sources() {
                    if !search.targets().contains(&source) {
                        self.around(search.layer(), source)?;
                    }
                }
            }
        }
        Ok(())
    }
}
