use std::sync::{Arc, Mutex};
use std::time::Duration;

use rayon::prelude::*;
use word_ladder_bfs::Bfs;
use word_ladder_conformance::fixtures::{graph, on_threads, path_words, random_words};
use word_ladder_core::storage::Column;
use word_ladder_labelling::ComponentIndex;

use crate::*;

fn queries(words: &[String]) -> Vec<Query> {
    words
        .windows(2)
        .map(|pair| Query::new(&pair[0], &pair[1]))
        .collect()
}

/// The saved labels of the largest component.
fn columns(graph: &WordGraph, letters: usize) -> Vec<Column> {
    let layer = graph.layer(letters).unwrap();
    let largest = layer.largest_component().unwrap();
    let index = HubLabels::new(graph).strategy().build_one(layer, largest);
    index.unwrap().to_columns()
}

fn numbers(column: &Column) -> Vec<u64> {
    match column {
        Column::U8(items) => items.iter().map(|&item| item.into()).collect(),
        Column::U32(items) => items.iter().map(|&item| item.into()).collect(),
        Column::U64(items) => items.to_vec(),
        _ => panic!("labels have no column of this width"),
    }
}

fn assert_exact(graph: &WordGraph, letters: usize) {
    let layer = graph.layer(letters).unwrap();
    let (mut solver, mut distances) = (HubLabels::new(graph), Vec::new());
    for start in layer.ids().step_by(layer.len() / 10) {
        Bfs::new(graph).distances(layer, start, &mut distances);
        for (end, steps) in layer.ids().zip(&distances) {
            let length = steps.checked_add(1).unwrap_or(0) as usize;
            let query = Query::new(layer.word(start), layer.word(end));
            assert_eq!(solver.length(&query), Ok(length), "{query:?}");
            let ladder = solver.solve(&query).unwrap();
            assert_eq!(ladder.as_ref().map_or(0, Ladder::length), length);
            ladder.inspect(|ladder| graph.verify(&query, ladder).unwrap());
        }
    }
}

#[test]
fn ladders_are_as_short_as_plain_search_finds() {
    // Many small components; one sparse and large; one full of ties.
    for (count, letters, last) in [(300, 5, 'e'), (2000, 5, 'g'), (1500, 5, 'd')] {
        assert_exact(&graph(&random_words(count, letters, last)), letters);
    }
}

#[test]
fn a_word_may_have_more_neighbours_than_a_byte_counts() {
    let letters = ('\u{4e00}'..).take(280);
    let words: Vec<String> = letters
        .flat_map(|x| [format!("a{x}"), format!("{x}{x}")])
        .collect();
    assert_exact(&graph(&words), 2);
}

#[test]
fn unlisted_ends_take_the_best_of_several_components() {
    let long_way = ["baa", "bca", "dca", "dcd", "zcd", "zcz"];
    let graph = graph(&[&long_way[..], &["aay", "axy", "zxy", "zzy"]].concat());
    for (start, end) in [("aaa", "zzz"), ("zzz", "aaa")] {
        let (mut solver, query) = (HubLabels::new(&graph), Query::new(start, end));
        let ladder = solver.solve(&query).unwrap().unwrap();
        graph.verify(&query, &ladder).unwrap();
        assert_eq!((ladder.length(), solver.length(&query)), (6, Ok(6)));
    }
}

#[test]
fn a_long_path_keeps_n_log_n_entries() {
    let words = path_words(100_000);
    let graph = graph(&words);
    assert_eq!(graph.layer(8).unwrap().links(), 99_999);
    let [_, _, Column::U8(table), _, _, Column::U64(lists)] = &columns(&graph, 8)[..] else {
        panic!("such distances do not fit in a byte");
    };
    let entries = table.len() + lists.len();
    assert!(entries < 2 * 17 * words.len(), "{entries} entries");
}

#[test]
fn distances_pass_one_byte_and_two() {
    for count in [255, 256, 257, 66_000] {
        let words = path_words(count);
        let query = Query::new(&words[0], &words[count - 1]);
        let ladder = HubLabels::new(&graph(&words))
            .solve(&query)
            .unwrap()
            .unwrap();
        assert!(ladder.words().eq(&words));
    }
}

