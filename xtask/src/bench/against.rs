//! `--against REF`: the working tree and another commit take turns at the same work.
//!
//! Each is a program with its own copy of the graph, so neither can warm a cache for the other.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use word_ladder_benches::protocol::{Found, Request};

use super::command::CommandLine;
use super::comparison::{Setting, figure, query_speed, speed};
use super::contender::{Candidate, Contender, Seat};
use super::program::{compile_command, compile_contenders, timed_process};
use super::sweeps::solved_starts;
use super::turns::{MAX_ROUNDS, Rounds};
use crate::results::{Comparison, Spread, Unit};

/// A set-up is worth a row of its own if it takes this long.
const NOTABLE_SET_UP_SECONDS: f64 = 0.02;

/// The programs of one tree.
pub(super) struct Build {
    name: String,
    command: PathBuf,
    contenders: PathBuf,
}

/// The working tree's build, and then that of `reference`, which is kept for the next run.
pub(super) fn build_both(reference: &str, with_peers: bool) -> Result<[Build; 2]> {
    let root = crate::workspace_root();
    let revision = format!("{reference}^{{commit}}");
    let lookup = ["rev-parse", "--verify", "--short", "--end-of-options"];
    let (commit, _) = timed_process(git().args(lookup).arg(revision))
        .with_context(|| format!("{reference:?} is not a commit of this repository"))?;
    let commit = commit.trim();
    let protocol = format!("{commit}:benches/src/protocol.rs");
    ensure!(
        timed_process(git().args(["cat-file", "-e", &protocol])).is_ok(),
        "{reference:?} is too old to take turns; run its own benchmark, and `cargo xtask compare`"
    );

    let tree = root.join("target/against").join(commit);
    if !tree.join("Cargo.toml").exists() {
        export(commit, &tree)?;
    }
    let build = |name: &str, tree: &Path, with_peers| -> Result<Build> {
        Ok(Build {
            name: name.to_owned(),
            command: compile_command(tree)?,
            contenders: compile_contenders(tree, with_peers)?,
        })
    };
    Ok([
        build("the working tree", root, with_peers)?,
        build(commit, &tree, false)?,
    ])
}

fn git() -> Command {
    let mut git = Command::new("git");
    git.current_dir(crate::workspace_root());
    git
}

/// Writes a commit's files, through an index of its own so that the repository's is untouched.
fn export(commit: &str, tree: &Path) -> Result<()> {
    let (draft, index) = (tree.with_extension("part"), tree.with_extension("index"));
    fs::create_dir_all(&draft)?;
    let mut git = git();
    git.env("GIT_INDEX_FILE", index)
        .arg("--work-tree")
        .arg(&draft);
    timed_process(git.args(["read-tree", "--reset", "-u", commit]))?;
    Ok(fs::rename(draft, tree)?)
}

pub(super) fn run(
    setting: &Setting,
    builds: &[Build; 2],
    candidates: &[Candidate],
) -> Result<Vec<Comparison>> {
    let (subject, reference) = (setting.subject, &*builds[1].name);
    let start = |tree: usize| Seat::served(&builds[tree].contenders, subject);
    let (mut seats, pairs) = ([start(0)?, start(1)?], setting.pairs()?);

    let link = Request::Link(pairs.all());
    let links = Rounds::take(setting.budget, 2, |_, tree| {
        Ok(seats[tree].ask(&link, Duration::MAX)?.seconds)
    })?;
    let mut rows = vec![
        speed("linking", reference, &links, [0, 1]),
        speed(
            "parallel sweep",
            reference,
            &sweeps(setting, &mut seats)?,
            [0, 1],
        ),
    ];

    for candidate in candidates.iter().filter(|own| !own.profile().peer) {
        let name = candidate.name();
        setting.session.step(format_args!("against: {name}"));
        let mut field = seats.map(|seat| Contender::new(candidate.profile().clone(), seat));
        setting.session.race(subject, &pairs).run(&mut field)?;
        match query_speed(&format!("{name} ladder"), reference, &field) {
            Some(row) => rows.extend(
                set_up_speed(name, reference, &field)
                    .into_iter()
                    .chain([row]),
            ),
            None => setting.session.note(format_args!(
                "{name} is skipped: in one of the trees it is missing, refused or ran out of time"
            )),
        }
        let [ours, theirs] = field.map(|own| own.seat);
        seats = [ours.or_else(|_| start(0))?, theirs.or_else(|_| start(1))?];
    }
    drop(seats);

    if let Some(file) = subject.list.text_file()? {
        setting.session.step("against: whole runs");
        let commands =
            (builds.each_ref()).map(|own| CommandLine::new(&own.command, &file, setting));
        let cases = setting.cases(MAX_ROUNDS)?;
        let solve = |round: usize, tree: usize| commands[tree].solve(&cases[round], &[]);
        let solves = Rounds::take(setting.budget, 2, solve)?;
        let stats = Rounds::take(setting.budget, 2, |_, tree| commands[tree].stats())?;
        rows.push(speed("word-ladder solve", reference, &solves, [0, 1]));
        rows.push(speed("word-ladder stats", reference, &stats, [0, 1]));
    }
    Ok(rows)
}

fn set_up_speed(name: &str, reference: &str, field: &[Contender; 2]) -> Option<Comparison> {
    let [ours, theirs] = field.each_ref().map(|own| own.set_ups.iter().copied());
    let ratios = ours.clone().zip(theirs.clone()).map(|(a, b)| b / a);
    let [ours, theirs] = [ours, theirs].map(|seconds| Spread::of(seconds).median);
    let work = format!("{name} set-up");
    (ours.max(theirs) > NOTABLE_SET_UP_SECONDS).then(|| Comparison {
        ours_seconds: Some(ours),
        theirs_seconds: Some(theirs),
        ..figure(&work, reference, Spread::of(ratios), Unit::TimesFaster)
    })
}

fn sweeps(setting: &Setting, seats: &mut [Seat; 2]) -> Result<Rounds> {
    let starts = solved_starts(setting);
    let words = starts.iter().map(|&(id, _)| setting.largest.layer.word(id));
    let request = Request::Sweep(words.collect());
    Rounds::take(setting.budget, 2, |_, tree| {
        let answers = seats[tree].ask(&request, Duration::MAX)?.answers;
        for (answer, (_, distances)) in answers.iter().zip(&starts) {
            let sum: u64 = distances.iter().copied().map(u64::from).sum();
            let agrees = matches!(answer.found, Found::Length(found) if found == sum);
            ensure!(agrees, "parallel and bfs disagree on the distances");
        }
        Ok(answers.iter().map(|answer| answer.seconds).sum::<f64>() / starts.len() as f64)
    })
}
