//! Every solver of the registry passes the checks that a third party's would be given.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use word_ladder::{
    Bidirectional, Deadline, Dictionary, DictionaryBuilder, LetterRules, Moves, SolverEntry,
    SolverOptions, Split, WordGraph, find_solver, solvers,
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

/// In between, it expands fewer words from one query to the next, which the checks take for a fault.
#[test]
fn lazy_search_conforms_without_links_and_with_them() {
    for max_links in [0, u64::MAX] {
        let lazy = |graph: &WordGraph| {
            let builder = WordGraph::builder(graph.dictionary().clone()).moves(graph.moves());
            let graph = builder.max_links(max_links).build();
            graph.layers().ok();
            Box::new(Bidirectional::lazy(&graph)) as _
        };
        word_ladder_conformance::check(lazy).unwrap();
    }
}

/// It takes the promise of many queries, and a natural language, to make `auto` build an index.
#[test]
fn auto_conforms_when_it_expects_many_queries() {
    let has_indexed = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&has_indexed);
    let options = (SolverOptions::default().expected_queries(1_000_000_000))
        .on_progress(move |_, _| flag.store(true, Relaxed));
    let auto = find_solver("auto").unwrap();
    check(auto, &options);

    let english = word_ladder_lists::built_in();
    let graph = WordGraph::new(Dictionary::from_words(english.words_of_length(5)).unwrap());
    let outcome =
        Exam::new("English", &graph, 1).run(&mut *auto.create(&graph, &options), Deadline::NONE);
    assert_eq!(outcome.unwrap().stopped_by, None);
    assert!(has_indexed.load(Relaxed));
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
