//! Limits and bad input: each is an error that names its cause and its mend.

use crate::harness::{Folder, WORDS, every_word, solver_names};

const SEARCHES: [&str; 15] = [
    "solve aaaaaa bbbbbb --slack 1",
    "solve aaaaaa bbbbbb --steps 8",
    "solve aaaaaa bbbbbb --via ababab",
    "all aaaaaa bbbbbb --steps 8",
    "all aaaaaa bbbbbb --dot",
    "from aaaaaa",
    "stats --distances",
    "export --as words",
    "export --as words --distances",
    "solve aaaaaa bbbbbb",
    "all aaaaaa bbbbbb",
    "hint aaaaaa bbbbbb",
    "check aaaaaa bbbbbb",
    "puzzle --letters 6 --steps 6",
    "longest",
];

#[test]
fn a_word_has_from_1_to_255_letters() {
    let folder = Folder::with_list(WORDS);
    let solve = |letters: usize| folder.run(&format!("solve {0} {0}", "é".repeat(letters)));
    solve(255).exits(0);
    solve(256).fails("255");
    solve(0).fails("empty");
    folder.run("longest --letters 256").fails("255");
}

#[test]
fn too_many_links_name_the_option() {
    let folder = Folder::with_list(&every_word("ab", 6));
    for command in ["longest", "stats", "export --as edges"] {
        folder
            .run(&format!("{command} --max-links 191"))
            .fails("--max-links");
    }
    assert_eq!(
        folder.run("stats --json --max-links 192").exits(0).json()["links"],
        192
    );
}

#[test]
fn a_limit_in_a_batch_fails_only_the_pairs_that_meet_it() {
    let folder = Folder::with_list(&format!("{} tea sea set", every_word("ab", 6)));
    let run = folder.feed(
        "batch --json --max-links 10 --solver bfs",
        "aaaaaa bbbbbb\ntea set\n",
    );
    let rows = run.exits(2).says("--max-links").rows();
    assert_eq!(
        (rows[0]["line"].as_u64(), rows[1]["steps"].as_u64()),
        (Some(1), Some(2))
    );
}

#[test]
fn searches_that_need_no_links_answer_past_the_limit_and_are_suggested() {
    let folder = Folder::with_list(&every_word("ab", 6));
    let solve = "solve aaaaaa bbbbbb --max-links 10 --ranked --json";
    for solver in ["buckets", "two-ended", "auto"] {
        let solution = folder
            .run(&format!("{solve} --solver {solver}"))
            .exits(0)
            .json();
        assert!(
            solution["steps"] == 6 && solution["rarest"].is_string(),
            "{solver}"
        );
    }
    for options in ["--slack 0", "--slack 1"] {
        let solution = folder.run(&format!("{solve} {options}")).exits(0).json();
        assert_eq!(solution["steps"], 6);
    }
    let reached = folder.run("from aaaaaa --max-links 10 --json");
    assert_eq!(reached.exits(0).rows().len(), 63);
    folder
        .run(&format!("{solve} --solver bfs"))
        .fails("--solver buckets");
    let with_steps = folder
        .run(&format!("{solve} --steps 8"))
        .fails("--max-links");
    assert!(!with_steps.stderr.contains("buckets"));
}

#[test]
fn the_link_limit_is_for_each_length_that_a_batch_needs() {
    // These lengths have 32, 80 and 192 links.
    let folder = Folder::with_list(&[4, 5, 6].map(|n| every_word("ab", n)).join(" "));
    folder.write("pairs.txt", "aaaa bbbb\naaaaa bbbbb\n".repeat(500));
    for method in ["--solver auto", "--solver hub-labels", "--commonest"] {
        let run = folder.run(&format!("batch pairs.txt --json --max-links 80 {method}"));
        let rows = run.exits(0).rows();
        assert_eq!(
            (&rows[998]["steps"], &rows[999]["steps"]),
            (&4.into(), &5.into())
        );
    }
}

#[test]
fn drawing_stops_at_the_time_limit() {
    // Adjacent ends need no search.
    let run = Folder::with_list(WORDS).run("all cold cord --dot --timeout 0");
    run.exits(2).says("--timeout");
}

