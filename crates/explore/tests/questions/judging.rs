use word_ladder_explore::{Deadline, Error, Moves, Reason, judge};

use crate::brute_force::List;
use crate::graph_of;

#[test]
fn verdicts_match_brute_force() {
    let (mut valid, mut invalid) = (0, 0);
    for seed in 0..1000 {
        let (list, mut rng) = List::random(seed, 90);
        let mut played = vec![list.random_word(rng.usize(3..=4), &mut rng)];
        for _ in 0..rng.usize(..7) {
            let last = played.last().unwrap();
            let legal: Vec<_> = list
                .words()
                .filter(|word| list.is_step(last, word))
                .collect();
            played.push(match rng.choice(legal) {
                Some(word) if rng.u8(..8) > 0 => word.clone(),
                _ => list.random_word(rng.usize(3..=4), &mut rng),
            });
        }

        let mistake = (1..played.len()).find_map(|at| {
            match (
                list.is_step(&played[at - 1], &played[at]),
                list.contains(&played[at]),
            ) {
                (false, _) => Some((at + 1, Reason::NotOneMove)),
                (true, false) => Some((at + 1, Reason::NotListed)),
                (true, true) => None,
            }
        });
        let shortest = list.ladders(&played[0], played.last().unwrap(), &[]);

        let verdict = judge(&list.graph(), &played, Deadline::NONE).unwrap();
        assert_eq!(
            verdict.mistake().map(|m| (m.position, m.reason)),
            mistake,
            "seed {seed}"
        );
        assert_eq!(
            verdict.par(),
            shortest.first().map(|l| l.len() - 1),
            "seed {seed}"
        );
        assert_eq!(verdict.steps(), played.len() - 1);
        *(if verdict.is_valid() {
            &mut valid
        } else {
            &mut invalid
        }) += 1;
    }
    assert!(
        valid > 200 && invalid > 200,
        "{valid} valid, {invalid} invalid"
    );
}

#[test]
fn played_words_are_normalised() {
    let graph = graph_of(&["thé", "ché"], Moves::Change);
    assert!(
        judge(&graph, &["THE", "The\u{301}", "CHÉ"], Deadline::NONE)
            .unwrap()
            .is_valid()
    );
}

#[test]
fn no_words_are_an_error_and_an_empty_inner_word_a_mistake() {
    let graph = graph_of(&["a", "b"], Moves::Edit);
    assert_eq!(
        judge(&graph, &[] as &[&str], Deadline::NONE),
        Err(Error::EmptyWord)
    );
    let verdict = judge(&graph, &["a", "", "b"], Deadline::NONE).unwrap();
    assert_eq!(verdict.mistake().map(|mistake| mistake.position), Some(2));
}
