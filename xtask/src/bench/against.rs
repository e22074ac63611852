//! `--against REF`: the working tree and another commit take turns at the same work.
//!
//! Each is a program with its own copy of the graph, so neither can warm a cache for the other.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use word_ladder::WordGraph;
use word_ladder_benches::protocol::{Found, Overtime, Profile, Request};
use word_ladder_benches::{Component, timed};
use xshell::cmd;

use super::contender::{Contender, Seat};
use super::pairs::{Case, Pairs};
use super::race::Race;
use super::session::Session;
use super::subject::Subject;
use super::sweeps::Sweeps;
use super::turns::{MAX_ROUNDS, Rounds};
use crate::program::{Server, compile, compile_contenders, shell};
use crate::results::{Comparison, Estimate, Spread, Unit};

/// A set-up is worth a row of its own if it takes this long.
const NOTABLE_SET_UP_SECONDS: f64 = 0.02;

/// The programs of the working tree, or of a commit.
pub(super) struct Tree {
    name: String,
    command: PathBuf,
    contenders: PathBuf,
    profiles: Vec<Profile>,
}

/// The working tree's build, and then that of `reference`, which is kept for the next run.
pub(super) fn build_both(reference: &str, with_peers: bool) -> Result<[Tree; 2]> {
    let (shell, root) = (shell()?, crate::workspace_root());
    let git = |arguments: &[&str]| cmd!(shell, "git {arguments...}").ignore_stderr();
    let revision = format!("{reference}^{{commit}}");
    let commit = git(&["rev-parse", "--short", "--verify", "--end-of-options"]);
    let commit = (commit.arg(revision).read().ok())
        .with_context(|| format!("{reference:?} is not a commit of this repository"))?;
    let protocol = format!("{commit}:benches/src/protocol.rs");
    ensure!(
        git(&["cat-file", "-e", &protocol]).read().is_ok(),
        "{reference:?} is too old to take turns; run its own benchmark, and `cargo xtask compare`"
    );

    let copy = root.join("target/against").join(&commit);
    if !copy.join("Cargo.toml").exists() {
        let draft = shell.create_dir(copy.with_extension("part"))?;
        // An index of its own leaves the repository's untouched.
        let export = cmd!(
            shell,
            "git --work-tree {draft} read-tree --reset -u {commit}"
        );
        (export.env("GIT_INDEX_FILE", copy.with_extension("index"))).run()?;
        std::fs::rename(draft, &copy)?;
    }
    let ours = Tree::build("the working tree", root, with_peers)?;
    Ok([ours, Tree::build(&commit, &copy, false)?])
}

impl Tree {
    fn build(name: &str, root: &Path, with_peers: bool) -> Result<Self> {
        let contenders = compile_contenders(root, with_peers)?;
        Ok(Self {
            name: name.to_owned(),
            command: compile(root, "word-ladder-cli", None)?,
            profiles: Server::start(&contenders)?.1,
            contenders,
        })
    }

    fn shares_graph(&self, solver: &str) -> bool {
        (self.profiles.iter()).any(|own| own.name == solver && own.shares_graph)
    }

    /// What a whole run of the command printed, and its seconds from start to exit.
    fn run(&self, arguments: &[&str], file: &Path, graph: &WordGraph) -> Result<(Printed, f64)> {
        let (shell, program) = (shell()?, &self.command);
        let command = cmd!(shell, "{program} {arguments...} --json --dict {file}")
            .arg(format!("--threads={}", rayon::current_num_threads()))
            .arg(format!("--moves={}", graph.moves()));
        let (output, seconds) = timed(|| command.output());
        Ok((serde_json::from_slice(&output?.stdout)?, seconds))
    }
}

/// By `solve`, or by `stats`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Printed {
    ladder: Vec<String>,
    words: u64,
    links: u64,
}

/// One piece of work in both trees.
struct Speed {
    /// Ours and theirs.
    seconds: [f64; 2],
    times_faster: Spread,
}

impl From<Rounds> for Speed {
    fn from(rounds: Rounds) -> Self {
        Self {
            seconds: [0, 1].map(|tree| rounds.column(tree).median),
            times_faster: rounds.ratio(1, 0),
        }
    }
}

