//! Every solver of the registry passes the checks that a third party's would be given.

use word_ladder::{
    Bidirectional, Deadline, DictionaryBuilder, LetterRules, Moves, SolverEntry, SolverOptions,
    Split, WordGraph, find_solver, solvers,
};
use word_ladder_conformance::{Exam, or_else};

fn check(entry: &SolverEntry, options: &SolverOptions) {
    let create = |graph: &WordGraph| match entry.create(graph, options) {
        solver if entry.is_specialised() => or_else(solver, Box::new(Bidirectional::new(graph))),
        solver => solver,
    };
    if let Err(failure) = word_ladder_conformance::check(create) {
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

#[test]
fn contraction_conforms_when_it_searches_its_core() {
    let contraction = find_solver("contraction").unwrap();
    check(contraction, &SolverOptions::default().label_budget(0));
}

/// Greek under edit moves has sigmas that move to and from the end, and the rest have long letters.
#[test]
fn every_solver_follows_a_lists_letters() {
    let plain = LetterRules::default;
    let mut rng = fastrand::Rng::with_seed(2);
    for (rules, letters) in [
        (plain(), ["σ", "α", "μ"]),
        (plain().digraphs(["ll", "ch"]), ["l", "ch", "c"]),
        (plain().split(Split::Graphemes), ["ம", "ம்", "பா"]),
        (plain().split(Split::Spaces), ["k ", "ae ", "a "]),
    ] {
        let mut builder = DictionaryBuilder::with_rules(rules);
        for _ in 0..70 {
            let word = (0..rng.usize(2..6)).map(|_| letters[rng.usize(..3)]);
            builder.push(&String::from_iter(word)).unwrap();
        }
        let dictionary = builder.build().unwrap();
        for moves in [
            Moves::CHANGE,
            Moves::EDIT,
            Moves::ADD_REMOVE | Moves::ANAGRAM,
        ] {
            let graph = WordGraph::builder(dictionary.clone()).moves(moves).build();
            let exam = Exam::new(letters[1], &graph, 1);
            assert!(exam.lengths().any(|length| length > 3));
            let can_move = |entry: &&SolverEntry| !entry.is_specialised() || moves == Moves::CHANGE;
            for entry in solvers().iter().filter(can_move) {
                let mut solver = entry.create(&graph, &SolverOptions::default());
                let outcome = exam.run(&mut *solver, Deadline::NONE).unwrap();
                assert_eq!(outcome.stopped_by, None, "{}", entry.name());
            }
        }
    }
}
