//! Saving, opening and damaging indexes.

mod damage;
mod files;
mod reseal;
mod round_trip;

use word_ladder::{
    Contraction, DictionaryBuilder, Error, HubLabels, Ladder, LetterRules, Moves, Query,
    SolverOptions, WordGraph, solvers,
};
use word_ladder_index::IndexWriter;

/// Scored words of three lengths, whose keys take 64 bits, 128 bits and more. The shortest make a
/// component that is large enough for its labels to be saved.
fn sample(moves: Moves) -> WordGraph {
    let rules = LetterRules::default().digraphs(["ll"]).same("â", "a");
    let mut builder = DictionaryBuilder::with_rules(rules);
    let letters = ["a", "e", "ll", "n", "t", "u", "w"];
    for number in (0..343).filter(|number| number % 5 != 0) {
        let word = [number / 49, number / 7 % 7, number % 7].map(|at| letters[at]);
        let stems: &[usize] = if number < 20 { &[0, 20, 45] } else { &[0] };
        for &stem in stems {
            let word = "e".repeat(stem) + &word.concat();
            builder
                .push_with_commonness(&word, (number % 11) as f64)
                .unwrap();
        }
    }
    let dictionary = builder.build().unwrap();
    WordGraph::builder(dictionary).moves(moves).build()
}

fn bytes_with_labels(graph: &WordGraph) -> Vec<u8> {
    let (labels, contraction) = (HubLabels::new(graph), Contraction::new(graph));
    let writer = IndexWriter::new(graph)
        .labels(&labels)
        .contraction(&contraction);
    writer.to_bytes().unwrap()
}

/// Every solver's ladder between some words of each length.
fn answers(graph: &WordGraph) -> Vec<Result<Option<Ladder>, Error>> {
    let mut answers = Vec::new();
    for entry in solvers() {
        let mut solver = entry.create(graph, &SolverOptions::default());
        for stem in [0, 20, 45].map(|letters| "e".repeat(letters)) {
            for (start, end) in [("âae", "allt"), ("aaa", "ttt"), ("aet", "nllx")] {
                let query = Query::new(format!("{stem}{start}"), format!("{stem}{end}"));
                answers.push(solver.solve(&query));
            }
        }
    }
    answers
}
