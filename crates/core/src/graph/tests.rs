//! Every way of building a graph, against comparing all pairs of spellings.
//! Under test the task sizes are tiny, so these small lists take the parallel paths too.

use crate::{Deadline, Dictionary, Error, Layer, Moves, WordGraph, WordId};

/// Words near each other: each is an earlier one after a random edit.
fn related_words(seed: u64, alphabet: u32, letters: usize) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let letter = |code| char::from_u32(0x4e00 + code).unwrap();
    let mut words: Vec<Vec<char>> =
        vec![(0..letters).map(|_| letter(rng.u32(..alphabet))).collect()];
    for _ in 0..250 {
        let mut word = rng.choice(&words).unwrap().clone();
        let at = rng.usize(..word.len());
        match rng.u8(..10) {
            0 if word.len() > 1 => drop(word.remove(at)),
            1 => word.insert(at, letter(rng.u32(..alphabet))),
            2 => word.swap(0, at),
            3 => word.rotate_left(at),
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
        assert_eq!(layer.words().neighbours(word), expected, "{word}");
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
        let dictionary = Dictionary::from_words(related_words(seed, alphabet, letters)).unwrap();
        let all = Moves::EDIT | Moves::ANAGRAM;
        for moves in [Moves::CHANGE, Moves::ADD_REMOVE | Moves::SWAP, all] {
            let graph = WordGraph::builder(dictionary.clone()).moves(moves).build();
            for layer in graph.layers().unwrap() {
                assert_matches_all_pairs(layer, moves);
            }
        }
    }
}

fn graph_of(words: &[String], moves: Moves) -> WordGraph {
    let dictionary = Dictionary::from_words(words).unwrap();
    WordGraph::builder(dictionary).moves(moves).build()
}

/// Tries whose branches have no suffix in common, or all, or are as uneven or as deep as can be.
#[test]
fn links_are_exact_on_skewed_lists() {
    let mut rng = fastrand::Rng::with_seed(9);
    let letter = |code: usize| char::from_u32(0x4e00 + code as u32).unwrap();
    for round in 0..24 {
        let (branches, depth) = (rng.usize(1..30), rng.usize(..80));
        let mut words = Vec::new();
        for branch in 0..branches {
            let shared = [branch, 0, branches - branch, rng.usize(..3)][round % 4];
            let size = [12, 1 + 90 / (1 + branch), rng.usize(1..25)][round % 3];
            let stem = |at| letter(usize::from(at == branch * depth / branches));
            let stem: String = (0..depth).map(stem).filter(|_| round >= 16).collect();
            let word = |last| [letter(branch), letter(shared), letter(last)];
            words.extend((0..size).map(|last| stem.clone() + &String::from_iter(word(last))));
        }
        let graph = graph_of(&words, Moves::CHANGE);
        assert_matches_all_pairs(graph.layers().unwrap()[0], Moves::CHANGE);
    }
}

#[test]
fn thousands_of_branches_with_nothing_in_common_need_little_stack() {
    let doubled = ('\u{4e00}'..).take(4000);
    let words = doubled.flat_map(|x| ('a'..='z').map(move |y| format!("{x}{x}{y}")));
    let graph = graph_of(&Vec::from_iter(words), Moves::CHANGE);
    let pool = rayon::ThreadPoolBuilder::new().stack_size(256 << 10);
    let links = pool
        .build()
        .unwrap()
        .install(|| graph.layer(3).unwrap().links());
    assert_eq!(links, 4000 * 26 * 25 / 2);
}

#[test]
fn a_class_of_every_permutation_has_every_swap() {
    let is_permutation = |word: &String| "12345".chars().all(|digit| word.contains(digit));
    let words = Vec::from_iter(
        (12345..=54321)
            .map(|n: u32| n.to_string())
            .filter(is_permutation),
    );
    for (moves, degree) in [(Moves::SWAP, 10), (Moves::ANAGRAM, 119)] {
        let graph = graph_of(&words, moves);
        assert_eq!(graph.layer(5).unwrap().links(), 120 * degree / 2);
        assert_matches_all_pairs(graph.layer(5).unwrap(), moves);
    }
}

#[test]
fn whether_a_length_fits_the_link_limit_does_not_depend_on_the_others() {
    let dictionary = Dictionary::from_words(["a", "b", "c", "ab", "ac"]).unwrap();
    let limited = |limit| {
        WordGraph::builder(dictionary.clone())
            .max_links(limit)
            .build()
    };
    for order in [[1, 2], [2, 1]] {
        let graph = limited(3);
        assert!(order.iter().all(|&letters| graph.layer(letters).is_ok()));
        assert_eq!(graph.layers().err(), Some(Error::TooManyLinks { limit: 3 }));
    }
    let graph = limited(3);
    assert!(graph.layers().is_err() && graph.layer(1).is_ok() && graph.layer(2).is_ok());
    assert_eq!(
        limited(2).layer(1).err(),
        Some(Error::TooManyLinks { limit: 2 })
    );
    assert!(limited(4).layers().is_ok());
}

#[test]
fn a_lazy_layer_has_the_same_neighbours_before_and_after_it_links() {
    let dictionary = Dictionary::from_words(related_words(2, 4, 6)).unwrap();
    let edit = || WordGraph::builder(dictionary.clone()).moves(Moves::EDIT);
    let linked = edit().build();
    let expected = linked.layer(6).unwrap();
    for (graph, links_fit) in [(edit().build(), true), (edit().max_links(1).build(), false)] {
        let layer = graph.lazy_layer(6);
        for id in layer.ids() {
            let mut found = Vec::new();
            (layer.gather_neighbours(&[id], &mut found, &Deadline::NONE)).unwrap();
            assert_eq!(found, expected.neighbours(id));
            assert!(id.index() > 4 || layer.linked().is_none());
        }
        assert_eq!(layer.linked().is_some(), links_fit);
    }
}

#[test]
fn pool_threads_may_race_to_build_a_layer() {
    use rayon::prelude::*;
    let graph = WordGraph::new(Dictionary::from_words(related_words(1, 4, 6)).unwrap());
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
