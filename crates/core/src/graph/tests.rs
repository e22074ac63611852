//! Every way of building a graph, against comparing all pairs of spellings.
//! Under test the task sizes are tiny, so these small lists take the parallel paths too.

use crate::{Dictionary, Error, Layer, Moves, WordGraph, WordId};

/// Words near each other: each is an earlier one after a random edit.
fn related_words(seed: u64, alphabet: u32, letters: usize) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let letter = |code| char::from_u32(0x4e00 + code).unwrap();
    let mut words: Vec<Vec<char>> =
        vec![(0..letters).map(|_| letter(rng.u32(..alphabet))).collect()];
    for _ in 0..250 {
        let mut word = rng.choice(&words).unwrap().clone();
        let at = rng.usize(..word.len());
        match rng.u8(..8) {
            0 if word.len() > 1 => drop(word.remove(at)),
            1 => word.insert(at, letter(rng.u32(..alphabet))),
            _ => word[at] = letter(rng.u32(..alphabet)),
        }
        words.push(word);
    }
    words
        .into_iter()
        .filter(|_| rng.u8(..4) > 0)
        .map(String::from_iter)
        .collect()
}

fn assert_matches_all_pairs(layer: &Layer, moves: Moves) {
    let words: Vec<String> = layer.ids().map(|id| layer.word(id)).collect();
    for (id, word) in layer.ids().zip(&words) {
        let expected: Vec<WordId> = layer
            .ids()
            .filter(|other| moves.is_step(word, &words[other.index()]))
            .collect();
        assert_eq!(layer.neighbours(id), expected, "{word}");
        assert_eq!(layer.neighbours_of_word(word), expected, "{word}");
        assert_eq!(layer.find(word), Some(id));
    }
    let mut labelled = 0;
    for lowest in layer.components() {
        let mut members = vec![lowest];
        let mut next = 0;
        while let Some(&id) = members.get(next) {
            assert!(id >= lowest && layer.component(id) == lowest);
            let new: Vec<_> = layer
                .neighbours(id)
                .iter()
                .filter(|n| !members.contains(n))
                .collect();
            members.extend(new);
            next += 1;
        }
        assert_eq!(layer.component_size(lowest), members.len());
        labelled += members.len();
    }
    assert_eq!(labelled, layer.len());
}

#[test]
fn links_and_components_are_exact_for_every_kind_of_key() {
    // Alphabets and lengths on both sides of 64 and 128 bits, and exactly on them.
    let shapes = [
        (2, 7),
        (2, 64),
        (4, 4),
        (4, 32),
        (4, 64),
        (26, 3),
        (26, 12),
        (26, 25),
        (90, 1),
    ];
    for (seed, (alphabet, letters)) in (0..).zip(shapes.into_iter().chain([(300, 2), (3, 100)])) {
        let dictionary = Dictionary::from_words(&related_words(seed, alphabet, letters)).unwrap();
        for moves in [Moves::Change, Moves::Edit] {
            let graph = WordGraph::builder(dictionary.clone()).moves(moves).build();
            for layer in graph.layers().unwrap() {
                assert_matches_all_pairs(layer, moves);
            }
        }
    }
}

#[test]
fn the_link_limit_covers_all_layers_together() {
    let dictionary = Dictionary::from_words(&["a", "b", "c", "ab", "ac"]).unwrap();
    let graph = WordGraph::builder(dictionary.clone()).max_links(3).build();
    assert_eq!(graph.layer(1).unwrap().links(), 3);
    assert_eq!(
        graph.layer(2).unwrap_err(),
        Error::TooManyLinks { limit: 3 }
    );
    assert!(
        WordGraph::builder(dictionary)
            .max_links(4)
            .build()
            .layers()
            .is_ok()
    );
}

#[test]
fn pool_threads_may_race_to_build_a_layer() {
    use rayon::prelude::*;
    let graph = WordGraph::new(Dictionary::from_words(&related_words(1, 4, 6)).unwrap());
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(8)
        .build()
        .unwrap();
    let layers: Vec<&Layer> = pool.install(|| {
        (0..64)
            .into_par_iter()
            .map(|_| graph.layer(6).unwrap())
            .collect()
    });
    assert!(layers.iter().all(|layer| std::ptr::eq(*layer, layers[0])));
}
