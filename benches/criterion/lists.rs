//! The standard lists, by the names that `cargo xtask bench` gives them.

use std::fs::File;

use word_ladder::{Dictionary, Moves, Query, WordGraph};
use word_ladder_benches::{Component, Design};
use word_ladder_lists::{ListReader, read_text};

/// The list's file, unpacked.
pub(crate) fn text(list: &str) -> String {
    let generated = |design: Design| design.words(1).map(|word| word + "\n").collect();
    let data = concat!(env!("CARGO_MANIFEST_DIR"), "/../data");
    let unpacked = |file: &str| read_text(File::open(format!("{data}/{file}")).unwrap()).unwrap();
    match list.trim_end_matches("-edit") {
        "dense-1m" => generated(Design::DENSE_1M),
        "dna-4m" => generated(Design::DNA_4M),
        "large" => unpacked("large.txt"),
        packed => unpacked(&format!("{packed}.txt.xz")),
    }
}

pub(crate) fn read(text: &str) -> Dictionary {
    let list = ListReader::new().read(text.as_bytes());
    list.unwrap().into_dictionary()
}

/// With nothing linked yet.
pub(crate) fn graph(list: &str) -> WordGraph {
    let moves = match list.ends_with("-edit") {
        true => Moves::EDIT,
        false => Moves::CHANGE,
    };
    WordGraph::builder(read(&text(list))).moves(moves).build()
}

pub(crate) fn largest(graph: &WordGraph) -> Component<'_> {
    Component::largest(graph).unwrap().expect("it has links")
}

/// Pairs in the largest component, the same in every run.
pub(crate) fn pairs(graph: &WordGraph, count: usize) -> Vec<Query> {
    largest(graph).pairs(count, &mut fastrand::Rng::with_seed(1))
}