#[test]
fn a_timeout_names_the_option() {
    let folder = Folder::with_list(&every_word("ab", 6));
    for command in SEARCHES {
        folder
            .run(&format!("{command} --timeout 0"))
            .fails("--timeout");
    }
    for solver in solver_names() {
        let solve = format!("solve aaaaaa bbbbbb --solver {solver} --timeout");
        folder.run(&format!("{solve} 0")).fails("--timeout");
        folder.run(&format!("{solve} 1e6")).exits(0);
    }
    folder.run("longest --timeout 0").fails("between");
    let run = folder.feed(
        "batch --json --solver bfs --timeout 0",
        "aaaaaa bbbbbb\naaaaaa aaaaab\n",
    );
    assert_eq!(run.exits(2).says("--timeout").rows()[1]["steps"], 1);
}

#[test]
fn a_timeout_ends_an_endless_listing_with_whole_json() {
    // Each pair of letters can change in either order, which makes 2^50 ladders.
    let word =
        |done: usize, next: &str| format!("{}{next}{}", "bb".repeat(done), "aa".repeat(49 - done));
    let words: Vec<String> = (0..50)
        .flat_map(|done| ["ab", "ba", "bb"].map(|next| word(done, next)))
        .collect();
    let folder = Folder::with_list(&words.join(" "));
    let all = format!("all {} {} --json", word(0, "aa"), word(49, "bb"));
    assert_eq!(
        folder.run(&all).exits(0).json()["count"],
        (1_u64 << 50).to_string()
    );
    // Adjacent ends need no search, so only the listing can run out of time.
    let adjacent = format!("all {} {} --json --timeout 0", word(0, "aa"), word(0, "ab"));
    assert_eq!(
        folder
            .run(&adjacent)
            .exits(2)
            .says("stopped listing")
            .json()["count"],
        "1"
    );
    folder
        .run(&format!("{all} --limit all --timeout 0.05"))
        .exits(2)
        .says("--timeout");
}

#[test]
fn hub_labels_past_their_budget_name_the_option() {
    let folder = Folder::with_list(&every_word("ab", 6));
    let solve = "solve aaaaaa bbbbbb --solver hub-labels --label-budget";
    folder.run(&format!("{solve} 0")).fails("--label-budget");
    folder.run(&format!("{solve} 1")).exits(0);
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_is_an_error_unless_the_solver_can_do_without() {
    // One letter each, so that all are neighbours: 1.6 GB of links.
    let words = String::from_iter(('一'..).take(20_000).flat_map(|letter| [letter, ' ']));
    let folder = Folder::with_list(&words);
    let within_1_gb = |arguments| {
        let command = folder.command(arguments);
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", r#"ulimit -v 1000000 && exec "$@""#, "sh"]);
        limited.arg(command.get_program()).args(command.get_args());
        limited.current_dir(command.get_current_dir().unwrap());
        crate::harness::Run::from(limited.output().unwrap())
    };
    within_1_gb("stats --threads 2").fails("memory");
    // Under these moves, a word of two letters is a step from each of its letters.
    within_1_gb("solve 一一 丁丁 --moves edit --solver auto --threads 2").exits(0);
}

#[test]
fn senseless_numbers_are_refused() {
    let folder = Folder::with_list(WORDS);
    for (option, value) in [
        ("--threads", "0"),
        ("--threads", "99999"),
        ("--timeout", "-1"),
        ("--timeout", "nan"),
        ("--timeout", "1e300"),
    ] {
        folder.run(&format!("stats {option} {value}")).fails(option);
    }
    folder.run("puzzle --letters 4 --steps 0").fails("--steps");
    folder
        .run(&format!("puzzle --letters 4 --steps {}", usize::MAX))
        .exits(1);
}

#[test]
fn a_missing_file_or_a_folder_is_named() {
    let folder = Folder::empty();
    for command in ["stats --dict", "stats --exclude", "batch"] {
        folder
            .run(&format!("{command} absent.txt"))
            .fails("absent.txt");
        folder.run(&format!("{command} .")).fails("folder");
    }
}
