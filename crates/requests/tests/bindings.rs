//! What the bindings rely on. The command's tests cover the answers themselves.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use word_ladder::{Dictionary, Error, solvers};
use word_ladder_requests::{
    AllOptions, CancelToken, Deadline, Engine, Limit, Naming, PuzzleOptions, RequestError,
    SolveOptions, Terms, WordGraph, read_options,
};

const NONE: Deadline = Deadline::NONE;

fn engine() -> Engine {
    let words = ["cold", "cord", "card", "ward", "warm", "word", "quiz"];
    Engine::new(WordGraph::new(Dictionary::from_words(words).unwrap()))
}

fn options<T: DeserializeOwned>(value: Value) -> T {
    read(value).unwrap()
}

fn read<T: DeserializeOwned>(value: Value) -> Result<T, RequestError> {
    read_options(serde_json::from_value(value).unwrap())
}

#[test]
fn options_take_either_case_nulls_and_short_forms() {
    for given in [
        json!({"require_end": true, "avoid": ["a"], "trace": null, "slack": null}),
        json!({"requireEnd": true, "avoid": "a"}),
    ] {
        let SolveOptions { terms, .. } = options(given);
        assert_eq!(
            (terms.require_end, terms.avoid),
            (true, vec!["a".to_owned()])
        );
    }
    for (given, expected) in [(json!(3), Limit(3)), (json!("all"), Limit::ALL)] {
        assert_eq!(
            options::<AllOptions>(json!({"limit": given})).limit,
            Some(expected)
        );
    }
    for (given, text) in [
        (json!(4), "4-4"),
        (json!([3, 8]), "3,8"),
        (json!("3-8"), "3-8"),
    ] {
        let PuzzleOptions { steps, .. } = options(json!({"steps": given}));
        assert_eq!(steps, Some(text.parse().unwrap()));
    }
}

#[test]
fn bad_options_are_refused_by_name() {
    let refusal = |given| Naming::JavaScript.reword(read::<SolveOptions>(given).unwrap_err());
    assert_eq!(
        refusal(json!({"via": "a", "noSuch": 1})),
        "`noSuch`: there is no such option"
    );
    assert!(
        refusal(json!({"slack": 1, "requireEnd": 1})).starts_with("`requireEnd`: invalid type")
    );
    assert!(read::<Terms>(json!({"slack": 1})).is_err());
    assert!(read::<PuzzleOptions>(json!({"steps": [3, 0]})).is_err());

    let solve = engine().solve("cold", "warm", &options(json!({"solver": "dfs"})), NONE);
    let message = solve.unwrap_err().to_string();
    assert!(message.contains("dfs") && message.contains("bidirectional"));
    let puzzles = |given| engine().puzzles(&options(given), NONE).unwrap_err();
    assert!(
        puzzles(json!({"letters": 4}))
            .to_string()
            .contains("--steps")
    );
    assert_eq!(
        puzzles(json!({"letters": 0, "steps": 1})),
        RequestError::Letters(0)
    );
}

#[test]
fn avoided_words_do_not_outlast_their_question() {
    let engine = engine();
    let steps = |given| {
        engine
            .solve("cold", "warm", &options(given), NONE)
            .unwrap()
            .steps
    };
    assert_eq!(steps(json!({"avoid": "cord"})), None);
    assert_eq!(steps(json!({})), Some(4));
}

#[test]
fn a_diagram_holds_each_word_once() {
    let diagram = engine().diagram("cord", "ward", &options(json!({})), NONE);
    let expected = json!({
        "start": "cord", "end": "ward", "steps": 2, "count": "2",
        "levels": [
            [{"word": "cord", "next": [0, 1]}],
            [{"word": "card", "next": [0]}, {"word": "word", "next": [0]}],
            [{"word": "ward", "next": []}],
        ],
        "commonest": ["cord", "card", "ward"],
    });
    assert_eq!(json!(diagram.unwrap()), expected);
}

#[test]
fn streams_outlive_the_engine_and_can_be_cancelled() {
    let token = CancelToken::new();
    let deadline = NONE.or_cancelled_by(&token);
    let given = options(json!({"letters": 4, "steps": 1, "count": "all"}));
    let mut puzzles = engine().puzzles(&given, deadline.clone()).unwrap();
    assert!(matches!(puzzles.next(), Some(Ok(_))));
    token.cancel();
    assert_eq!(puzzles.next().unwrap().err(), Some(Error::Cancelled));
    assert!(puzzles.next().is_none());

    for given in [json!({}), json!({"steps": 4})] {
        let (listing, mut ladders) = engine().all("cold", "warm", &options(given), NONE).unwrap();
        assert_eq!(ladders.draw(deadline.clone()), Err(Error::Cancelled.into()));
        let left = std::iter::from_fn(|| ladders.draw(NONE).unwrap()).count();
        assert_eq!((listing.count.as_str(), left), ("2", 2));
    }
}

#[test]
fn messages_name_each_languages_keywords_and_leave_the_users_text_alone() {
    for (message, python, javascript) in [
        (
            "raise --max-links (8 bytes each)",
            "raise `max_links` (8 bytes each)",
            "raise `maxLinks` (8 bytes each)",
        ),
        ("--slack 2 helps", "`slack=2` helps", "`slack: 2` helps"),
        (
            "--moves edit,swap, or --moves",
            "`moves=\"edit,swap\"`, or `moves`",
            "`moves: \"edit,swap\"`, or `moves`",
        ),
        (
            "--avoid names \"a --top\"",
            "`avoid` names \"a --top\"",
            "`avoid` names \"a --top\"",
        ),
        (
            "a--b.txt: -- (--case and more)",
            "a--b.txt: -- (`case` and more)",
            "a--b.txt: -- (`case` and more)",
        ),
    ] {
        assert_eq!(Naming::Python.reword(message), python);
        assert_eq!(Naming::JavaScript.reword(message), javascript);
    }
}

#[test]
fn many_pairs_keep_their_order_and_the_first_bad_one_is_named() {
    let engine = engine();
    let mut pairs = [("cold", "warm"), ("cold", "quiz"), ("COLD", "cold")].repeat(300);
    for solver in solvers() {
        let steps = engine.steps(&pairs, &options(json!({"solver": solver.name()})), NONE);
        assert_eq!(steps.unwrap(), [Some(4), None, Some(0)].repeat(300));
    }
    (pairs[300], pairs[800]) = (("cold", "ox"), ("", ""));
    let error = engine.steps(&pairs, &options(json!({})), NONE).unwrap_err();
    assert!(matches!(error, RequestError::Pair { index: 300, .. }));
    assert!(error.to_string().contains("--moves edit"));
}
