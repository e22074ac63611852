//! Whole runs of the `word-ladder` command, from start to exit.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use word_ladder::{Ladder, Moves, Query};

use super::{Arena, Ratio};
use crate::bench::pairs::Case;
use crate::bench::peak_memory;
use crate::bench::timing::{Rounds, timed_process};
use crate::results::{Spread, Unit};

#[derive(Deserialize)]
struct Solved {
    ladder: Vec<String>,
}

#[derive(Deserialize)]
struct Counted {
    words: u64,
    links: u64,
}

pub(super) fn whole_runs(arena: &Arena) -> Result<Vec<Ratio>> {
    let (list, graph) = (arena.subject.list, &arena.subject.graph);
    let Some(file) = list.plain_file().filter(|_| list.moves() == Moves::Change) else {
        return arena.skip("whole runs need a standard list in a file, under change moves");
    };
    let program = compile_command()?;
    let threads = rayon::current_num_threads().to_string();
    let word_ladder = |arguments: &[&str]| {
        let mut command = Command::new(&program);
        command
            .args(arguments)
            .args(["--json", "--threads", &threads, "--dict"])
            .arg(file);
        command
    };
    let verify = |query: Query, ladder: Vec<String>| {
        Case::solve_all(graph, vec![query])?[0].verify(graph, Ladder::from_words(ladder).as_ref())
    };
    let (budget, mut rng) = (arena.session.budget, arena.session.rng());

    let solves = Rounds::run(budget, |_| {
        let query = arena.largest.pairs(1, &mut rng).remove(0);
        let (output, ours) =
            timed_process(&mut word_ladder(&["solve", query.start(), query.end()]))?;
        verify(query, serde_json::from_str::<Solved>(&output)?.ladder)?;
        Ok([ours, timed_process(&mut sort(file, &threads))?.1])
    })?;

    let counts = graph.stats()?.total();
    let mut steps = 0;
    let surveys = Rounds::run(budget, |_| {
        let (output, longest) = timed_process(&mut word_ladder(&["longest"]))?;
        let Solved { ladder } = serde_json::from_str(&output)?;
        let (start, end) = ladder
            .first()
            .zip(ladder.last())
            .context("longest gives no ladder")?;
        steps = ladder.len() - 1;
        verify(Query::new(start, end), ladder)?;

        let (output, stats) = timed_process(&mut word_ladder(&["stats"]))?;
        let Counted { words, links } = serde_json::from_str(&output)?;
        ensure!(
            (words, links) == (counts.words, counts.links),
            "stats miscounts: {words} words and {links} links"
        );
        Ok([longest, stats])
    })?;
    let peaks = (0..budget.min_rounds).map(|_| peak_memory::of(&word_ladder(&["stats"])));
    let peak = Spread::of(peaks.collect::<Result<Vec<f64>>>()?);

    Ok(vec![
        Ratio::speed("word-ladder solve", "LC_ALL=C sort -u", &solves, 0, 1)
            .target(arena.target(&[("polish", 3.0)])),
        Ratio::cost("word-ladder longest", "word-ladder stats", &surveys, 0, 1)
            .target(arena.target(&[("polish", 2.0)]))
            .note(format!("finds {steps} steps")),
        Ratio::new(
            "peak resident size of word-ladder stats",
            "",
            peak,
            Unit::Bytes,
        )
        .target(arena.target(&[("polish", 300e6)])),
    ])
}

fn sort(file: &Path, threads: &str) -> Command {
    let mut command = Command::new("sort");
    command.arg("-u").arg(file).stdout(Stdio::null());
    // GNU sort takes its number of threads from this; other sorts ignore it.
    command.env("LC_ALL", "C").env("OMP_NUM_THREADS", threads);
    command
}

/// Builds the command as `cargo install` would, and finds the executable.
pub(crate) fn compile_command() -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Artifact {
        executable: PathBuf,
    }
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([
        "build",
        "--release",
        "--package=word-ladder-cli",
        "--message-format=json-render-diagnostics",
    ]);
    let (messages, _) = timed_process(cargo.current_dir(crate::workspace_root()))?;
    let artifact = messages
        .lines()
        .find_map(|line| serde_json::from_str::<Artifact>(line).ok());
    Ok(artifact.context("cargo built no executable")?.executable)
}
