use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Duration;

use word_ladder_conformance::fixtures::{graph, on_threads, path_words, random_words};
use word_ladder_core::Meter;
use word_ladder_labelling::Component;

use crate::search::{BATCH_SIZE, Search, run_vectorised};
use crate::*;

/// The answer by one plain search from each of `starts`.
fn plain(layer: &Layer, starts: impl Iterator<Item = WordId>) -> Distances {
    let (mut words, mut pairs_by_steps) = (Vec::new(), Vec::new());
    for id in starts {
        let mut seen = vec![false; layer.len()];
        seen[id.index()] = true;
        let (mut eccentricity, mut total_steps) = (0, 0);
        let mut queue = VecDeque::from([(id, 0)]);
        while let Some((word, steps)) = queue.pop_front() {
            (eccentricity, total_steps) = (steps as u32, total_steps + steps as u64);
            if word > id {
                pairs_by_steps.resize(pairs_by_steps.len().max(steps), 0);
                pairs_by_steps[steps - 1] += 1;
            }
            for &next in layer.neighbours(word) {
                if !std::mem::replace(&mut seen[next.index()], true) {
                    queue.push_back((next, steps + 1));
                }
            }
        }
        words.push(WordDistances {
            id,
            eccentricity,
            total_steps,
        });
    }
    Distances {
        words,
        pairs_by_steps,
    }
}

#[test]
fn a_layer_agrees_with_a_plain_search_from_each_word() {
    // No links; many small components; one sparse and large; one dense.
    let random = [(3, 'z'), (3000, 'l'), (2000, 'g'), (1500, 'd')];
    let random = random.map(|(count, last)| random_words(count, 5, last));
    // Batches of one source, of all but one, and full.
    let paths = [2, 511, 512, 513, 1100].map(path_words);
    for words in random.iter().chain(&paths) {
        let graph = graph(words);
        let layer = graph.layer(words[0].chars().count()).unwrap();
        let expected = plain(layer, layer.ids());
        assert_eq!(AllPairs::new().of_layer(layer), Ok(expected));
    }
}

#[test]
fn a_component_leaves_out_the_other_words() {
    let graph = graph(&random_words(1500, 5, 'g'));
    let layer = graph.layer(5).unwrap();
    let isolated = layer.ids().find(|&id| layer.degree(id) == 0).unwrap();
    let largest = layer.largest_component().unwrap();
    for (root, other) in [(largest, isolated), (isolated, largest)] {
        let members = || layer.ids().filter(|&id| layer.component(id) == root);
        let found = AllPairs::new().of_component(layer, members().next_back().unwrap());
        let found = found.unwrap();
        assert_eq!(found, plain(layer, members()));
        assert_eq!(found.word(root), Some(found.words()[0]));
        assert_eq!(found.word(other), None);
    }
}

#[test]
fn an_empty_layer_has_no_pairs() {
    let graph = graph(&path_words(2));
    let found = AllPairs::new().of_layer(graph.layer(9).unwrap()).unwrap();
    assert!(found.words().is_empty() && found.pairs_by_steps().is_empty());
}

#[test]
fn the_portable_search_agrees_with_the_vectorised_one() {
    let graph = graph(&random_words(2000, 5, 'g'));
    let layer = graph.layer(5).unwrap();
    let (root, meter) = (layer.largest_component().unwrap(), &mut Meter::default());
    let (ids, _) = Component::arrange(layer, root, meter).unwrap();
    let rows = Component::copy(layer, ids, meter).unwrap().rows;
    let outcome = |search: &Search| {
        let mut sums = Distances::of(vec![WordDistances::alone(root); rows.words]);
        search.add_to(&mut sums);
        sums
    };
    let (mut portable, mut vectorised) = (Search::default(), Search::default());
    for first in (0..rows.words).step_by(BATCH_SIZE) {
        let sources = first..rows.words.min(first + BATCH_SIZE);
        portable.run(&rows, sources.clone(), meter).unwrap();
        run_vectorised(&mut vectorised, &rows, sources, meter).unwrap();
        assert!(!outcome(&portable).pairs_by_steps().is_empty());
        assert_eq!(outcome(&portable), outcome(&vectorised));
    }
}

#[test]
fn every_number_of_threads_gives_the_same_answers_and_full_progress() {
    let graph = graph(&[random_words(2500, 5, 'f'), random_words(900, 6, 'e')].concat());
    let layers = graph.layers().unwrap();
    let expected: Vec<_> = (layers.iter().map(|layer| plain(layer, layer.ids()))).collect();
    for threads in [1, 2, 7] {
        let reports = Mutex::new(Vec::new());
        let found = on_threads(threads, || {
            AllPairs::new()
                .on_progress(|done, total| reports.lock().unwrap().push((done, total)))
                .of_layers(&layers)
        });
        assert_eq!(found.as_ref(), Ok(&expected));
        let reports = reports.into_inner().unwrap();
        let &(done, total) = reports.last().unwrap();
        assert!(reports.len() > 4 && reports.is_sorted() && done == total);
    }
}

#[test]
fn a_deadline_that_has_passed_is_an_error() {
    let graph = graph(&path_words(600));
    let late = AllPairs::new().deadline(Deadline::after(Duration::ZERO));
    assert_eq!(late.of_layer(graph.layer(8).unwrap()), Err(Error::TimedOut));
}
