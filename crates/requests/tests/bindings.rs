//! What the bindings rely on. The command's tests cover the answers themselves.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use word_ladder::{Dictionary, Error, solvers};
use word_ladder_requests::{
    AllOptions, CancelToken, Deadline, Engine, Limit, PuzzleOptions, RequestError, SolveOptions,
    WordGraph,
};

const NONE: Deadline = Deadline::NONE;

fn engine() -> Engine {
    let words = ["cold", "cord", "card", "ward", "warm", "word", "quiz"];
    Engine::new(WordGraph::new(Dictionary::from_words(words).unwrap()))
}

fn options<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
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
        (json!([3, 8]), "3-8"),
        (json!("3-8"), "3-8"),
    ] {
        let PuzzleOptions { steps, .. } = options(json!({"steps": given}));
        assert_eq!(steps, Some(text.parse().unwrap()));
    }
}

#[test]
fn bad_options_are_refused_by_name() {
    let unknown = serde_json::from_value::<SolveOptions>(json!({"slak": 1}));
    assert!(unknown.unwrap_err().to_string().contains("slak"));
    assert!(serde_json::from_value::<PuzzleOptions>(json!({"steps": [8, 3]})).is_err());

    let solve = engine().solve("cold", "warm", &options(json!({"solver": "dfs"})), NONE);
    let message = solve.unwrap_err().to_string();
    assert!(message.contains("dfs") && message.contains("bidirectional"));
    let puzzles = |given| engine().puzzles(&options(given), NONE, |_| ()).unwrap_err();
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
fn streams_outlive_the_engine_and_end_once_cancelled() {
    fn cancel_midway<T>(
        mut stream: impl Iterator<Item = Result<T, RequestError>> + Send + 'static,
        token: &CancelToken,
    ) {
        assert!(matches!(stream.next(), Some(Ok(_))));
        token.cancel();
        assert_eq!(stream.next().unwrap().err(), Some(Error::Cancelled.into()));
        assert!(stream.next().is_none());
    }
    for given in [json!({}), json!({"steps": 4})] {
        let token = CancelToken::new();
        let listing = engine().all(
            "cold",
            "warm",
            &options(given),
            NONE.or_cancelled_by(&token),
        );
        cancel_midway(listing.unwrap().ladders, &token);
    }
    let token = CancelToken::new();
    let given = options(json!({"letters": 4, "steps": 1, "count": "all"}));
    let puzzles = engine().puzzles(&given, NONE.or_cancelled_by(&token), |_| ());
    cancel_midway(puzzles.unwrap(), &token);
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
