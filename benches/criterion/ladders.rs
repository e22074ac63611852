//! Shortest ladders, with everything built and with nothing.

use std::cell::LazyCell;

use criterion::Throughput;
use word_ladder::{Bfs, Ladder, Query, Solver, SolverOptions, WordGraph, find_solver};
use word_ladder_benches::{entries, unlinked};

use crate::{Group, lists};

/// Every solver on the same pairs of the built-in list.
pub(crate) fn solvers(group: &mut Group) {
    let graph = WordGraph::new(word_ladder_lists::built_in());
    let pairs = lists::pairs(&graph, 64);
    group.0.throughput(Throughput::Elements(pairs.len() as u64));
    for entry in entries() {
        let mut solver = entry.create(&graph, SolverOptions::default());
        let solve = || Vec::from_iter(pairs.iter().map(|pair| solver.solve(pair).unwrap()));
        group.bench([&entry.profile().name, "built-in"], solve, |ladders| {
            (pairs.iter().zip(ladders)).for_each(|(pair, ladder)| verify(&graph, pair, ladder));
        });
    }
}

/// From a dictionary to one ladder. Only `bidirectional` has to link the words first.
pub(crate) fn first_ladder(group: &mut Group) {
    for list in ["dna-4m", "chinese-edit"] {
        let graph = LazyCell::new(|| lists::graph(list));
        let pair = LazyCell::new(|| lists::pairs(&graph, 1).remove(0));
        for name in ["bidirectional", "buckets", "auto"] {
            let entry = find_solver(name).unwrap();
            let solve = || {
                let mut solver = entry.create(&unlinked(&graph), &SolverOptions::default());
                (solver.solve(&pair).unwrap(), solver)
            };
            group.bench([name, list], solve, |own| verify(&graph, &pair, own.0));
        }
    }
}

/// The ladder must be valid, and as short as that of `bfs`.
pub(crate) fn verify(graph: &WordGraph, pair: &Query, ladder: Option<Ladder>) {
    let ladder = ladder.expect("the words of one component have a ladder");
    graph.verify(pair, &ladder).unwrap();
    assert_eq!(ladder.length(), Bfs::new(graph).length(pair).unwrap());
}