pub(super) fn run(session: &mut Session, subject: &Subject, trees: &[Tree; 2]) -> Result<()> {
    let (graph, mut terms) = (&subject.graph, session.args.terms(None));
    // Only pairs that both trees reach can be compared, and not every commit knows of overtime.
    terms.overtime = Overtime::default();
    let Some(largest) = Component::largest(graph)? else {
        session.note("--against is skipped: there are no links");
        return Ok(());
    };
    let queries = largest.pairs(terms.pairs, &mut session.rng());
    let pairs = Pairs::new(graph, queries, terms.blocks)?;
    let start = |tree: usize| Seat::served(&trees[tree].contenders, subject);
    let (mut seats, mut speeds) = ([start(0)?, start(1)?], Vec::new());
    let mut add = |work: &str, speed: Speed| speeds.push((work.to_owned(), speed));

    let link = Request::Link(pairs.for_set_up.clone());
    let linking = |_, tree: usize| Ok(seats[tree].ask(&link, Duration::MAX)?.seconds);
    add("linking", Rounds::take(terms, 2, linking)?.into());
    let sweeps = Sweeps::new(graph, &largest, session.rng());
    let sweep = |_, tree: usize| sweeps.seconds(seats[tree].ask(&sweeps.request, Duration::MAX)?);
    add("parallel sweep", Rounds::take(terms, 2, sweep)?.into());

    for candidate in session.candidates.iter().filter(|own| !own.profile().peer) {
        let name = candidate.name();
        session.step(format_args!("against: {name}"));
        let mut field = seats.map(|seat| Contender::new(candidate.profile().clone(), seat));
        Race::new(subject, &pairs, terms).run(&mut field)?;
        if field.iter().all(Contender::finished_every_query) {
            let set_up = Speed::from(Rounds::of(field.each_ref().map(|own| &own.set_ups[..])));
            // A tree that is handed the graph does less in its set-up than one that is not.
            let is_alike = trees[0].shares_graph(name) == trees[1].shares_graph(name);
            if is_alike && set_up.seconds[0].max(set_up.seconds[1]) > NOTABLE_SET_UP_SECONDS {
                add(&format!("{name} set-up"), set_up);
            }
            add(&format!("{name} ladder"), query_speed(&field));
        } else {
            session.note(format_args!(
                "{name} is skipped: in one of the trees it is missing, refused or ran out of time"
            ));
        }
        let [ours, theirs] = field.map(|own| own.seat);
        seats = [ours.or_else(|_| start(0))?, theirs.or_else(|_| start(1))?];
    }
    drop(seats);

    if let Some(file) = subject.list.text_file()? {
        session.step("against: whole runs");
        let cases = Case::solve_all(graph, largest.pairs(MAX_ROUNDS, &mut session.rng()))?;
        let solve = |round: usize, tree: usize| {
            let [start, end] = &cases[round].pair();
            let (printed, seconds) = trees[tree].run(&["solve", start, end], &file, graph)?;
            cases[round].verify(graph, &Found::Ladder(printed.ladder))?;
            Ok(seconds)
        };
        add("word-ladder solve", Rounds::take(terms, 2, solve)?.into());
        let counts = graph.stats()?.total();
        let stats = |_, tree: usize| {
            let (printed, seconds) = trees[tree].run(&["stats"], &file, graph)?;
            let is_right = (printed.words, printed.links) == (counts.words, counts.links);
            ensure!(is_right, "stats miscounts in {}", trees[tree].name);
            Ok(seconds)
        };
        add("word-ladder stats", Rounds::take(terms, 2, stats)?.into());
    }

    let rows = speeds.into_iter().map(|(work, speed)| Comparison {
        section: "against".to_owned(),
        list: subject.list.name().to_owned(),
        work,
        against: trees[1].name.clone(),
        ours_seconds: Some(speed.seconds[0]),
        theirs_seconds: Some(speed.seconds[1]),
        value: speed.times_faster,
        unit: Unit::TimesFaster,
        note: String::new(),
    });
    session.results.comparisons.extend(rows);
    session.save()
}

fn query_speed([ours, theirs]: &[Contender; 2]) -> Speed {
    let Estimate { value, interval } = theirs.samples.relative_to(&ours.samples);
    Speed {
        seconds: [1.0, value].map(|times| times * ours.samples.mean_seconds()),
        times_faster: Spread {
            runs: ours.samples.blocks.len(),
            interval,
            ..Spread::of([value])
        },
    }
}
