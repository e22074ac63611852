//! Lists whose shape would show up recursion, quadratic work or overflow.

use word_ladder_core::DictionaryBuilder;
use word_ladder_explore::{
    Deadline, Finder, Longest, Moves, Query, ShortestLadders, WordGraph, judge,
};

use crate::puzzles::request;
use crate::{graph_under, words_of};

const STEPS: usize = 100_000;

/// Every word of `a` and `b` with this many letters.
pub(crate) fn cube(letters: usize) -> Vec<String> {
    let word = |bits: usize| (0..letters).map(|at| ['a', 'b'][bits >> at & 1]).collect();
    (0..1 << letters).map(word).collect()
}

/// Words that form one path. Each half of a word is a counter, and they go up by turns.
fn path() -> Vec<String> {
    // Counting changes one digit at a time, as every other row runs backwards.
    let digits = |number: usize| {
        let (row, column) = (number / 256, number % 256);
        [row, if row % 2 == 0 { column } else { 255 - column }]
    };
    let letter = |digit: usize| char::from_u32(0x4e00 + digit as u32).unwrap();
    let word = |at: usize| {
        [at / 2, at.div_ceil(2)]
            .into_iter()
            .flat_map(digits)
            .map(letter)
            .collect()
    };
    (0..=STEPS).map(word).collect()
}

#[test]
fn a_ladder_of_100_000_steps_answers_every_question() {
    let words = path();
    for moves in [Moves::CHANGE, Moves::EDIT] {
        let graph = graph_under(&words, moves);
        let query = Query::new(&words[0], &words[STEPS]);
        let all = ShortestLadders::find(&graph, &query).unwrap().unwrap();
        assert_eq!(all.steps(), STEPS);
        assert_eq!(all.count().to_u64(), Some(1));
        assert_eq!(all.hints(), [&words[1]]);
        assert!(words_of(&all.commonest()) == words);
        assert_eq!(all.iter().count(), 1);
        let mut dot = Vec::new();
        all.write_dot(&mut dot).unwrap();
        assert_eq!(String::from_utf8(dot).unwrap().matches("->").count(), STEPS);

        assert_eq!(
            judge(&graph, &words, Deadline::NONE).unwrap().par(),
            Some(STEPS)
        );
        let mut finder = Finder::new(&graph);
        let through = finder.via(&query, &words[STEPS / 3]).unwrap().unwrap();
        assert_eq!(through.steps(), STEPS);
        assert_eq!(Longest::new(&graph).find().unwrap().unwrap().steps(), STEPS);
    }
}

#[test]
fn puzzles_on_one_long_path_are_found_and_ruled_out() {
    let words = path();
    let mut ranked = DictionaryBuilder::new();
    for (place, word) in words.iter().enumerate() {
        ranked.push_with_commonness(word, -(place as f64)).unwrap();
    }
    for graph in [
        graph_under(&words, Moves::CHANGE),
        WordGraph::new(ranked.build().unwrap()),
    ] {
        for (steps, unique, pairs) in [(STEPS - 1, false, 2), (STEPS, true, 1), (80_000, false, 3)]
        {
            let puzzles = request(&graph, (4, steps), |asked| asked.unique = unique)
                .generate()
                .unwrap();
            let found: Vec<_> = puzzles
                .take(3)
                .map(|puzzle| puzzle.unwrap().steps())
                .collect();
            assert_eq!(found, vec![steps; pairs]);
        }
    }
}

#[test]
fn a_count_past_128_bits_is_exact_and_listing_starts_at_once() {
    // Letters turn from a to b three at a time, in any of 6 orders: 6^60 ladders in all.
    let mut words = Vec::new();
    for done in (0..180).step_by(3) {
        let word = |three| format!("{}{three}{}", "b".repeat(done), "a".repeat(177 - done));
        words.extend(cube(3).into_iter().map(word));
    }
    let graph = graph_under(&words, Moves::CHANGE);
    let query = Query::new(&words[0], &words[words.len() - 1]);
    let all = ShortestLadders::find(&graph, &query).unwrap().unwrap();
    assert_eq!(
        all.count().to_string(),
        "48873677980689257489322752273774603865660850176"
    );
    assert_eq!(all.count().to_u64(), None);
    let first: Vec<_> = all
        .iter()
        .take(100)
        .map(|ladder| words_of(&ladder))
        .collect();
    assert!(first.len() == 100 && first.is_sorted_by(|a, b| a < b));
}
