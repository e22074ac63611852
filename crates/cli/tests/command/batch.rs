//! `batch`.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::harness::{Folder, Run, WORDS, every_word, solver_names};

/// Only there to turn a hang into a failure.
const GIVE_UP: Duration = Duration::from_secs(120);

/// Sends each line only when the one before has been answered.
pub(crate) fn converse(folder: &Folder, arguments: &str, lines: &str) -> String {
    let mut child = folder.command(arguments).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stdout)
            .lines()
            .try_for_each(|row| sender.send(row))
    });
    let ask = |line: &str| {
        stdin.write_all(line.as_bytes()).unwrap();
        answers
            .recv_timeout(GIVE_UP)
            .expect("an answer to each line")
            .unwrap()
            + "\n"
    };
    let transcript = lines.split_inclusive('\n').map(ask).collect();
    drop(stdin);
    child.wait().unwrap();
    transcript
}

/// A list with many ties between shortest ladders, and `count` different pairs from it.
fn tangle(count: usize) -> (Folder, String) {
    let all = every_word("abcd", 4);
    let words: Vec<&str> = all.split(' ').collect();
    let pair = |n: usize| format!("{} {}\n", words[n * 37 % 256], words[n * 101 % 251]);
    let listed: Vec<&str> = words.iter().copied().step_by(2).collect();
    (
        Folder::with_list(&listed.join(" ")),
        (0..count).map(pair).collect(),
    )
}

#[test]
fn a_bad_line_is_reported_in_its_place_and_the_rest_go_on() {
    let folder = Folder::with_list(WORDS);
    let pairs = b"cold;cord\n\ncold\ncold\tox\nc\xf6ld warm\ncold,quiz";
    let rows = folder
        .feed("batch --json", pairs)
        .exits(2)
        .says("3 lines")
        .says("line 3")
        .rows();
    let column = |name: &str| json!(Vec::from_iter(rows.iter().map(|row| &row[name])));
    assert_eq!(column("length"), json!([2, null, null, null, 0]));
    assert_eq!(column("line"), json!([null, 3, 4, 5, null]));
    assert!(rows[2]["error"].as_str().unwrap().contains("--moves edit"));
}

#[test]
fn pairs_with_no_ladder_leave_the_status_0() {
    let folder = Folder::with_list(WORDS);
    let run = folder.feed("batch --require-end", "start,end\ncold,card\ncold,bold\n");
    run.exits(0)
        .prints("cold -> cord -> card (3 words, 2 steps)\nno ladder from cold to bold\n")
        .says("heading")
        .says("\"bold\" on line 3");
    folder.feed("batch", "").exits(0).prints("");
}

#[test]
fn rows_keep_the_input_order_on_any_number_of_threads() {
    let (folder, pairs) = tangle(20_000);
    folder.write("pairs.txt", &pairs);
    let run = |threads| {
        folder
            .run(&format!("batch pairs.txt --json --threads {threads}"))
            .exits(0)
    };
    let alone: Run = run(1);
    let ends = |row: &serde_json::Value| {
        format!(
            "{} {}\n",
            row["start"].as_str().unwrap(),
            row["end"].as_str().unwrap()
        )
    };
    assert!(alone.rows().iter().map(ends).collect::<String>() == pairs);
    assert!(run(2) == alone && run(8) == alone);
}

#[test]
fn a_line_at_a_time_gets_the_same_answers_at_once() {
    let (folder, pairs) = tangle(60);
    let pairs = format!("a b\n{pairs}lonely\n{pairs}");
    for solver in solver_names() {
        let arguments = format!("batch --json --solver {solver}");
        let together = folder.feed(&arguments, &pairs).stdout;
        assert_eq!(converse(&folder, &arguments, &pairs), together, "{solver}");
    }
    assert_eq!(
        converse(&folder, "batch", &pairs),
        folder.feed("batch", &pairs).stdout
    );
}

#[test]
fn the_list_and_the_pairs_cannot_share_stdin() {
    let folder = Folder::empty();
    folder.feed("batch --dict -", "tea\n").fails("FILE");
    folder.write("pairs.txt", "tea set\n");
    let run = folder.feed("batch pairs.txt --dict -", "tea\nsea\nset\n");
    run.exits(0)
        .prints("tea -> sea -> set (3 words, 2 steps)\n");
}

#[test]
fn a_batch_takes_the_options_of_solve() {
    let folder = Folder::with_list(WORDS);
    for options in [
        "--avoid cord",
        "--via wart",
        "--steps 5",
        "--solver bfs --trace",
    ] {
        let solved = folder
            .run(&format!("solve cold warm --json {options}"))
            .exits(0);
        folder
            .feed(&format!("batch --json {options}"), "cold warm")
            .prints(&solved.stdout);
    }
    folder
        .run("batch --solver bfs --slack 1")
        .fails("cannot be used with");
}
