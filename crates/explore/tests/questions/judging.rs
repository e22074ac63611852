use word_ladder_explore::{Deadline, Error, Finder, Judging, Moves, Reason, judge};

use crate::brute_force::List;
use crate::graph_under;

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
        let is_lone_junk = played.len() == 1 && !list.contains(&played[0]);
        let mistake = mistake.or(is_lone_junk.then_some((1, Reason::NotListed)));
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
    let graph = graph_under(&["thé", "ché"], Moves::CHANGE);
    assert!(
        judge(&graph, &["THE", "The\u{301}", "CHÉ"], Deadline::NONE)
            .unwrap()
            .is_valid()
    );
}

#[test]
fn no_words_are_an_error_and_an_empty_inner_word_a_mistake() {
    let graph = graph_under(&["a", "b"], Moves::EDIT);
    assert_eq!(
        judge(&graph, &[] as &[&str], Deadline::NONE),
        Err(Error::EmptyWord)
    );
    let verdict = judge(&graph, &["a", "", "b"], Deadline::NONE).unwrap();
    assert_eq!(verdict.mistake().map(|mistake| mistake.position), Some(2));
}

#[test]
fn named_ends_and_repeats() {
    let words = ["cold", "cord", "card", "ward", "warm", "wold"];
    let mut finder = Finder::new(&graph_under(&words, Moves::CHANGE));
    finder.avoid(["cord"]);
    let mut judged = |ladder: &str, rules: Judging| {
        let words = Vec::from_iter(ladder.split(' '));
        let verdict = finder.judge(&words, &rules, Deadline::NONE).unwrap();
        (
            verdict.mistake().map(|m| (m.position, m.reason)),
            verdict.par(),
        )
    };
    let puzzle = || Judging::new().start("COLD").end("warm");
    let once = || Judging::new().no_repeats(true);
    for (ladder, rules, mistake, par) in [
        ("cold cord card ward warm", puzzle(), None, Some(4)),
        (
            "cold cord card",
            puzzle(),
            Some((3, Reason::WrongEnd)),
            Some(4),
        ),
        (
            "cold card ward",
            puzzle(),
            Some((2, Reason::NotOneMove)),
            Some(4),
        ),
        (
            "cord card ward warm",
            puzzle(),
            Some((1, Reason::WrongStart)),
            Some(4),
        ),
        ("cord card carl", Judging::new().end("carl"), None, Some(2)),
        (
            "cord card carl",
            Judging::new(),
            Some((3, Reason::NotListed)),
            Some(2),
        ),
        (
            "cold",
            Judging::new().end("cot"),
            Some((1, Reason::WrongEnd)),
            None,
        ),
        (
            "zzzz",
            Judging::new(),
            Some((1, Reason::NotListed)),
            Some(0),
        ),
        (
            "zzzz",
            Judging::new().start("zzzz"),
            Some((1, Reason::NotListed)),
            Some(0),
        ),
        ("zzzz", Judging::new().end("zzzz"), None, Some(0)),
        ("cold", Judging::new(), None, Some(0)),
        ("cold cord cold wold", Judging::new(), None, Some(1)),
        (
            "cold cord COLD zzzz",
            once(),
            Some((3, Reason::Repeated)),
            None,
        ),
        ("cold cold", once(), Some((2, Reason::NotOneMove)), Some(0)),
    ] {
        assert_eq!(judged(ladder, rules), (mistake, par), "{ladder}");
    }
}
