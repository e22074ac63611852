//! A test of heap bytes, alone in its process because the count covers every thread.

use std::time::Duration;

use word_ladder::{Dictionary, WordGraph, find_solver};
use word_ladder_benches::protocol::{Request, SetUp};
use word_ladder_benches::{Entry, Host};

#[test]
fn a_solver_pays_for_links_only_if_it_builds_them() {
    // Two cliques of 1,000 words, so that the links outweigh all else.
    let letters = || ('一'..).take(1000);
    let words = letters().flat_map(|letter| [format!("a{letter}"), format!("b{letter}")]);
    let graph = WordGraph::new(Dictionary::from_words(words).unwrap());
    let pair = ["a一", "b丁"].map(String::from);
    let ask = |entries, request| Host::new(entries, &graph).answer(&request).unwrap();
    let bytes_of = |name: &str| {
        let entry = Entry::from(find_solver(name).unwrap().without_graph());
        let set_up = SetUp {
            name: name.to_owned(),
            pairs: vec![pair.clone()],
            easiest: pair.clone(),
            length_only: false,
            label_budget: None,
            limit: Duration::from_secs(3600),
        };
        ask(vec![entry], Request::SetUp(set_up)).peak_bytes
    };

    graph.layers().unwrap();
    let links = ask(Vec::new(), Request::Link(vec![pair.clone()])).held_bytes;
    assert!(links >= 8_000_000, "{links}");
    assert!(bytes_of("bfs") >= 8_000_000);
    assert!(bytes_of("two-ended") < links / 10);
}
