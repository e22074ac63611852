//! `puzzle`'s options for a run of daily puzzles.

use std::collections::{BTreeSet, HashSet};

use serde_json::{Value, json};

use crate::harness::{Folder, WORDS, every_word};

fn column<'a>(rows: &'a [Value], name: &str) -> Vec<&'a Value> {
    rows.iter().map(|row| &row[name]).collect()
}

#[test]
fn a_calendar_rises_and_has_fresh_ends_and_no_plurals() {
    let arguments = "puzzle --letters 4 --steps 3-5 --count 30 --fresh --no-suffix s --json";
    let rows = Folder::empty().run(arguments).exits(0).rows();
    assert_eq!(json!(column(&rows, "steps")), json!([3, 4, 5].repeat(10)));
    let ends = [column(&rows, "start"), column(&rows, "end")].concat();
    assert_eq!(HashSet::<&Value>::from_iter(ends).len(), 60);

    let list = word_ladder_lists::built_in();
    let ladders = column(&rows, "ladder");
    for word in ladders.iter().flat_map(|ladder| ladder.as_array().unwrap()) {
        let singular = word.as_str().unwrap().strip_suffix('s');
        assert!(!singular.is_some_and(|word| list.contains(word)), "{word}");
    }
}

#[test]
fn a_seed_keeps_its_puzzles_under_each_option() {
    let all = every_word("abcdef", 4);
    let some = all.split(' ').enumerate().filter(|(n, _)| n * n % 7 < 2);
    let folder = Folder::with_list(&Vec::from_iter(some.map(|(_, word)| word)).join(" "));
    for (options, expected) in [
        ("--steps 3-5 --fresh", "acaf acca, aacd adec, bccc adaf"),
        ("--steps 4 --end aaaa", "aceb aaaa, adcf aaaa, cccb aaaa"),
        ("--steps 4 --uniform", "cced defe, badf bdca, bade bffa"),
    ] {
        let arguments = format!("puzzle --letters 4 --ranked --seed 3 --count 60 --json {options}");
        let rows = folder.run(&arguments).exits(0).rows();
        let ends = [0, 1, 59].map(|n| format!("{} {}", rows[n]["start"], rows[n]["end"]));
        assert_eq!(ends.join(", ").replace('"', ""), expected, "{options}");
    }
}

/// A game that takes one puzzle from each day's seed must not keep meeting the same few.
#[test]
fn seeds_open_with_different_puzzles_on_the_built_in_list() {
    let first = |seed| {
        let run = Folder::empty().run(&format!("puzzle --letters 5 --steps 6 --seed {seed}"));
        run.exits(0).stdout
    };
    assert!(HashSet::<String>::from_iter((0..20).map(first)).len() >= 17);
}

#[test]
fn a_fixed_end_gives_the_length() {
    let folder = Folder::with_list(WORDS);
    let run = folder.run("puzzle --end warm --steps 4 --count all --ranked --json");
    let expected = json!({
        "start": "cold", "end": "warm", "length": 5, "steps": 4, "count": "3",
        "ladder": ["cold", "cord", "card", "ward", "warm"], "rarest": "warm", "detour": 0,
    });
    assert_eq!(run.exits(0).rows(), [expected]);
    folder
        .run("puzzle --start bold --steps 2")
        .fails("\"bold\"");
    folder
        .run("puzzle --start cold --letters 2 --steps 2")
        .fails("4 letters");
    folder.run("puzzle --steps 2").fails("--letters");
}

#[test]
fn the_size_that_runs_out_is_named() {
    let folder = Folder::with_list(WORDS);
    let run = folder.run("puzzle --letters 4 --steps 3-5 --count 9 --json");
    assert_eq!(run.exits(1).says("5 steps").rows().len(), 2);
    folder.run("puzzle --letters 4 --steps 5-3").fails("3-8");
}

#[test]
fn uniform_puzzles_cover_every_pair_once() {
    let run = Folder::with_list("tea sea set sit")
        .run("puzzle --letters 3 --steps 1 --uniform --count all --json");
    assert_eq!(run.exits(0).rows().len(), 3);
}

#[test]
fn a_shortfall_says_what_to_loosen() {
    let run = Folder::with_list(WORDS)
        .run("puzzle --letters 4 --steps 2,4 --count 9 --fresh --min-detour 1");
    run.exits(1).says("do without --fresh or --min-detour");
}

#[test]
fn a_calendar_goes_on_from_published_puzzles_in_either_form() {
    let folder = Folder::empty();
    let puzzles = |more: &str| {
        let arguments = format!("puzzle --letters 4 --steps 3,5,5,4 --count 40 --json {more}");
        folder.run(&arguments).exits(0)
    };
    let first = puzzles("--seed 0");
    folder.write("first.jsonl", &first.stdout);
    let (first, second) = (first.rows(), puzzles("--published first.jsonl").rows());
    assert_eq!(
        json!(column(&second, "steps")),
        json!([3, 5, 5, 4].repeat(10))
    );
    let reversed = second
        .iter()
        .map(|row| format!("{},{}\n", row["end"], row["start"]));
    folder.write("second.csv", String::from_iter(reversed));
    let third = puzzles("--published first.jsonl --published second.csv").rows();
    let pair = |row: &Value| BTreeSet::from(["start", "end"].map(|end| row[end].to_string()));
    let pairs = HashSet::<_>::from_iter([first, second, third].concat().iter().map(pair));
    assert_eq!(pairs.len(), 120);

    folder.write(
        "cut.jsonl",
        "{\"start\":\"cold\",\"end\":\"warm\"}\n{\"start\":\"ca",
    );
    let run = folder.run("puzzle --letters 4 --steps 3 --published cut.jsonl");
    run.fails("line 2 of \"cut.jsonl\"");
}

#[test]
fn the_first_hint_is_the_word_that_solve_takes() {
    let folder = Folder::empty();
    for question in [
        "park lift",
        "tree wood",
        "tree wood --slack 2",
        "love hate --slack 1",
    ] {
        let [solution, hint] = ["solve", "hint"].map(|command| {
            folder
                .run(&format!("{command} {question} --json"))
                .exits(0)
                .json()
        });
        assert_eq!(
            (&hint["next"][0], &hint["steps"]),
            (&solution["ladder"][1], &solution["steps"])
        );
    }
}

#[test]
fn hidden_words_are_no_commonness() {
    let folder = Folder::with_list("cat cot cog dog zzz ox");
    for (hidden, rarest) in [("zzz", None), ("ox", None), ("cog", Some("cog"))] {
        folder.write("hidden.txt", hidden);
        for moves in ["change", "edit"] {
            let options = format!("--hide hidden.txt --moves {moves} --json");
            let solved = folder.run(&format!("solve cat dog {options}")).json();
            assert_eq!(solved["rarest"].as_str(), rarest, "{hidden}, {moves}");
            let puzzle = folder.run(&format!("puzzle --letters 3 --steps 1 {options}"));
            assert!(puzzle.says("--common").json()["rarest"].is_null());
        }
    }
    let ranked = folder.run("puzzle --letters 3 --steps 1 --hide hidden.txt --ranked");
    assert_eq!(ranked.exits(0).stderr, "");
}
