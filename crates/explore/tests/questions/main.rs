//! Checks every answer against brute force on small lists, and on lists of extreme shapes.

mod beyond_shortest;
mod brute_force;
mod calendar;
mod drawing;
mod extremes;
mod judging;
mod limits;
mod long_letters;
mod longest;
mod puzzles;
mod released;
mod shortest;
mod table;

use word_ladder_explore::{Dictionary, Ladder, Moves, WordGraph};

fn graph_of(words: &[impl AsRef<str> + Sync], moves: Moves) -> WordGraph {
    WordGraph::builder(Dictionary::from_words(words).unwrap())
        .moves(moves)
        .build()
}

fn words_of(ladder: &Ladder) -> Vec<String> {
    ladder.words().map(str::to_owned).collect()
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .unwrap()
        .install(work)
}
