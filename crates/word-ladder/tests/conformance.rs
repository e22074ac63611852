//! Every solver of the registry passes the checks that a third party's would be given.

use word_ladder::{SolverEntry, SolverOptions, find_solver, solvers};

fn check(entry: &SolverEntry, options: &SolverOptions) {
    if let Err(failure) = word_ladder_conformance::check(|graph| entry.create(graph, options)) {
        panic!("{}: {failure}", entry.name());
    }
}

#[test]
fn every_registered_solver_conforms() {
    std::thread::scope(|scope| {
        for entry in solvers() {
            scope.spawn(|| check(entry, &SolverOptions::default()));
        }
    });
}

/// Only the promise of many queries makes `auto` build an index.
#[test]
fn auto_conforms_when_it_expects_many_queries() {
    let auto = find_solver("auto").unwrap();
    check(
        auto,
        &SolverOptions::default().expected_queries(1_000_000_000),
    );
}