#[test]
fn labels_do_not_depend_on_the_threads() {
    let graph = graph(&random_words(2000, 5, 'g'));
    let labels_on = |threads| {
        let columns = on_threads(threads, || columns(&graph, 5));
        columns.iter().map(numbers).collect::<Vec<_>>()
    };
    let serial = labels_on(1);
    assert!(serial == labels_on(2) && serial == labels_on(8));
}

#[test]
fn forks_in_a_pool_share_one_build() {
    let words = random_words(2000, 5, 'f');
    let (graph, queries) = (graph(&words), queries(&words));
    let mut alone = HubLabels::new(&graph);
    let expected: Vec<_> = queries.iter().map(|query| alone.solve(query)).collect();

    let solver = HubLabels::new(&graph);
    let forks: Vec<_> = queries.iter().map(|query| (solver.fork(), query)).collect();
    let answers: Vec<_> = on_threads(8, || {
        forks
            .into_par_iter()
            .map(|(mut fork, query)| fork.solve(query))
            .collect()
    });
    assert_eq!(answers, expected);
    assert_eq!(solver.label_bytes(), alone.label_bytes());
}

#[test]
fn a_timeout_is_not_remembered() {
    let words = path_words(2000);
    let (mut solver, query) = (
        HubLabels::new(&graph(&words)),
        Query::new(&words[0], &words[9]),
    );
    let late = query.clone().with_deadline(Deadline::after(Duration::ZERO));
    assert_eq!(solver.length(&late), Err(Error::TimedOut));
    assert_eq!(solver.length(&query), Ok(10));
}

#[test]
fn a_hopeless_build_stops_early_and_is_not_tried_again() {
    let words = random_words(20_000, 4, 'z');
    let reports = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&reports);
    let mut solver = HubLabels::builder(&graph(&words))
        .budget(6_000_000)
        .on_progress(move |done, total| log.lock().unwrap().push(done as f64 / total as f64))
        .build();
    let queries = queries(&words[..20]);
    let refusal = solver.prepare(&queries);
    assert!(matches!(
        refusal,
        Err(Error::IndexTooLarge {
            budget_bytes: 6_000_000,
            ..
        })
    ));
    assert!(reports.lock().unwrap().drain(..).all(|share| share < 0.4));

    assert_eq!(solver.fork().prepare(&queries), refusal);
    assert!(reports.lock().unwrap().is_empty());
    assert_eq!(solver.label_bytes(), 0);
}

#[test]
fn labels_that_just_fit_are_not_refused() {
    for words in [
        random_words(2000, 5, 'g'),
        random_words(1500, 5, 'd'),
        path_words(5000),
    ] {
        let (graph, queries) = (graph(&words), queries(&words));
        let mut roomy = HubLabels::new(&graph);
        roomy.prepare(&queries).unwrap();
        let mut tight = HubLabels::builder(&graph)
            .budget(roomy.label_bytes() * 11 / 10)
            .build();
        assert_eq!(tight.prepare(&queries), Ok(()));
    }
}

#[test]
fn each_component_has_the_whole_budget() {
    let graph = graph(&["aa", "ab", "bb", "xx", "xy", "yy"]);
    let (first, second) = (Query::new("aa", "bb"), Query::new("xx", "yy"));
    let mut roomy = HubLabels::new(&graph);
    roomy.length(&first).unwrap();

    let budget = roomy.label_bytes();
    let mut tight = HubLabels::builder(&graph).budget(budget).build();
    assert_eq!(
        (tight.length(&second), tight.length(&first)),
        (Ok(3), Ok(3))
    );
    assert_eq!(tight.label_bytes(), 2 * budget);

    let mut too_tight = HubLabels::builder(&graph).budget(budget - 1).build();
    let refusal = too_tight.length(&first);
    assert!(matches!(refusal, Err(Error::IndexTooLarge { .. })));
}

#[test]
fn progress_rises_to_its_total() {
    let words = [random_words(2000, 5, 'f'), random_words(300, 6, 'd')].concat();
    let reports = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&reports);
    let mut solver = HubLabels::builder(&graph(&words))
        .on_progress(move |done, total| log.lock().unwrap().push((done, total)))
        .build();
    // The pair that straddles the two lengths is malformed, and passed over.
    solver.prepare(&queries(&words)).unwrap();
    let reports = reports.lock().unwrap();
    let &(done, total) = reports.last().unwrap();
    assert!(reports.len() > 5 && reports.is_sorted() && done == total && total > 1024);
}
