use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use word_ladder_conformance::fixtures::graph;

use super::*;
use crate::{CancelToken, Deadline, Dictionary, HubLabels};

/// A path, in order, whose ladders are far longer than their bound and whose labels are tiny.
fn path(letters: u32, words: u32) -> Vec<String> {
    let letter = |number| char::from_u32(0x4e00 + number / letters).unwrap();
    (0..words)
        .map(|step| (step..step + letters).map(letter).collect())
        .collect()
}

/// The ends of a path of 100 words, and a list in which each of those has 19 twins, told apart by a
/// last letter. A search wanders among the twins, so labels can pay.
fn thick_path(letters: u32) -> (Query, Vec<String>) {
    let stems = path(letters - 1, 100);
    let twins = |stem| ('a'..='t').map(move |last| format!("{stem}{last}"));
    let words: Vec<String> = stems.iter().flat_map(twins).collect();
    (Query::new(&words[0], &words[1999]), words)
}

fn expecting(queries: u64) -> SolverOptions {
    SolverOptions::default().expected_queries(queries)
}

fn every_binary_word(letters: usize) -> Vec<String> {
    let spelled = |number| format!("{number:0letters$b}");
    (0..1 << letters).map(spelled).collect()
}

/// The choice on a graph that can have no links, so that any use of them shows.
fn choice_without_links(words: &[String], options: &SolverOptions) -> &'static str {
    let dictionary = Dictionary::from_words(words).unwrap();
    let graph = WordGraph::builder(dictionary).max_links(0).build();
    let mut solver = Auto::with_options(&graph, options);
    let choice = solver.choice(words[0].chars().count()).unwrap();
    assert_eq!(
        solver
            .length(&Query::new(&words[0], &words[3]))
            .map(|length| length > 2),
        Ok(true)
    );
    assert_eq!(solver.last_used, choice.method);
    choice.solver()
}

#[test]
fn no_links_are_built_where_none_would_repay_them() {
    let many = expecting(u64::MAX);
    assert_eq!(
        choice_without_links(&every_binary_word(12), &many),
        "bitmap"
    );

    let mut sparse = every_binary_word(17);
    sparse.push("abcdefghijklmnopq".to_owned());
    assert_eq!(
        choice_without_links(&sparse, &expecting(1)),
        "bidirectional"
    );
    assert_eq!(
        choice_without_links(&sparse, &SolverOptions::default()),
        "bidirectional"
    );

    let letters = || ('\u{4e00}'..).take(300);
    let mut crowded =
        Vec::from_iter(letters().flat_map(|a| letters().map(move |b| format!("{a}{b}"))));
    crowded.swap(3, 301);
    assert_eq!(choice_without_links(&crowded, &many), "buckets");
}

#[test]
fn a_dense_list_without_a_bitmap_gets_astar_however_many_queries_come() {
    let words = every_binary_word(11);
    let mut solver = Auto::with_options(&graph(&words), &expecting(u64::MAX));
    assert_eq!(solver.choice(11).unwrap().solver(), "astar");
    assert_eq!(solver.length(&Query::new(&words[0], &words[255])), Ok(9));
    assert_eq!(solver.expanded(), 8);
}

#[test]
fn labels_are_built_only_for_enough_queries() {
    let (query, words) = thick_path(4);
    let graph = graph(&words);
    for (options, name) in [
        (SolverOptions::default(), "bidirectional"),
        (expecting(100), "bidirectional"),
        (expecting(1_000_000), "hub-labels"),
    ] {
        let built = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&built);
        let options = options.on_progress(move |_, _| flag.store(true, Ordering::Relaxed));
        let mut solver = Auto::with_options(&graph, &options);
        solver.prepare(std::slice::from_ref(&query)).unwrap();
        assert_eq!(built.load(Ordering::Relaxed), name == "hub-labels");
        assert_eq!(solver.length(&query), Ok(101));
        assert_eq!(solver.expanded() == 0, name == "hub-labels");

        let reason = solver.choice(4).unwrap().to_string();
        assert!(reason.starts_with(name), "{reason}");
    }
}

