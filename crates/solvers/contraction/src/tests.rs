use std::sync::{Arc, Mutex};

use word_ladder_bfs::Bfs;
use word_ladder_conformance::fixtures::{graph, on_threads, path_words, random_words};
use word_ladder_core::storage::Column;
use word_ladder_core::{Meter, Plan};
use word_ladder_labelling::ComponentIndex;

use crate::*;

/// With labels, and with a search of the core.
const BUDGETS: [u64; 2] = [u64::MAX, 0];

/// The index of the largest component.
fn index(graph: &WordGraph, letters: usize, budget: u64) -> ContractionIndex {
    let layer = graph.layer(letters).unwrap();
    let solver = Contraction::builder(graph).budget(budget).build();
    let strategy = solver.strategy();
    (strategy.build_one(layer, layer.largest_component().unwrap())).unwrap()
}

fn assert_exact(graph: &WordGraph, letters: usize) {
    let (layer, mut distances) = (graph.layer(letters).unwrap(), Vec::new());
    for budget in BUDGETS {
        let mut solver = Contraction::builder(graph).budget(budget).build();
        for start in layer.ids().step_by(layer.len() / 5) {
            Bfs::new(graph).distances(layer, start, &mut distances);
            for (end, steps) in layer
                .ids()
                .zip(&distances)
                .step_by(layer.len().div_ceil(500))
            {
                let length = steps.checked_add(1).unwrap_or(0) as usize;
                let query = Query::new(layer.word(start), layer.word(end));
                assert_eq!(solver.length(&query), Ok(length), "{query:?}");
                let ladder = solver.solve(&query).unwrap();
                assert_eq!(ladder.as_ref().map_or(0, Ladder::length), length);
                ladder.inspect(|ladder| graph.verify(&query, ladder).unwrap());
            }
        }
    }
}

#[test]
fn ladders_are_as_short_as_plain_search_finds() {
    // Many small components; long shortcuts; a large core; nearly all core, and full of ties.
    for (count, letters, last) in [
        (300, 5, 'e'),
        (7000, 6, 'g'),
        (2000, 5, 'g'),
        (1500, 5, 'd'),
    ] {
        assert_exact(&graph(&random_words(count, letters, last)), letters);
    }
}

#[test]
fn a_word_of_the_core_may_have_hundreds_of_links() {
    let letters = ('\u{4e00}'..).take(280);
    let words = letters.flat_map(|x| [format!("a{x}"), format!("{x}{x}"), format!("{x}b")]);
    assert_exact(&graph(&Vec::from_iter(words)), 2);
}

#[test]
fn distances_pass_one_byte_and_two() {
    for count in [253, 254, 255, 256, 257, 66_000] {
        let words = path_words(count);
        let (graph, query) = (graph(&words), Query::new(&words[0], &words[count - 1]));
        for budget in BUDGETS {
            let mut solver = Contraction::builder(&graph).budget(budget).build();
            assert!(solver.solve(&query).unwrap().unwrap().words().eq(&words));
        }
    }
}

#[test]
fn a_sparse_component_shrinks_to_a_core_whose_labels_keep_to_the_budget() {
    let graph = graph(&random_words(7000, 6, 'g'));
    let layer = graph.layer(6).unwrap();
    let words = layer.component_size(layer.largest_component().unwrap());
    let [labelled, searched] = BUDGETS.map(|budget| index(&graph, 6, budget));
    assert!(words > 4000 && (256..words / 3).contains(&labelled.core_words()));
    assert!(labelled.has_labels() && !searched.has_labels());

    let label_bytes = labelled.bytes() - searched.bytes();
    assert!(index(&graph, 6, label_bytes * 11 / 10).has_labels());
    assert!(!index(&graph, 6, label_bytes - 1).has_labels());
}

#[test]
fn contracting_skips_its_last_stages_only_on_a_dense_list() {
    let stages = |count, letters, last| {
        let graph = graph(&random_words(count, letters, last));
        let reports = Arc::new(Mutex::new(0_usize));
        let log = Arc::clone(&reports);
        let solver = Contraction::builder(&graph)
            .budget(0)
            .on_progress(move |_, _| *log.lock().unwrap() += 1)
            .build();
        let layer = graph.layer(letters).unwrap();
        let root = layer.largest_component().unwrap();
        solver.strategy().build_one(layer, root).unwrap();
        // Each stage reports once, and so does the end.
        *reports.lock().unwrap() - 1
    };
    assert_eq!(stages(7000, 6, 'g'), 8);
    assert!(stages(40_000, 4, 'z') <= 5);
}

#[test]
fn the_index_does_not_depend_on_the_threads() {
    let graph = graph(&random_words(7000, 6, 'g'));
    let numbers = |column: &Column| match column {
        Column::U8(items) => items.iter().map(|&item| item.into()).collect(),
        Column::U32(items) => items.iter().map(|&item| item.into()).collect(),
        Column::U64(items) => items.to_vec(),
        _ => panic!("the index has no column of this width"),
    };
    let index_on = |threads| {
        let columns = on_threads(threads, || index(&graph, 6, u64::MAX).to_columns());
        Vec::from_iter(columns.iter().map(numbers))
    };
    let serial = index_on(1);
    assert!(serial == index_on(2) && serial == index_on(8));
}

#[test]
fn progress_rises_to_its_total_with_labels_or_without() {
    let words = random_words(2000, 5, 'f');
    for budget in BUDGETS {
        let reports = Arc::new(Mutex::new(Vec::new()));
        let log = Arc::clone(&reports);
        let mut solver = Contraction::builder(&graph(&words))
            .budget(budget)
            .on_progress(move |done, total| log.lock().unwrap().push((done, total)))
            .build();
        solver.prepare(&[Query::new(&words[0], &words[1])]).unwrap();
        let reports = reports.lock().unwrap();
        let &(done, total) = reports.last().unwrap();
        assert!(reports.len() > 5 && reports.is_sorted() && done == total && total > 1024);
    }
}

#[test]
fn wrong_numbers_in_saved_columns_cause_no_panic() {
    let words = random_words(400, 5, 'e');
    let graph = graph(&words);
    let layer = graph.layer(5).unwrap();
    let root = layer.largest_component().unwrap();
    let here = layer.ids().filter(|&id| layer.component(id) == root);
    let queries = Vec::from_iter(
        here.step_by(9)
            .map(|id| Query::new(layer.word(root), layer.word(id))),
    );
    let (mut rng, mut refusals, meter) = (fastrand::Rng::with_seed(1), 0, &mut Meter::default());
    for whole in BUDGETS.map(|budget| index(&graph, 5, budget).to_columns()) {
        for _ in 0..500 {
            let mut columns = whole.clone();
            if let Column::U32(items) = &mut columns[rng.usize(..whole.len())] {
                let mut changed = items.to_vec();
                changed[rng.usize(..items.len())] ^= 1 << rng.u8(..14);
                *items = changed.into();
            }
            let Ok(index) = ContractionIndex::from_columns(layer, root, &columns, meter) else {
                refusals += 1;
                continue;
            };
            let (mut reader, mut path) = Default::default();
            for query in &queries {
                if let Ok(Plan::Search(search)) = graph.plan(query)
                    && index
                        .read(&mut reader, &search, meter, Some(&mut path))
                        .is_ok()
                {
                    assert!(search.ladder(&path).length() > 0);
                }
            }
        }
    }
    assert!((100..900).contains(&refusals), "{refusals}");
}
