//! Outside libraries, as people would use them in our place. Each file has an `entries` function,
//! whose names begin with the file's.
//!
//! Every peer gets what our solvers get: the finished graph by integer ID, the component labels
//! that settle a pair with no ladder, and A*'s bound. It is charged for them as ours are.

use crate::Entry;

/// Declares each module, and lists its name and entries.
macro_rules! peers {
    ($($library:ident,)*) => {
        $(#[cfg(feature = "peers")] mod $library;)*

        /// Known even where the peers are not compiled.
        pub const LIBRARIES: &[&str] = &[$(stringify!($library)),*];

        /// Empty without the feature `peers`.
        pub fn entries() -> Vec<Entry> {
            let libraries: &[Vec<Entry>] = &[$(#[cfg(feature = "peers")] $library::entries()),*];
            libraries.concat()
        }
    };
}

peers! {
    pathfinding,
    petgraph,
    fast_paths,
}

#[cfg(feature = "peers")]
mod watched;

#[cfg(all(test, feature = "peers"))]
mod tests {
    use word_ladder::{Bfs, Dictionary, Moves, Query, Solver, SolverOptions, WordGraph};

    #[test]
    fn every_peer_finds_shortest_ladders_between_listed_and_unlisted_ends() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut word = || String::from_iter((0..rng.usize(3..6)).map(|_| rng.char('a'..='d')));
        let words = Dictionary::from_words(Vec::from_iter((0..200).map(|_| word()))).unwrap();
        let graph = WordGraph::builder(words).moves(Moves::EDIT).build();
        let queries = Vec::from_iter((0..300).map(|_| Query::new(word(), word())));
        let mut control = Bfs::new(&graph);
        for entry in super::entries() {
            let mut peer = entry.create(&graph, SolverOptions::default());
            for query in &queries {
                let expected = control.length(query).unwrap();
                let name = &entry.profile().name;
                assert_eq!(peer.length(query).unwrap(), expected, "{name}: {query:?}");
                let ladder = peer.solve(query).unwrap();
                assert_eq!(
                    ladder.as_ref().map_or(0, |ladder| ladder.length()),
                    expected
                );
                assert!(ladder.is_none_or(|ladder| graph.verify(query, &ladder).is_ok()));
            }
        }
    }
}
