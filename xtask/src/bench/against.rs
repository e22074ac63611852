//! `--against REF`: the working tree and another commit take turns at the same work.
//!
//! Each is a process with its own copy of the graph, so neither can warm a cache for the other.

pub(super) mod builds;
mod worker;

use std::fs;

use anyhow::{Context, Result, ensure};
use word_ladder::{Ladder, SolverEntry};

use super::budget::Budget;
use super::command::CommandLine;
use super::comparison::{Ratio, Setting};
use super::pairs::Case;
use super::sweeps::solved_starts;
use super::timing::Rounds;
use builds::Build;
use worker::{Declined, Worker};

/// A set-up is worth a row of its own if it takes this long.
const NOTABLE_SET_UP_SECONDS: f64 = 0.05;

pub(super) fn run(
    setting: &Setting,
    builds: &[Build; 2],
    entries: &[SolverEntry],
) -> Result<Vec<Ratio>> {
    let (list, graph) = (setting.subject.list, &setting.subject.graph);
    if !setting.subject.has_plain_rules() {
        return setting.skip("--against knows only change and edit moves, on single characters");
    }
    let words = list.scratch_file("words")?;
    fs::write(
        &words,
        String::from_iter(graph.dictionary().words().map(|word| word + "\n")),
    )?;
    let start = |build| Worker::start(build, &words, graph.moves());
    let mut trees = Trees {
        setting,
        workers: [start(&builds[0])?, start(&builds[1])?],
        reference: &builds[1].name,
        ratios: Vec::new(),
    };
    trees.graph_build()?;
    trees.sweep()?;
    let cases = setting.cases()?;
    for name in entries.iter().map(SolverEntry::name) {
        setting.session.step(format_args!("against: {name}"));
        match trees.solver(name, &cases) {
            Err(error) if error.is::<Declined>() => {
                setting
                    .session
                    .note(format_args!("{name} is skipped: {error}"));
            }
            done => done.with_context(|| format!("solver {name}"))?,
        }
    }
    trees.whole_runs(builds)?;
    Ok(trees.ratios)
}

/// The working tree and the other commit, in that order, on one list.
struct Trees<'a> {
    setting: &'a Setting<'a>,
    workers: [Worker<'a>; 2],
    reference: &'a str,
    ratios: Vec<Ratio>,
}

impl Trees<'_> {
    fn record(&mut self, work: &str, rounds: &Rounds) {
        self.ratios
            .push(Ratio::speed(work, self.reference, rounds, 0, 1));
    }

    fn graph_build(&mut self) -> Result<()> {
        let links = self.setting.subject.graph.stats()?.total().links;
        let rounds = Rounds::in_turns(self.setting.budget, 2, |_, tree| {
            let (seconds, counted) = self.workers[tree].ask(&["build"])?;
            ensure!(counted == [links.to_string()], "the two graphs differ");
            Ok(seconds)
        })?;
        self.record("graph build", &rounds);
        Ok(())
    }

    fn sweep(&mut self) -> Result<()> {
        let Setting {
            subject, largest, ..
        } = self.setting;
        let starts = solved_starts(&subject.graph, largest, &mut self.setting.session.rng());
        let (words, sums): (Vec<String>, Vec<String>) = (starts.iter())
            .map(|(start, distances)| {
                let sum: u64 = distances.iter().map(|&steps| u64::from(steps)).sum();
                (largest.layer.word(*start), sum.to_string())
            })
            .unzip();
        let request = Vec::from_iter(
            ["sweep"]
                .into_iter()
                .chain(words.iter().map(String::as_str)),
        );
        let rounds = Rounds::in_turns(self.setting.budget, 2, |_, tree| {
            let (seconds, found) = self.workers[tree].ask(&request)?;
            ensure!(found == sums, "parallel and bfs disagree on the distances");
            Ok(seconds / words.len() as f64)
        })?;
        self.record("parallel sweep", &rounds);
        Ok(())
    }

    fn solver(&mut self, name: &str, cases: &[Case]) -> Result<()> {
        let budget = self.setting.session.budget;
        let allowed = (budget.index * 2).as_secs().to_string();
        let request = with_pairs(&["prepare", name, &allowed], cases);
        // The other commit goes first, since it may lack the solver.
        let set_ups = Rounds::in_turns(budget, 2, |_, turn| {
            Ok(self.workers[1 - turn].ask(&request)?.0)
        })?;
        if set_ups.column(0).median > NOTABLE_SET_UP_SECONDS {
            let ratio = Ratio::speed(&format!("{name} set-up"), self.reference, &set_ups, 1, 0);
            self.ratios.push(ratio);
        }

        // Doubling finds how many pairs fill a turn, and gives both solvers their scratch space.
        let mut size = 1;
        while size < cases.len() / 4 {
            let slower = self.solve(0, &cases[..size], budget)?.max(self.solve(
                1,
                &cases[..size],
                budget,
            )?);
            if slower * size as f64 > budget.turn.as_secs_f64() / 2.0 {
                break;
            }
            size *= 2;
        }
        let blocks = Vec::from_iter(cases.chunks(size));
        let rounds = Rounds::in_turns(self.setting.budget, 2, |round, tree| {
            self.solve(tree, blocks[(round + 1) % blocks.len()], budget)
        })?;
        self.record(&format!("{name} ladder"), &rounds);
        Ok(())
    }

    /// Seconds per ladder.
    fn solve(&mut self, tree: usize, cases: &[Case], budget: Budget) -> Result<f64> {
        let allowed = budget.query.as_secs_f64().to_string();
        let (seconds, ladders) =
            self.workers[tree].ask(&with_pairs(&["solve", &allowed], cases))?;
        ensure!(ladders.len() == cases.len(), "ladders are missing");
        for (case, words) in cases.iter().zip(ladders) {
            let ladder = Ladder::from_words(words.split_terminator(' '));
            case.verify(&self.setting.subject.graph, ladder.as_ref())?;
        }
        Ok(seconds / cases.len() as f64)
    }

    fn whole_runs(&mut self, builds: &[Build; 2]) -> Result<()> {
        let setting = self.setting;
        let file = setting.subject.list.text_file()?;
        if file.is_none() && !setting.subject.list.is_built_in() {
            return Ok(());
        }
        setting.session.step("against: whole runs");
        let commands = (builds.each_ref())
            .map(|build| CommandLine::new(&build.command, file.as_deref(), setting));
        let cases = setting.case_for_each_round()?;
        let index = setting.subject.list.scratch_file("index")?;
        let indexed = commands[0].save_index(&index, &[], setting)?;
        let solvers = [&commands[0], &commands[1], &indexed];
        let solve = |round: usize, turn: usize| solvers[turn].solve(&cases[round], &[]);
        let solves = Rounds::in_turns(setting.budget, solvers.len(), solve)?;
        self.record("word-ladder solve", &solves);
        let from_text = format!("{} reading the text", self.reference);
        let work = "word-ladder solve from a saved index";
        self.ratios
            .push(Ratio::speed(work, &from_text, &solves, 2, 1));
        let stats = |_, tree: usize| commands[tree].stats();
        self.record(
            "word-ladder stats",
            &Rounds::in_turns(setting.budget, 2, stats)?,
        );
        Ok(())
    }
}

fn with_pairs<'a>(request: &[&'a str], cases: &'a [Case]) -> Vec<&'a str> {
    let ends = cases
        .iter()
        .flat_map(|case| [case.query.start(), case.query.end()]);
    request.iter().copied().chain(ends).collect()
}
