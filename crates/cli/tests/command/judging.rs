//! `check`: the forms that a ladder may take, a game's rules, and `--each`.

use serde_json::json;

use crate::batch::converse;
use crate::harness::{Folder, Run, WORDS};

fn utf16(text: &str) -> Vec<u8> {
    let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}

#[test]
fn any_separator_divides_a_ladder() {
    let folder = Folder::with_list(WORDS);
    for ladder in [
        "cold,cord,card",
        "cold; cord; card",
        "cold -> cord -> card",
        "cold→cord->card",
        "\"cold\",\"cord\",\"card\"",
        "[\"cold\",\"cord\",\"card\"]",
        "cold cord card (3 words, 2 steps)",
    ] {
        for run in [
            folder.run(&format!("check {ladder} --json")),
            folder.feed("check - --json", ladder),
            folder.feed("check - --json", utf16(ladder)),
            folder.feed("check --each - --json", ladder),
            folder.feed("check --each - --json", utf16(ladder)),
        ] {
            assert_eq!(run.exits(0).json()["steps"], 2, "{ladder}");
        }
    }
    folder.run("check cold,zzzz,warm").exits(1);
}

#[test]
fn a_listed_word_stays_whole_though_it_holds_a_separator() {
    let folder = Folder::with_list("a>b a→b a→c");
    let run = folder.run("check a>b a→b a→c --any-symbols --json");
    assert_eq!(run.exits(0).json()["steps"], 2);
}

#[test]
fn what_solve_prints_is_read_back() {
    let folder = Folder::with_list(WORDS);
    let text = folder.run("solve cold warp").stdout;
    folder.feed("check -", &text).exits(1).says("--end");
    let json = folder.run("solve cold warp --json").stdout;
    for named in [
        folder.feed("check - --end warp", &text),
        folder.feed("check -", &json),
    ] {
        (named.exits(0)).prints("valid (5 words, 4 steps)\npar is 4 steps\n");
    }
}

#[test]
fn a_record_names_its_own_ends_unless_an_option_does() {
    let folder = Folder::with_list(WORDS);
    for (ends, option, fault, par) in [
        (r#""start":"cold","end":"warm""#, "", json!(3), 4),
        (r#""start":"cold","end":"card""#, "", json!(null), 2),
        (r#""start":"word""#, "", json!(1), 2),
        (r#""start":null,"end":"ward""#, "", json!(3), 3),
        (r#""end":"card""#, " --end warm", json!(3), 4),
        (r#""start":"ox""#, " --start cold", json!(null), 2),
    ] {
        let record = format!(r#"{{{ends},"ladder":["cold","cord","card"]}}"#);
        for check in ["check -", "check --each -"] {
            let verdict = folder
                .feed(&format!("{check}{option} --json"), &record)
                .json();
            let found = json!([verdict["fault"]["position"], verdict["par"]]);
            assert_eq!(found, json!([fault, par]), "{check}{option} on {record}");
        }
    }
    let bad_end = r#"{"end":["warm"],"ladder":["cold"]}"#;
    folder.feed("check -", bad_end).fails("a word as any");
    let cut_short = r#"{"end":"warm","ladder":["cold""#;
    folder.feed("check -", cut_short).fails("one JSON object");
}

#[test]
fn one_line_s_ends_do_not_outlast_it() {
    let lines = "{\"end\":\"warm\",\"ladder\":[\"cold\",\"cord\"]}\ncold cord\n";
    let rows = Folder::with_list(WORDS)
        .feed("check --each - --json", lines)
        .rows();
    assert_eq!([&rows[0]["valid"], &rows[1]["valid"]], [false, true]);
}

#[test]
fn named_ends_and_repeats_are_judged() {
    let folder = Folder::with_list(WORDS);
    for (arguments, position, par) in [
        ("cord card --start cold", 1, 2),
        ("cold cord card --end warm", 3, 4),
        ("cold cord cold wold --no-repeats", 3, 1),
        ("ox --start cold --end warm", 1, 4),
    ] {
        let verdict = folder
            .run(&format!("check {arguments} --json"))
            .exits(1)
            .json();
        let found = json!([verdict["fault"]["position"], verdict["par"]]);
        assert_eq!(found, json!([position, par]), "{arguments}");
    }
}

#[test]
fn a_lone_word_is_valid_only_if_listed_or_the_end() {
    let folder = Folder::with_list(WORDS);
    assert_eq!(
        folder.run("check zzzz --json").exits(1).json()["fault"]["position"],
        1
    );
    folder.run("check zzzz --end zzzz").exits(0);
    folder.run("check cold").exits(0);
}

#[test]
fn each_line_gets_a_verdict_as_it_arrives() {
    let folder = Folder::with_list(WORDS);
    let verdicts = |[first, second]: [u32; 2]| {
        format!(
            "line {first}: valid (2 words, 1 step); par is 1 step\nline {second}: invalid: word 2, \
             \"warm\", is not one move from the word before; par is 4 steps\n"
        )
    };
    let answers = converse(&folder, "check --each -", "cold cord\ncold warm\n");
    assert_eq!(answers, verdicts([1, 2]));
    for end in ["\n", "\r\n", "\r"] {
        let lines = ["# answers", "cold cord", "", ",,", "cold warm"].join(end);
        folder
            .feed("check --each -", lines)
            .exits(1)
            .prints(&verdicts([2, 5]));
    }
}

#[test]
fn a_line_that_cannot_be_judged_is_an_error_in_its_place() {
    let run = Folder::with_list(WORDS).feed("check --each - --json", b"\r\nc\xf6ld\n->\ncold cord");
    let rows = run.exits(2).says("2 lines").rows();
    assert_eq!(
        json!([
            rows[0]["line"],
            rows[1]["line"],
            rows[2]["line"],
            rows[2]["valid"]
        ]),
        json!([2, 3, 4, true])
    );
}

#[test]
fn a_closed_pipe_changes_no_verdict() {
    let folder = Folder::with_list(WORDS);
    let valid = "cold cord\n".repeat(20_000);
    folder.write("valid.txt", &valid);
    folder.write("last-invalid.txt", valid + "cold warm\n");
    for (arguments, status) in [
        ("check cold cord", 0),
        ("check cold warm", 1),
        ("check --each valid.txt", 0),
        ("check --each last-invalid.txt", 1),
        ("solve cold quiz", 1),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let run = Run::from(folder.command(arguments).stdout(closed).output().unwrap());
        assert_eq!(
            (run.status, &*run.stderr),
            (Some(status), ""),
            "{arguments}"
        );
    }
}
