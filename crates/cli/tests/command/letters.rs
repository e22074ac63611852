//! Every command under every set of moves, and with letters of several characters.

use serde_json::json;
use word_ladder::Moves;

use crate::harness::{Folder, Run};

/// Words of two and three letters. Every set of moves has ladders among them.
const WORDS: [&str; 9] = ["ab", "ac", "bc", "abc", "bac", "bca", "bcc", "acc", "cab"];

/// What each command says about the words, with the letter `c` written as `spelling`.
fn answers(options: &str, spelling: &str) -> String {
    let folder = Folder::with_list(&WORDS.join(" ").replace('c', spelling));
    let [start, end] = ["abc", "bca"].map(|word| word.replace('c', spelling));
    folder.write("pairs.txt", format!("{start} {end}\n"));
    let mut transcript = String::new();
    for command in [
        "solve ENDS",
        "solve ENDS --slack 1",
        "all ENDS",
        "all ENDS --steps 3",
        "hint ENDS",
        "check ENDS",
        "check --each pairs.txt",
        "batch pairs.txt --commonest",
        "from ab",
        "puzzle --letters 3 --steps 1",
        "longest --letters 3",
        "stats --distances",
        "export --as words --letters 3",
    ] {
        let command = command.replace("ENDS", &format!("{start} {end}"));
        let run = folder.run(&format!("{command} --json {options}"));
        assert_ne!(run.status, Some(2), "{command} {options}: {}", run.stderr);
        transcript += &run.stdout.replace(spelling, "c");
    }
    transcript
}

#[test]
fn a_long_letter_answers_as_a_short_one_under_every_set_of_moves() {
    for moves in Moves::sets() {
        let short = answers(&format!("--moves {moves}"), "c");
        assert_eq!(
            answers(&format!("--moves {moves} --digraphs cz"), "cz"),
            short,
            "{moves}"
        );
    }
}

#[test]
fn spaces_between_letters_separate_no_words() {
    let folder = Folder::empty();
    folder.write("list.txt", "K AE T\nK AO T\nB AE T\nB AO T\n");
    folder.write("pairs.txt", "K AE T, B AO T\n");
    let run = |arguments: &[&str]| {
        let mut command = folder.command(arguments[0]);
        command
            .args(&arguments[1..])
            .args(["--dict", "list.txt", "--split", "spaces"]);
        Run::from(command.output().unwrap()).exits(0)
    };
    let solved = run(&["solve", "K AE T", "B AO T", "--avoid", "B AE T, CH AE T"]);
    let solved = solved.prints("k ae t\nk ao t\nb ao t\n(3 words, 2 steps)\n");
    assert_eq!(run(&["check", &solved.stdout, "--json"]).json()["steps"], 2);

    folder.write("ladders.txt", run(&["batch", "pairs.txt"]).stdout);
    let verdict = run(&["check", "--each", "ladders.txt", "--json"]).json();
    assert_eq!(
        json!([verdict["end"], verdict["steps"]]),
        json!(["b ao t", 2])
    );
    let puzzles = run(&[
        "puzzle",
        "--letters",
        "3",
        "--steps",
        "2",
        "--count",
        "2",
        "--json",
    ]);
    assert_eq!(puzzles.rows().len(), 2);
}
