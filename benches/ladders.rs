//! Criterion benchmarks, for telling whether a change helped: `cargo bench -p word-ladder-benches`.
//!
//! The lists are small enough for every solver to be sampled many times. To compare solvers with
//! each other on large lists, use `cargo xtask bench`.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use fastrand::Rng;
use word_ladder::{Bfs, Dictionary, Moves, Query, Solver, SolverOptions, WordGraph};

const PAIRS: usize = 32;

struct List {
    name: &'static str,
    words: Vec<String>,
    moves: Moves,
}

impl List {
    fn graph(&self) -> WordGraph {
        let dictionary = Dictionary::from_words(&self.words).unwrap();
        let graph = WordGraph::builder(dictionary).moves(self.moves).build();
        graph.layers().unwrap();
        graph
    }
}

/// A natural list, which is sparse, under both kinds of move, and a dense random one.
fn lists(rng: &mut Rng) -> [List; 3] {
    let mut dna = BTreeSet::new();
    while dna.len() < 16_000 {
        dna.insert(String::from_iter(
            (0..8).map(|_| ['a', 'c', 'g', 't'][rng.usize(..4)]),
        ));
    }
    let english: Vec<String> = word_ladder_lists::built_in().words().collect();
    [
        ("built-in", english.clone(), Moves::CHANGE),
        ("built-in-edit", english, Moves::EDIT),
        ("dna-16k", Vec::from_iter(dna), Moves::CHANGE),
    ]
    .map(|(name, mut words, moves)| {
        // Words in the dictionary's own order would spare the build its sort.
        rng.shuffle(&mut words);
        List { name, words, moves }
    })
}

fn build(criterion: &mut Criterion, lists: &[List]) {
    let mut group = criterion.benchmark_group("build");
    for list in lists {
        group.throughput(Throughput::Elements(list.words.len() as u64));
        group.bench_function(list.name, |bencher| {
            bencher.iter_with_large_drop(|| list.graph())
        });
    }
    group.finish();
}

/// Pairs in the largest component, so that each needs a search.
fn connected_pairs(graph: &WordGraph, rng: &mut Rng) -> Vec<Query> {
    let layers = graph.layers().unwrap();
    let largest = layers
        .iter()
        .filter_map(|layer| Some((layer, layer.largest_component()?)));
    let (layer, component) = largest
        .max_by_key(|(layer, id)| layer.component_size(*id))
        .unwrap();
    let members: Vec<_> = layer
        .ids()
        .filter(|&id| layer.component(id) == component)
        .collect();
    let mut word = || layer.word(members[rng.usize(..members.len())]);
    (0..PAIRS).map(|_| Query::new(word(), word())).collect()
}

fn verify(solver: &mut dyn Solver, graph: &WordGraph, queries: &[Query]) {
    let mut control = Bfs::new(graph);
    for query in queries {
        let ladder = solver.solve(query).unwrap().expect("the pair is connected");
        graph.verify(query, &ladder).unwrap();
        assert_eq!(ladder.length(), control.length(query).unwrap(), "{ladder}");
    }
}

fn solve(criterion: &mut Criterion, list: &List, rng: &mut Rng) {
    let graph = list.graph();
    let queries = connected_pairs(&graph, rng);
    let mut group = criterion.benchmark_group("solve");
    group
        .throughput(Throughput::Elements(PAIRS as u64))
        .sampling_mode(SamplingMode::Flat);
    for entry in word_ladder::solvers() {
        // Made on first use, so that a solver left out by a filter builds no index.
        let mut prepared = None;
        group.bench_function(BenchmarkId::new(entry.name(), list.name), |bencher| {
            let solver = prepared.get_or_insert_with(|| {
                let mut solver = entry.create(&graph, &SolverOptions::default());
                solver.prepare(&queries).unwrap();
                verify(&mut *solver, &graph, &queries);
                solver
            });
            bencher.iter(|| {
                for query in &queries {
                    black_box(solver.solve(black_box(query)).unwrap());
                }
            });
        });
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    let mut rng = Rng::with_seed(1);
    let lists = lists(&mut rng);
    build(&mut criterion, &lists);
    for list in &lists {
        solve(&mut criterion, list, &mut rng);
    }
    criterion.final_summary();
}
