//! `solve` and `stats`.

use serde_json::json;

use crate::harness::{Folder, WORDS, solver_names};

#[test]
fn a_ladder_is_shown_with_both_its_words_and_its_steps() {
    let folder = Folder::with_list("tea sea set");
    let run = folder.run("solve tea set").exits(0);
    assert_eq!(run.prints("tea\nsea\nset\n(3 words, 2 steps)\n").stderr, "");
    folder
        .run("solve tea tea")
        .exits(0)
        .prints("tea\n(1 word, 0 steps)\n");
}

#[test]
fn every_solver_gives_the_same_json() {
    let folder = Folder::with_list("tea sea set sit");
    for solver in solver_names() {
        let run = folder.run(&format!("solve TEA Sit --json --solver {solver}"));
        let ladder = ["tea", "sea", "set", "sit"];
        let expected = json!({"start": "tea", "end": "sit", "length": 4, "steps": 3, "ladder": ladder,
 "par": 3, "rarest": null});
        assert_eq!(run.exits(0).json(), expected, "{solver}");
    }
}

#[test]
fn a_trace_holds_every_expanded_word_and_changes_no_ladder() {
    let folder = Folder::with_list(WORDS);
    for solver in solver_names() {
        let solve = format!("solve cold warm --json --solver {solver}");
        let traced = folder.run(&format!("{solve} --trace")).exits(0).json();
        assert_eq!(
            traced["ladder"],
            folder.run(&solve).json()["ladder"],
            "{solver}"
        );
        let levels = traced["trace"].as_array().unwrap().iter();
        let words: usize = levels
            .map(|level| level["words"].as_array().unwrap().len())
            .sum();
        assert_eq!(traced["expanded"], words, "{solver}");
    }
    let text = folder
        .run("solve cold warm --solver two-queue --trace")
        .stdout;
    let first = "start +0       1 word: cold\nstart +1      2 words: ";
    assert!(
        text.starts_with(first) && text.ends_with("(5 words, 4 steps)\n"),
        "{text}"
    );
    folder.run("solve cold warm --trace").fails("--solver");
}

#[test]
fn no_ladder_is_an_answer_with_status_1() {
    let folder = Folder::with_list(WORDS);
    folder
        .run("solve cold quiz")
        .exits(1)
        .prints("no ladder from cold to quiz\n");
    let expected = json!({"start": "cold", "end": "quiz", "length": 0, "steps": null, "ladder": [],
 "par": null, "rarest": null});
    assert_eq!(
        folder.run("solve cold quiz --json").exits(1).json(),
        expected
    );
}

#[test]
fn an_unlisted_end_gets_a_note_and_may_be_refused() {
    let folder = Folder::with_list(WORDS);
    folder
        .run("solve bold warp")
        .exits(0)
        .says("\"bold\" is not")
        .says("\"warp\" is not");
    folder.run("solve bold warm --require-end").exits(0);
    folder
        .run("solve cold warp --require-end")
        .exits(1)
        .says("\"warp\" is not");
    folder
        .run("solve absent absurd")
        .exits(1)
        .says("\"absent\" is not");
}

#[test]
fn the_commonest_words_are_preferred_unless_avoided() {
    let folder = Folder::with_list("bat bag cot cog");
    let inner = |arguments| folder.run(arguments).exits(0).json()["ladder"][1].clone();
    assert_eq!(inner("solve cat bot --ranked --json"), "bat");
    assert_eq!(inner("solve cat bot --ranked --json --avoid BAT"), "cot");
    folder.run("solve cat bot --avoid bat,cot").exits(1);
    folder
        .run("solve cat bot --avoid bat --solver bfs")
        .fails("--avoid");
}

#[test]
fn ends_of_different_lengths_need_edit_moves() {
    let folder = Folder::with_list("on one tone stone");
    folder.run("solve on stone").fails("--moves edit");
    assert_eq!(
        folder
            .run("solve on stone --moves edit --json")
            .exits(0)
            .json()["steps"],
        3
    );
}

#[test]
fn the_length_to_load_is_that_of_the_normalised_word() {
    let folder = Folder::with_list("thé the she");
    assert_eq!(
        folder.run("solve the\u{301} shy --json").exits(0).json()["steps"],
        3
    );
}

#[test]
fn the_list_is_built_in_or_comes_from_stdin() {
    let folder = Folder::empty();
    assert_eq!(
        folder.run("solve cold warm --json").exits(0).json()["steps"],
        4
    );
    let run = folder.feed("solve cold warm --dict -", "cord\ncard\n");
    run.exits(1).prints("no ladder from cold to warm\n");
}

#[test]
fn stats_count_in_all_and_by_length() {
    let folder = Folder::with_list("tea sea set ink ox r2d2");
    let counts = folder.run("stats --json").exits(0).says("r2d2").json();
    let expected = json!({
        "words": 5, "links": 2, "components": 3, "isolated": 2, "largest_component": 3,
        "skipped": 1,
        "by_length": [
            {"letters": 2, "words": 1, "links": 0, "components": 1, "isolated": 1, "largest_component": 1},
            {"letters": 3, "words": 4, "links": 2, "components": 2, "isolated": 1, "largest_component": 3},
        ],
    });
    assert_eq!(counts, expected);
    let table = folder.run("stats").exits(0).stdout;
    let total: Vec<&str> = table.lines().nth(3).unwrap().split_whitespace().collect();
    assert_eq!(total, ["all", "5", "2", "3", "2", "3"]);
}
