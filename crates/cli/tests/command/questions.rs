//! `all`, `hint`, `check`, `puzzle`, `longest` and `export`.

use serde_json::json;

use crate::harness::{Folder, WORDS, every_word};

#[test]
fn all_counts_every_ladder_and_lists_the_first() {
    let folder = Folder::with_list(WORDS);
    let first = ["cold", "cord", "card", "ward", "warm"];
    let expected = json!({
        "start": "cold", "end": "warm", "length": 5, "steps": 4, "count": "3", "ladders": [first],
    });
    assert_eq!(
        folder.run("all cold warm --limit 1 --json").exits(0).json(),
        expected
    );
    folder
        .run("all cold warm --avoid word")
        .exits(0)
        .prints("1 shortest ladder (5 words, 4 steps)\ncold -> cord -> card -> ward -> warm\n");
    assert_eq!(
        folder.run("all cold quiz --json").exits(1).json()["count"],
        "0"
    );
    folder.run("all cold warm --limit some").fails("`all`");
}

#[test]
fn all_lists_twenty_unless_told_otherwise() {
    let folder = Folder::with_list(&every_word("ab", 5));
    let listed = |arguments| {
        folder.run(arguments).json()["ladders"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(listed("all aaaaa bbbbb --json"), 20);
    assert_eq!(listed("all aaaaa bbbbb --json --limit all"), 5 * 4 * 3 * 2);
    assert!(
        folder
            .run("all aaaaa bbbbb")
            .stdout
            .ends_with("--limit all lists every one\n")
    );
}

#[test]
fn all_draws_only_the_shortest_ladders() {
    let folder = Folder::with_list(WORDS);
    let diagram = folder.run("all cold warm --dot").exits(0).stdout;
    assert!(diagram.contains("graph") && diagram.contains("wold") && !diagram.contains("wart"));
    folder
        .run("all cold quiz --dot")
        .exits(1)
        .says("no ladder")
        .prints("");
}

#[test]
fn hint_gives_the_commonest_next_word_first() {
    let folder = Folder::with_list("word card cord ward warm quiz");
    let hint = |arguments, status| folder.run(arguments).exits(status).json();
    assert_eq!(
        hint("hint cord warm --ranked --json", 0),
        json!({"steps": 3, "next": ["word", "card"]})
    );
    assert_eq!(
        hint("hint warm warm --json", 0),
        json!({"steps": 0, "next": []})
    );
    assert_eq!(
        hint("hint cord quiz --json", 1),
        json!({"steps": null, "next": []})
    );
    folder
        .run("hint cord warm --avoid word")
        .exits(0)
        .prints("card\n(3 steps to go)\n");
}

#[test]
fn check_passes_a_detour_and_gives_par() {
    let folder = Folder::with_list(WORDS);
    folder
        .run("check card ward wart warm")
        .exits(0)
        .prints("valid (4 words, 3 steps)\npar is 2 steps\n");
    let expected = json!({
    "valid": true, "start": "bold", "end": "cold", "steps": 1, "par": 1, "fault": null,
    });
    assert_eq!(
        folder
            .feed("check - --json", "Bold\r\ncold\r\n")
            .exits(0)
            .json(),
        expected
    );
    folder.feed("check -", " \n").fails("no words");
}

#[test]
fn check_names_the_first_wrong_word() {
    let folder = Folder::with_list(WORDS);
    for (words, position, reason) in [
        ("cold card zzzz", 2, "not one move"),
        ("cold cord corm warm", 3, "not in the word list"),
        ("cold cord ox", 3, "not one move"),
    ] {
        let verdict = folder.run(&format!("check {words} --json")).exits(1).json();
        assert_eq!(verdict["fault"]["position"], position, "{words}");
        assert!(
            verdict["fault"]["reason"]
                .as_str()
                .unwrap()
                .contains(reason),
            "{words}"
        );
    }
}

#[test]
fn a_seed_fixes_the_puzzles_and_a_larger_count_extends_them() {
    let folder = Folder::empty();
    let puzzles = |more: &str| {
        let run = folder.run(&format!(
            "puzzle --letters 4 --steps 5 --unique --json {more}"
        ));
        run.exits(0).rows()
    };
    let six = puzzles("--seed 7 --count 6 --threads 3");
    assert_eq!(six.len(), 6);
    assert_eq!(puzzles("--seed 7 --count 2 --threads 1"), six[..2]);
    assert_ne!(puzzles("--seed 8 --count 2"), six[..2]);
    for puzzle in six {
        assert_eq!(
            (&puzzle["steps"], &puzzle["count"]),
            (&json!(5), &json!("1"))
        );
        let [start, end] = ["start", "end"].map(|end| puzzle[end].as_str().unwrap());
        assert_eq!(
            folder.run(&format!("solve {start} {end} --json")).json()["ladder"],
            puzzle["ladder"]
        );
    }
}

#[test]
fn too_few_puzzles_are_printed_with_status_1() {
    let folder = Folder::with_list("tea sea set sit");
    let run = folder.run("puzzle --letters 3 --steps 2 --count 9 --json");
    assert_eq!(run.exits(1).says("only 2").rows().len(), 2);
    folder
        .run("puzzle --letters 3 --steps 4")
        .exits(1)
        .says("no such puzzle")
        .prints("");
    folder
        .run("puzzle --letters 9 --steps 1")
        .exits(1)
        .says("no word of 9 letters");
}

#[test]
fn longest_looks_at_every_length_or_at_one() {
    let folder = Folder::with_list("tea sea set sit cold cord ox");
    assert_eq!(folder.run("longest --json").exits(0).json()["steps"], 3);
    assert_eq!(
        folder.run("longest --letters 4 --json").exits(0).json()["steps"],
        1
    );
    assert_eq!(
        folder.run("longest --letters 2 --json").exits(1).json()["length"],
        0
    );
}

#[test]
fn export_writes_each_link_once() {
    let folder = Folder::with_list("tea sea seat seal");
    folder
        .run("export --as edges")
        .exits(0)
        .prints("sea\ttea\nseal\tseat\n");
    folder
        .run("export --as edges --letters 4")
        .exits(0)
        .prints("seal\tseat\n");
    assert_eq!(
        folder
            .run("export --as edges --moves edit")
            .stdout
            .lines()
            .count(),
        4
    );
    assert_eq!(
        folder
            .run("export --as dot")
            .exits(0)
            .stdout
            .matches(" -- ")
            .count(),
        2
    );
}
