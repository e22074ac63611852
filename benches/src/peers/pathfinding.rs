//! The `pathfinding` crate, whose searches take any graph as a closure.

use pathfinding::NodeRefs;
use pathfinding::directed::{astar::astar, bfs::bfs_bidirectional};
use word_ladder::{Driver, Error, Observer, Search, SolverEntry, Strategy, WordId};

use super::watched::Watched;
use crate::Entry;

pub(super) fn entries() -> Vec<Entry> {
    vec![
        Entry::peer(SolverEntry::new("pathfinding/bidir", "", |graph, _| {
            Box::new(Driver::new(graph, Bidirectional))
        })),
        Entry::peer(SolverEntry::new("pathfinding/astar", "", |graph, _| {
            Box::new(Driver::new(graph, AStar))
        })),
    ]
}

#[derive(Clone)]
struct Bidirectional;

impl Strategy for Bidirectional {
    fn shortest_path(
        &mut self,
        search: &Search,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let (sources, targets) = (search.sources(), search.targets());
        // The library looks for a meeting only after a step.
        if let Some(&both) = sources.iter().find(|word| targets.contains(word)) {
            return Ok(Some(vec![both]));
        }
        let graph = Watched::new(search, observer);
        let next = |&word: &WordId| graph.neighbours(word).iter().copied();
        let [sources, targets] = [sources, targets].map(NodeRefs::from_iter);
        graph.finish(bfs_bidirectional(sources, targets, next, next))
    }
}

#[derive(Clone)]
struct AStar;

impl Strategy for AStar {
    fn shortest_path(
        &mut self,
        search: &Search,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let graph = Watched::new(search, observer);
        let next = |&word: &WordId| graph.neighbours(word).iter().map(|&next| (next, 1));
        let (bound, is_target) = (graph.bound(), |word: &_| search.targets().contains(word));
        let paths = (search.sources().iter())
            .filter_map(|source| astar(source, next, |&word| bound(word), is_target));
        graph.finish(paths.map(|(path, _)| path).min_by_key(Vec::len))
    }
}
