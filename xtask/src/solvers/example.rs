//! A solver to copy: A* search, guided by an index of every word's distance from one landmark.
//!
//! `docs/adding-a-solver.md` has the steps. Your own idea goes in `shortest_path`.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};
use std::iter::successors;

use word_ladder::{
    Driver, Error, Layer, Observer, PerLayer, Plan, Query, Search, Side, SolverEntry, Strategy,
    WordGraph, WordId,
};

/// The name is the one that `--solver` takes.
pub(super) const ENTRY: SolverEntry = SolverEntry::new(
    "example",
    "A* search with one landmark",
    |graph, _options| Box::new(Driver::new(graph, Example::default())),
);

/// A clone, and so a fork of the solver, shares what a `PerLayer` holds.
#[derive(Clone, Default)]
struct Example(PerLayer<HashMap<WordId, u32>>);

impl Example {
    /// The steps to each word of the largest component from one of them, found on first use.
    fn index(&self, layer: &Layer) -> &HashMap<WordId, u32> {
        self.0.get_or_build(layer.key(), || {
            let mut queue = VecDeque::from_iter(layer.largest_component().map(|word| (word, 0)));
            let mut steps = HashMap::new();
            while let Some((word, depth)) = queue.pop_front() {
                steps.entry(word).or_insert_with(|| {
                    queue.extend(layer.neighbours(word).iter().map(|&next| (next, depth + 1)));
                    depth
                });
            }
            steps
        })
    }
}

impl Strategy for Example {
    /// The benchmark times this as set-up. A search must also work without it.
    fn build_index(&mut self, graph: &WordGraph, queries: &[Query]) -> Result<(), Error> {
        for query in queries {
            if let Ok(Plan::Search(search)) = graph.plan(query) {
                self.index(search.layer());
            }
        }
        Ok(())
    }

    /// An unlisted end is replaced by its listed neighbours, so there may be several sources and
    /// several targets.
    fn shortest_path(
        &mut self,
        search: &Search,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let (index, targets) = (self.index(search.layer()), search.targets());
        // Two words are at least as far apart as their distances from the landmark differ.
        let from_landmark = |word| index.get(&word).copied().unwrap_or(0);
        let entry = |word, depth: u32, parent| {
            let gaps =
                (targets.iter()).map(|&end| from_landmark(word).abs_diff(from_landmark(end)));
            Reverse((depth + gaps.min().unwrap_or(0), depth, word, parent))
        };
        let mut heap =
            BinaryHeap::from_iter(search.sources().iter().map(|&own| entry(own, 0, None)));
        let mut parents = HashMap::new();

        while let Some(Reverse((_, depth, word, parent))) = heap.pop() {
            if parents.contains_key(&word) {
                continue;
            }
            parents.insert(word, parent);
            if targets.contains(&word) {
                let mut path = Vec::from_iter(successors(Some(word), |word| parents[word]));
                path.reverse();
                return Ok(Some(path));
            }
            observer.expand(Side::Start, depth, word)?;
            let next = search.layer().neighbours(word).iter();
            heap.extend(next.map(|&next| entry(next, depth + 1, Some(word))));
        }
        Ok(None)
    }
}

#[test]
fn conforms() {
    word_ladder_conformance::check(|graph| ENTRY.create(graph, &Default::default())).unwrap();
}
