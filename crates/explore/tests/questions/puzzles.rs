use std::collections::BTreeSet;
use std::sync::mpsc;
use std::time::Duration;

use word_ladder_explore::{Deadline, Error, Moves, PuzzleOptions, Puzzles, WordGraph};

use crate::brute_force::{List, Words, both_have};
use crate::extremes::cube;
use crate::{graph_under, on_threads};

/// A request for puzzles of these letters and steps, with whatever else `set` asks.
pub(crate) fn request(
    graph: &WordGraph,
    (letters, steps): (usize, usize),
    set: impl FnOnce(&mut PuzzleOptions),
) -> Puzzles {
    let mut options = PuzzleOptions::new(letters, steps);
    set(&mut options);
    Puzzles::with_options(graph, options).unwrap()
}

pub(crate) fn draw(puzzles: Puzzles, count: usize) -> Vec<[String; 2]> {
    let drawn = puzzles.generate().unwrap().take(count).map(Result::unwrap);
    drawn
        .map(|puzzle| [puzzle.start().to_owned(), puzzle.end().to_owned()])
        .collect()
}

pub(crate) fn unordered(mut pair: [String; 2]) -> [String; 2] {
    pair.sort();
    pair
}

#[test]
fn the_sequence_holds_every_puzzle_once_and_commoner_bands_first() {
    let mut total = 0;
    for seed in 0..90 {
        let (list, mut rng) = List::random(seed, 110);
        let (graph, pairs) = (list.graph(), list.pairs());
        for (steps, unique) in (0..10).flat_map(|steps| [(steps, false), (steps, true)]) {
            let letters = rng.usize(3..=4);
            let is_ranked =
                |word: &&String| !list.moves.keeps_length() || word.chars().count() == letters;
            let first_band = (list.words().filter(is_ranked).count() / 8).max(1);
            let case = format!("seed {seed}, {letters} letters, {steps} steps, unique {unique}");
            let expected = pairs.iter().filter(|(pair, all)| {
                both_have(letters, pair) && all[0].len() == steps + 1 && (!unique || all.len() == 1)
            });
            let expected: Vec<_> = expected.map(|(pair, _)| pair.clone()).collect();

            let request =
                request(&graph, (letters, steps), |asked| asked.unique = unique).seed(seed);
            let mut found: Vec<_> = draw(request, usize::MAX)
                .into_iter()
                .map(unordered)
                .collect();
            let bands = found.iter().map(|pair| {
                let rarest = |ladder: &Words| {
                    let ranks = ladder.iter().map(|word| list.rank_within_length(word));
                    ranks.max().unwrap()
                };
                let rarest = pairs[pair].iter().map(rarest).min().unwrap();
                (rarest / first_band).checked_ilog2()
            });
            assert!(bands.is_sorted(), "{case}");
            found.sort();
            assert_eq!(found, expected, "{case}");
            total += found.len();
        }
    }
    assert!(total > 10_000, "only {total} puzzles");
}

#[test]
fn a_start_with_more_ends_than_one_survey_keeps_gives_them_all() {
    let graph = graph_under(&cube(8), Moves::CHANGE);
    let found = draw(Puzzles::new(&graph, 8, 4), usize::MAX);
    // Each of the 256 words differs from 70 others in four places.
    assert_eq!(found.len(), 256 * 70 / 2);
    assert_eq!(
        found
            .iter()
            .cloned()
            .map(unordered)
            .collect::<BTreeSet<_>>()
            .len(),
        found.len()
    );
}

#[test]
fn the_sequence_is_the_same_on_any_number_of_threads() {
    for seed in 0..12 {
        let graph = List::random(seed, 400).0.graph();
        let all = || {
            let requests = [(2, true), (3, false), (4, true), (5, false), (6, false)];
            requests.map(|(steps, unique)| {
                draw(
                    request(&graph, (4, steps), |asked| asked.unique = unique).seed(seed),
                    600,
                )
            })
        };
        let alone = on_threads(1, all);
        assert_eq!(on_threads(2, all), alone, "seed {seed}");
        assert_eq!(on_threads(8, all), alone, "seed {seed}");
    }
}

#[test]
fn the_buckets_of_a_large_alphabet_give_the_same_sequence_as_links() {
    let mut total = 0;
    for seed in 0..30 {
        let list = List::random(seed, 110).0;
        let all = |alphabet: usize| {
            let letters = Vec::from_iter(('一'..).take(alphabet));
            let long_words = letters.chunks(100).map(String::from_iter);
            let words = Vec::from_iter(list.words().cloned().chain(long_words));
            let graph = graph_under(&words, list.moves);
            [(2, true), (3, false), (4, true), (5, false)].map(|(steps, unique)| {
                let request = request(&graph, (4, steps), |asked| asked.unique = unique);
                draw(request.seed(seed), usize::MAX)
            })
        };
        let by_links = all(0);
        assert_eq!(all(300), by_links, "seed {seed}");
        total += by_links.concat().len();
    }
    assert!(total > 1000, "only {total} puzzles");
}

/// Games publish puzzles by seed, so a change to this sequence breaks them.
#[test]
fn a_seed_keeps_its_sequence() {
    let graph = graph_under(&cube(5), Moves::CHANGE);
    let first = |seed| draw(Puzzles::new(&graph, 5, 3).seed(seed), 3);
    assert_eq!(
        first(1),
        [["bbbbb", "baaab"], ["bbbaa", "bbabb"], ["abbaa", "aabbb"]]
    );
    assert_ne!(first(2), first(1));
}

#[test]
fn words_do_not_repeat_soon() {
    let graph = graph_under(&cube(10), Moves::CHANGE);
    let found = draw(Puzzles::new(&graph, 10, 4), 100);
    for side in [0, 1] {
        assert_eq!(
            found
                .iter()
                .map(|pair| &pair[side])
                .collect::<BTreeSet<_>>()
                .len(),
            100
        );
    }
}

#[test]
fn a_timeout_is_an_error_and_not_a_proof() {
    let graph = graph_under(&cube(4), Moves::CHANGE);
    let request = Puzzles::new(&graph, 4, 2).deadline(Deadline::after(Duration::ZERO));
    let mut puzzles = request.generate().unwrap();
    let drawn: Vec<_> = puzzles.by_ref().map(Result::err).collect();
    assert_eq!(
        (drawn, puzzles.ran_out_at()),
        (vec![Some(Error::TimedOut)], None)
    );
}

#[test]
fn progress_ends_with_every_start_settled() {
    let graph = graph_under(&cube(4), Moves::CHANGE);
    let (sender, reports) = mpsc::channel();
    let puzzles = Puzzles::new(&graph, 4, 4).generate().unwrap();
    let puzzles = puzzles.on_progress(move |progress| sender.send(progress).unwrap());
    assert_eq!(puzzles.count(), 8);
    assert_eq!(
        reports.iter().last().map(|p| (p.found, p.settled, p.total)),
        Some((8, 16, 16))
    );
}
