use std::time::Duration;

use word_ladder_explore::{Deadline, Error, Longest, Measures, Moves};

use crate::brute_force::{List, both_have};
use crate::extremes::cube;
use crate::{graph_under, on_threads, words_of};

#[test]
fn the_longest_ladder_and_every_bound_match_brute_force() {
    for seed in 0..150 {
        let (list, _) = List::random(seed, 90);
        let (graph, pairs) = (list.graph(), list.pairs());
        for letters in [None, Some(2), Some(3), Some(4), Some(999)] {
            let case = format!("seed {seed}, letters {letters:?}");
            let is_wanted = |pair: &[String; 2]| letters.is_none_or(|n| both_have(n, pair));
            let wanted = pairs.iter().filter(|(pair, _)| is_wanted(pair));
            let steps = wanted.map(|(_, ladders)| ladders[0].len() - 1).max();

            let mut reports = Vec::new();
            let mut search = Longest::new(&graph).on_progress(|bounds| reports.push(bounds));
            if let Some(letters) = letters {
                search = search.letters(letters);
            }
            let found = search.find().unwrap();
            assert_eq!(found.as_ref().map(|ladder| ladder.steps()), steps, "{case}");
            if let Some(ladder) = found {
                assert!(
                    is_wanted(&[ladder.start().into(), ladder.end().into()]),
                    "{case}"
                );
                let all = list.ladders(ladder.start(), ladder.end(), &[]);
                assert_eq!(Some(&words_of(&ladder)), list.commonest(&all), "{case}");
            }
            let (steps, last) = (steps.unwrap_or(0), reports.last().unwrap());
            assert!(
                reports
                    .iter()
                    .all(|b| (b.at_least..=b.at_most).contains(&steps)),
                "{case}"
            );
            assert_eq!(last.at_least, last.at_most, "{case}");
        }
    }
}

#[test]
fn batched_sweeps_pick_the_same_pair_on_any_number_of_threads() {
    // A cube with holes has no centre to speak of, so it takes many sweeps.
    let mut rng = fastrand::Rng::with_seed(1);
    let words: Vec<_> = cube(10).into_iter().filter(|_| rng.u8(..4) > 0).collect();
    let graph = graph_under(&words, Moves::CHANGE);
    let search = || {
        let mut sweeps = 0;
        let ladder = Longest::new(&graph)
            .on_progress(|bounds| sweeps = bounds.sweeps)
            .find();
        (ladder.unwrap().unwrap(), sweeps)
    };
    let alone = on_threads(1, search);
    assert!(alone.1 > 50, "only {} sweeps", alone.1);
    assert_eq!(on_threads(2, search), alone);
    assert_eq!(on_threads(8, search), alone);
}

#[test]
fn where_bounds_do_not_bite_every_pair_is_measured() {
    // All of a cube's words are equally central.
    let mut rng = fastrand::Rng::with_seed(2);
    for one_in in [u32::MAX, 20, 3] {
        let words = cube(11).into_iter().filter(|_| rng.u32(..one_in) > 0);
        let graph = graph_under(&Vec::from_iter(words), Moves::CHANGE);
        let mut sweeps = 0;
        let search = Longest::new(&graph).on_progress(|bounds| sweeps = bounds.sweeps);
        let steps = search.find().unwrap().unwrap().steps();
        assert_eq!(steps, Measures::new(&graph).pairs_by_steps().unwrap().len());
        assert!(sweeps < 100, "{sweeps} sweeps");
    }
}

#[test]
fn a_timeout_leaves_true_bounds() {
    let graph = graph_under(&cube(4), Moves::CHANGE);
    let mut last = None;
    let search = Longest::new(&graph).deadline(Deadline::after(Duration::ZERO));
    assert_eq!(
        search.on_progress(|bounds| last = Some(bounds)).find(),
        Err(Error::TimedOut)
    );
    assert!(last.is_some_and(|bounds| (bounds.at_least..=bounds.at_most).contains(&4)));
}
