//! The `petgraph` crate. Its searches run on our graph through its traits, which spares them the
//! copy into a `petgraph::Graph` and that type's linked lists of edges.

use std::iter::{Copied, Empty};
use std::slice::Iter;

use fixedbitset::FixedBitSet;
use petgraph::Direction;
use petgraph::algo::{astar, bidirectional_dijkstra};
use petgraph::visit::{
    Data, GraphBase, IntoEdgeReferences, IntoEdges, IntoEdgesDirected, IntoNeighbors,
    IntoNeighborsDirected, VisitMap, Visitable,
};
use word_ladder::{Driver, Error, Observer, Search, SolverEntry, Strategy, WordGraph, WordId};

use super::watched::Watched;
use crate::Entry;

pub(super) fn entries() -> Vec<Entry> {
    let create = |graph: &WordGraph, _: &_| Box::new(Driver::new(graph, Petgraph)) as _;
    vec![
        Entry::peer(SolverEntry::new("petgraph/dijkstra", "", create)).length_only(),
        Entry::peer(SolverEntry::new("petgraph/astar", "", create)),
    ]
}

/// Its bidirectional search gives only a distance, so ladders come from its A*.
#[derive(Clone)]
struct Petgraph;

impl Strategy for Petgraph {
    fn shortest_path(
        &mut self,
        search: &Search,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let graph = Watched::new(search, observer);
        let (bound, is_target) = (graph.bound(), |word| search.targets().contains(&word));
        let paths = (search.sources().iter())
            .filter_map(|&source| astar(&graph, source, is_target, |_| 1, &bound));
        graph.finish(paths.map(|(_, path)| path).min_by_key(Vec::len))
    }

    fn path_words(
        &mut self,
        search: &Search,
        observer: &mut impl Observer,
    ) -> Result<Option<usize>, Error> {
        let graph = &Watched::new(search, observer);
        let steps = search.sources().iter().flat_map(|&source| {
            search.targets().iter().filter_map(move |&target| {
                // The library would go out and come back.
                if source == target {
                    return Some(0);
                }
                bidirectional_dijkstra(graph, source, target, |_| 1u32)
            })
        });
        graph.finish(steps.min().map(|steps| steps as usize + 1))
    }
}

type Edge = (WordId, WordId, &'static ());

pub(super) struct Edges<'a>(WordId, Direction, Iter<'a, WordId>);

impl Iterator for Edges<'_> {
    type Item = Edge;

    fn next(&mut self) -> Option<Edge> {
        let (word, other) = (self.0, *self.2.next()?);
        Some(match self.1 {
            Direction::Outgoing => (word, other, &()),
            Direction::Incoming => (other, word, &()),
        })
    }
}

pub(super) struct Visited(FixedBitSet);

impl VisitMap<WordId> for Visited {
    fn visit(&mut self, word: WordId) -> bool {
        self.0.visit(word.index())
    }

    fn is_visited(&self, word: &WordId) -> bool {
        self.0.contains(word.index())
    }

    fn unvisit(&mut self, word: WordId) -> bool {
        self.0.unvisit(word.index())
    }
}

impl<O> GraphBase for Watched<'_, O> {
    type NodeId = WordId;
    type EdgeId = (WordId, WordId);
}

impl<O> Data for Watched<'_, O> {
    type NodeWeight = ();
    type EdgeWeight = ();
}

impl<O> Visitable for Watched<'_, O> {
    type Map = Visited;

    fn visit_map(&self) -> Visited {
        Visited(FixedBitSet::with_capacity(self.search.layer().len()))
    }

    fn reset_map(&self, map: &mut Visited) {
        map.0.clear();
    }
}

impl<'a, O: Observer> IntoNeighbors for &Watched<'a, O> {
    type Neighbors = Copied<Iter<'a, WordId>>;

    fn neighbors(self, word: WordId) -> Self::Neighbors {
        self.neighbours(word).iter().copied()
    }
}

impl<O: Observer> IntoNeighborsDirected for &Watched<'_, O> {
    type NeighborsDirected = Self::Neighbors;

    fn neighbors_directed(self, word: WordId, _: Direction) -> Self::Neighbors {
        self.neighbors(word)
    }
}

impl<O> IntoEdgeReferences for &Watched<'_, O> {
    type EdgeRef = Edge;
    type EdgeReferences = Empty<Edge>;

    fn edge_references(self) -> Empty<Edge> {
        unreachable!("neither search lists all the edges")
    }
}

impl<'a, O: Observer> IntoEdges for &Watched<'a, O> {
    type Edges = Edges<'a>;

    fn edges(self, word: WordId) -> Edges<'a> {
        self.edges_directed(word, Direction::Outgoing)
    }
}

impl<'a, O: Observer> IntoEdgesDirected for &Watched<'a, O> {
    type EdgesDirected = Edges<'a>;

    fn edges_directed(self, word: WordId, direction: Direction) -> Edges<'a> {
        Edges(word, direction, self.neighbours(word).iter())
    }
}