#[test]
fn it_searches_where_labels_do_not_fit() {
    let (query, words) = thick_path(4);
    let options = expecting(1_000_000).label_budget(1000);
    let mut solver = Auto::with_options(&graph(&words), &options);
    assert_eq!(solver.prepare(std::slice::from_ref(&query)), Ok(()));
    assert_eq!(solver.length(&query), Ok(101));
    assert!(solver.expanded() > 0);
}

#[test]
fn whether_labels_fit_does_not_depend_on_what_was_asked_before() {
    let ((first, short), (second, long)) = (thick_path(4), thick_path(5));
    let queries = [first, second];
    let graph = graph(&[short, long].concat());
    let mut labels = HubLabels::new(&graph);
    labels.prepare(&queries).unwrap();

    // A budget for all lengths together would have room for either path, but not for both.
    let options = expecting(1_000_000).label_budget(labels.label_bytes() * 3 / 4);
    let expanded_in_order = |order: [usize; 2]| {
        let (solver, mut expanded) = (Auto::with_options(&graph, &options), [0; 2]);
        for which in order {
            let mut fork = solver.fork();
            assert_eq!(fork.length(&queries[which]), Ok(101));
            expanded[which] = fork.expanded();
        }
        expanded
    };
    assert_eq!(expanded_in_order([0, 1]), expanded_in_order([1, 0]));
}

#[test]
fn it_searches_when_labelling_outlasts_the_deadline() {
    let (query, words) = thick_path(4);
    let graph = graph(&words);
    // Labelling is held up for just over its half of the time.
    let limit = Duration::from_secs(4);
    let is_first = AtomicBool::new(true);
    let options = expecting(1_000_000).on_progress(move |_, _| {
        if is_first.swap(false, Ordering::Relaxed) {
            std::thread::sleep(limit / 2);
        }
    });
    let mut solver = Auto::with_options(&graph, &options);
    solver.choice(4).unwrap();
    // The second query has no more time, so it does not try again.
    for _ in 0..2 {
        let hurried = query.clone().with_deadline(Deadline::after(limit));
        assert_eq!(solver.length(&hurried), Ok(101));
        assert!(solver.expanded() > 0);
    }
    assert_eq!(solver.length(&query), Ok(101));
    assert_eq!(solver.expanded(), 0);
}

#[test]
fn cancelling_stops_labelling_and_starts_no_search() {
    let (query, words) = thick_path(4);
    let token = Arc::new(CancelToken::new());
    let query = query.with_deadline(Deadline::NONE.or_cancelled_by(&token));
    let options = expecting(1_000_000).on_progress(move |_, _| token.cancel());
    let mut solver = Auto::with_options(&graph(&words), &options);
    assert_eq!(solver.length(&query), Err(Error::Cancelled));
}

#[test]
fn it_uses_buckets_where_links_pass_their_limit() {
    let (query, words) = thick_path(4);
    let dictionary = Dictionary::from_words(&words).unwrap();
    let graph = WordGraph::builder(dictionary).max_links(10).build();
    assert_eq!(Auto::new(&graph).length(&query), Ok(101));
    let mut solver = Auto::with_options(&graph, &expecting(1_000_000));
    assert_eq!(solver.choice(4).unwrap().solver(), "buckets");
    assert_eq!(solver.prepare(std::slice::from_ref(&query)), Ok(()));
    assert_eq!(solver.fork().length(&query), Ok(101));
    let trace = solver.trace(&query).unwrap();
    let traced: usize = trace.levels.iter().map(|level| level.words.len()).sum();
    assert!(traced > 0 && traced as u64 == solver.expanded());
}

#[test]
fn a_short_time_limit_is_not_spent_on_links() {
    let mut words = every_binary_word(18);
    words.push("abcdefghijklmnopqr".to_owned());
    let graph = graph(&words);
    let mut solver = Auto::with_options(&graph, &expecting(1000));
    let query = Query::new(&words[0], &words[7]);
    let hurried = (query.clone()).with_deadline(Deadline::after(Duration::from_secs(5)));
    assert_eq!(solver.length(&hurried), Ok(4));
    assert!(graph.lazy_layer(18).linked().is_none());
    assert_eq!(solver.length(&query), Ok(4));
    assert!(graph.lazy_layer(18).linked().is_some());
}
