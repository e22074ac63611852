//! Small helpers for a solver's own tests. They panic where a test could only fail.

use word_ladder_core::{Dictionary, Moves, WordGraph};

/// The graph of these words, under change moves.
pub fn graph(words: &[impl AsRef<str>]) -> WordGraph {
    graph_under(words, Moves::CHANGE)
}

/// The graph of these words, under these moves.
pub fn graph_under(words: &[impl AsRef<str>], moves: Moves) -> WordGraph {
    let dictionary = Dictionary::from_words(words).expect("the words are valid");
    WordGraph::builder(dictionary).moves(moves).build()
}

/// Words of so many letters from `a` to `last`, the same for the same arguments. Some may repeat.
pub fn random_words(count: usize, letters: usize, last: char) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(count as u64);
    let word = |_| (0..letters).map(|_| rng.char('a'..=last)).collect();
    (0..count).map(word).collect()
}

/// Words that make one path, in its order: each of eight places in turn moves on to a new letter.
pub fn path_words(count: usize) -> Vec<String> {
    let letter = |number: usize| char::from_u32(0x4e00 + number as u32).expect("the path fits");
    let word = |step| (0..8).map(|place| letter((step + place) / 8)).collect();
    (0..count).map(word).collect()
}

/// Runs `work` in a rayon pool of so many threads.
pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.expect("threads can be started").install(work)
}
