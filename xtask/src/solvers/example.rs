//! A solver to copy: breadth-first search that keeps its trail in a hash map.
//!
//! `docs/adding-a-solver.md` has the steps. Your own idea goes in `shortest_path`.

use std::collections::{HashMap, VecDeque};
use std::iter::successors;

use word_ladder::{Driver, Error, Observer, Search, Side, SolverEntry, Strategy, WordId};

/// The name is the one that `--solver` takes.
pub(super) const ENTRY: SolverEntry = SolverEntry::new(
    "example",
    "Breadth-first search with a hash map",
    |graph, _options| Box::new(Driver::new(graph, Example)),
);

#[derive(Clone)]
struct Example;

impl Strategy for Example {
    /// An unlisted end is replaced by its listed neighbours, so there may be several sources and
    /// several targets.
    fn shortest_path(
        &mut self,
        search: &Search,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let sources = search.sources().iter();
        let mut parents: HashMap<_, _> = sources.clone().map(|&word| (word, None)).collect();
        let mut queue: VecDeque<_> = sources.map(|&word| (word, 0)).collect();

        while let Some((word, depth)) = queue.pop_front() {
            if search.targets().contains(&word) {
                let mut path = Vec::from_iter(successors(Some(word), |word| parents[word]));
                path.reverse();
                return Ok(Some(path));
            }
            observer.expand(Side::Start, depth, word)?;
            for &next in search.layer().neighbours(word) {
                parents.entry(next).or_insert_with(|| {
                    queue.push_back((next, depth + 1));
                    Some(word)
                });
            }
        }
        Ok(None)
    }
}

#[test]
fn conforms() {
    word_ladder_conformance::check(|graph| ENTRY.create(graph, &Default::default())).unwrap();
}
