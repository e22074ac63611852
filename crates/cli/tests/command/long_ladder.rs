//! A ladder of 100,000 steps, through every command that can meet it.

use std::sync::LazyLock;

use serde_json::json;

use crate::harness::Folder;

const STEPS: usize = 100_000;

/// A path with no shortcut. The last two letters walk up and down a staircase, and at each end of
/// it the first two climb two stairs of their own, which keeps one walk away from the next.
static PATH: LazyLock<Vec<String>> = LazyLock::new(|| {
    const STAIRS: usize = 448;
    let letter = |n: usize| char::from_u32(0x4e00 + n as u32).unwrap();
    let stair = |n: usize| String::from_iter([letter(n / 2), letter(n.div_ceil(2))]);
    let walk = |number: usize| {
        let inner = move |n: usize| {
            if number.is_multiple_of(2) {
                n
            } else {
                STAIRS - 1 - n
            }
        };
        let along = (0..STAIRS).map(move |n| stair(2 * number) + &stair(inner(n)));
        along.chain([stair(2 * number + 1) + &stair(inner(STAIRS - 1))])
    };
    (0..).flat_map(walk).take(STEPS + 1).collect()
});

fn folder_and_ends() -> (Folder, String) {
    (
        Folder::with_list(&PATH.join(" ")),
        format!("{} {}", PATH[0], PATH[STEPS]),
    )
}

#[test]
fn is_found_by_every_graph_solver() {
    let (folder, ends) = folder_and_ends();
    // The two solvers on spellings would try 90 million candidates each.
    for entry in word_ladder::solvers()
        .iter()
        .filter(|entry| entry.uses_graph())
    {
        let run = folder.run(&format!("solve {ends} --json --solver {}", entry.name()));
        assert!(
            run.exits(0).json()["ladder"] == json!(*PATH),
            "{}",
            entry.name()
        );
    }
}

#[test]
fn is_solved_listed_drawn_and_hinted() {
    let (folder, ends) = folder_and_ends();
    let run = |command: &str| folder.run(&command.replace("ENDS", &ends)).exits(0);
    assert!(run("solve ENDS").stdout == PATH.join("\n") + "\n(100001 words, 100000 steps)\n");
    assert!(run("all ENDS --json").json()["ladders"] == json!([*PATH]));
    assert!(run("all ENDS --dot").stdout.lines().count() > STEPS);
    assert_eq!(
        run("hint ENDS --json").json(),
        json!({"steps": STEPS, "next": [PATH[1]]})
    );
}

#[test]
fn is_answered_in_a_batch_among_short_ones() {
    let (folder, ends) = folder_and_ends();
    let pairs = format!("{ends}\n{} {}\n", PATH[0], PATH[2]).repeat(10);
    let rows = folder
        .feed("batch --json --threads 2", pairs)
        .exits(0)
        .rows();
    let steps: Vec<_> = rows.iter().map(|row| &row["steps"]).collect();
    assert_eq!(json!(steps), json!([STEPS, 2].repeat(10)));
}

#[test]
fn is_judged_valid_and_at_par() {
    let (folder, _) = folder_and_ends();
    let verdict = folder
        .feed("check - --json", PATH.join("\n"))
        .exits(0)
        .json();
    assert_eq!(
        (&verdict["steps"], &verdict["par"]),
        (&json!(STEPS), &json!(STEPS))
    );
}

#[test]
fn is_the_longest_and_the_only_such_puzzle() {
    let (folder, _) = folder_and_ends();
    assert_eq!(folder.run("longest --json").exits(0).json()["steps"], STEPS);
    let puzzles = folder.run(&format!(
        "puzzle --letters 4 --steps {STEPS} --count 2 --json"
    ));
    assert_eq!(puzzles.exits(1).json()["steps"], STEPS);
}

#[test]
fn is_counted_and_exported() {
    let (folder, _) = folder_and_ends();
    assert_eq!(folder.run("stats --json").exits(0).json()["links"], STEPS);
    assert_eq!(
        folder
            .run("export --as edges")
            .exits(0)
            .stdout
            .lines()
            .count(),
        STEPS
    );
}
