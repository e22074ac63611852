//! Ladders beyond the shortest: `--slack`, `--steps`, `--via`, `from` and `batch --commonest`.

use serde_json::json;

use crate::harness::{Folder, WORDS};

/// Commonest first. From cat to bot, the only ladder of two steps is through the rarest word.
const RANKED: &str = "cat bot cut but cot";

#[test]
fn slack_trades_steps_for_commoner_words() {
    let folder = Folder::with_list(RANKED);
    let solve = |more: &str| {
        folder
            .run(&format!("solve cat bot --ranked --json{more}"))
            .exits(0)
    };
    assert_eq!(solve("").json()["rarest"], "cot");
    let expected = json!({
        "start": "cat", "end": "bot", "length": 4, "steps": 3,
        "ladder": ["cat", "cut", "but", "bot"], "par": 2, "rarest": "but",
    });
    assert_eq!(solve(" --slack 1").json(), expected);
    let batch = folder.feed("batch --commonest --slack 1 --ranked --json", "cat bot\n");
    assert_eq!(batch.exits(0).rows(), [expected]);
    let plain = folder.feed("batch --ranked --json", "cat bot\n");
    assert_eq!(plain.exits(0).json().get("par"), None);
}

#[test]
fn a_rare_word_that_slack_would_avoid_gets_a_note() {
    let folder = Folder::with_list(RANKED);
    folder.write("known.txt", "cat\nbot\ncut\nbut\n");
    let solve = "solve cat bot --common known.txt";
    folder.run(solve).exits(0).says("\"cot\"").says("--slack 1");
    assert_eq!(folder.run(&format!("{solve} --slack 0")).stderr, "");
    assert_eq!(folder.run("solve cat bot").stderr, "");
}

#[test]
fn exact_steps_are_solved_counted_and_listed() {
    let folder = Folder::with_list(RANKED);
    let solution = folder.run("solve cat bot --steps 4 --json").exits(0).json();
    assert_eq!(
        solution["ladder"],
        json!(["cat", "cot", "cut", "but", "bot"])
    );
    assert_eq!(solution["par"], 2);
    folder
        .run("all cat bot --steps 3 --limit 1")
        .exits(0)
        .prints(
            "2 ladders (4 words, 3 steps)\ncat -> cut -> but -> bot\n\
         ... and more; --limit all lists every one\n",
        );
    for command in ["solve", "all"] {
        let run = folder.run(&format!("{command} cat bot --steps 5"));
        run.exits(1)
            .prints("no ladder from cat to bot in exactly 5 steps\n");
    }
}

#[test]
fn via_passes_through_a_listed_word() {
    let folder = Folder::with_list(WORDS);
    let solution = folder
        .run("solve card warm --via WART --json")
        .exits(0)
        .json();
    assert_eq!(solution["ladder"], json!(["card", "ward", "wart", "warm"]));
    let apart = folder.run("solve card warm --via quiz").exits(1);
    apart.prints("no ladder from card to warm through quiz\n");
    folder
        .run("solve card warm --via warp")
        .fails("\"warp\" is not");
    folder.run("solve card warm --via ox").fails("2 letters");
}

#[test]
fn the_kinds_of_ladder_exclude_each_other() {
    let folder = Folder::with_list(WORDS);
    let options = [
        ("--slack", "1"),
        ("--steps", "4"),
        ("--via", "word"),
        ("--solver", "bfs"),
    ];
    for (place, (first, a)) in options.iter().enumerate() {
        for (second, b) in &options[place + 1..] {
            let run = folder.run(&format!("solve cold warm {first} {a} {second} {b}"));
            run.fails(first).says(second);
        }
    }
    folder
        .run("batch --commonest --solver bfs")
        .fails("--solver");
    folder.run("all cold warm --dot --steps 5").fails("--steps");
}

#[test]
fn avoided_words_take_any_separator_and_a_typo_is_noted() {
    let folder = Folder::with_list(WORDS);
    let mut command = folder.command("solve cold warm --json --avoid=crod");
    let run = crate::harness::Run::from(command.args(["--avoid", "cord card"]).output().unwrap());
    assert_eq!(run.exits(0).says("\"crod\"").json()["ladder"][1], "wold");
}

#[test]
fn from_lists_words_by_steps_and_then_code_point() {
    let folder = Folder::with_list(WORDS);
    let neighbours = folder.run("from cold --within 1").exits(0);
    neighbours.prints("cord (1 step)\nwold (1 step)\n");
    let rows = folder.run("from cold --json").exits(0).rows();
    assert_eq!(
        (rows.len(), &rows[6]),
        (7, &json!({"word": "wart", "steps": 4}))
    );
    folder.run("from bold").exits(0).says("\"bold\" is not");
    folder.run("from quiz").exits(1).says("no word").prints("");
}
