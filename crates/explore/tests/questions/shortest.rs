use word_ladder_explore::{Error, Finder, Moves, Query, ShortestLadders};

use crate::brute_force::{List, Words};
use crate::{graph_under, words_of};

#[test]
fn every_answer_matches_brute_force() {
    let mut with_a_choice = 0;
    for seed in 0..400 {
        let (list, mut rng) = List::random(seed, 90);
        let graph = list.graph();
        for _ in 0..10 {
            let letters = rng.usize(2..=5);
            let end_letters = if !list.moves.keeps_length() {
                rng.usize(1..=5)
            } else {
                letters
            };
            let [start, end] = [letters, end_letters].map(|n| list.random_word(n, &mut rng));
            let avoid: Words = list.words().filter(|_| rng.u8(..8) == 0).cloned().collect();
            let avoid = if rng.bool() { avoid } else { Vec::new() };
            let query = Query::new(&start, &end).require_end(rng.u8(..4) == 0);
            let case = format!("seed {seed}, {query:?}, avoiding {avoid:?}");

            let mut expected = list.ladders(&start, &end, &avoid);
            expected.retain(|_| !query.requires_end() || list.contains(&end));
            let mut finder = Finder::new(&graph);
            finder.avoid(&avoid);
            let Some(found) = finder.shortest(&query).unwrap() else {
                assert!(expected.is_empty(), "{case}");
                continue;
            };
            assert_eq!(
                found.iter().map(|l| words_of(&l)).collect::<Vec<_>>(),
                expected,
                "{case}"
            );
            assert_eq!(
                found.count().to_u64(),
                Some(expected.len() as u64),
                "{case}"
            );
            assert_eq!((found.start(), found.end()), (&*start, &*end), "{case}");
            assert_eq!(found.length(), expected[0].len(), "{case}");
            assert_eq!(
                Some(&words_of(&found.commonest())),
                list.commonest(&expected),
                "{case}"
            );

            assert!(found.clone().into_iter().eq(found.iter()), "{case}");
            let marked = found.levels().iter().zip(found.commonest_places());
            let marked = marked.map(|(level, place)| level[place].word());
            assert!(marked.eq(found.commonest().words()), "{case}");

            // Each hint is the second word of the commonest ladder that the hints before it leave.
            let (mut left, mut hints) = (expected.clone(), Vec::new());
            while let Some(next) = list.commonest(&left).and_then(|best| best.get(1).cloned()) {
                left.retain(|ladder| ladder[1] != next);
                hints.push(next);
            }
            assert_eq!(found.hints(), hints, "{case}");
            with_a_choice += usize::from(expected.len() > 1);
        }
    }
    assert!(
        with_a_choice > 500,
        "only {with_a_choice} cases had several ladders"
    );
}

#[test]
fn avoided_words_are_normalised_and_may_be_unlisted() {
    let graph = graph_under(&["hot", "dot", "dog", "lot", "log"], Moves::CHANGE);
    let mut finder = Finder::new(&graph);
    finder.avoid(["DOT", "", "zebra"]);
    let found = finder.shortest(&Query::new("hit", "cog"));
    let ladders: Vec<_> = found
        .unwrap()
        .unwrap()
        .iter()
        .map(|l| words_of(&l))
        .collect();
    assert_eq!(ladders, [["hit", "hot", "lot", "log", "cog"]]);
}

#[test]
fn ends_of_different_lengths_need_edit_moves() {
    let graph = graph_under(&["at", "cat"], Moves::CHANGE);
    let error = ShortestLadders::find(&graph, &Query::new("at", "cat")).unwrap_err();
    assert!(matches!(error, Error::DifferentLengths { .. }));
}
