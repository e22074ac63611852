//! Whole runs of the `word-ladder` command, against `sort` and against each other.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use word_ladder_benches::Entry;
use word_ladder_index::Index;

use super::{Setting, figure, query_speed, speed};
use crate::bench::command::CommandLine;
use crate::bench::contender::Contender;
use crate::bench::peak_memory;
use crate::bench::program::timed_process;
use crate::bench::turns::{MAX_ROUNDS, Rounds};
use crate::results::{Comparison, Spread, Unit};

const NEEDS_A_FILE: &str = "whole runs need a generated list, or a standard one in a file";

pub(crate) fn whole_runs(setting: &Setting, program: &Path) -> Result<Vec<Comparison>> {
    let (list, budget) = (setting.subject.list, setting.budget);
    let Some(file) = list.text_file()? else {
        return setting.skip(NEEDS_A_FILE);
    };
    let from_text = CommandLine::new(program, &file, setting);
    // Where lengths mix, the largest component of a big list is too large to label.
    let with_labels = setting.subject.graph.moves().keeps_length();
    let index = list.scratch_file("index")?;
    let options: &[&str] = if with_labels { &["--labels"] } else { &[] };
    let from_index = from_text.save_index(&index, options, setting)?;

    let cases = setting.cases(MAX_ROUNDS)?;
    let (text, sorting, indexed, labelled) = (0, 1, 2, 3);
    let contenders = labelled + usize::from(with_labels);
    let solves = Rounds::take(budget, contenders, |round, contender| match contender {
        0 => from_text.solve(&cases[round], &[]),
        1 => Ok(timed_process(&mut sort(&file))?.1),
        2 => from_index.solve(&cases[round], &[]),
        _ => from_index.solve(&cases[round], &["--solver=hub-labels"]),
    })?;
    let surveys = Rounds::take(budget, 2, |_, contender| match contender {
        0 => from_text.longest(),
        _ => from_text.stats(),
    })?;
    let peak = peak_memory::of(&from_text.command(&["stats"]))?;

    let work = "word-ladder solve from a saved index";
    let mut rows = vec![
        speed(
            "word-ladder solve",
            "LC_ALL=C sort -u",
            &solves,
            [text, sorting],
        ),
        speed("word-ladder longest", "word-ladder stats", &surveys, [0, 1]),
        size("peak resident size of word-ladder stats", peak),
        Comparison {
            note: options.concat(),
            ..size("size of the saved index", index.metadata()?.len() as f64)
        },
        speed(work, "reading the text", &solves, [indexed, text]),
    ];
    rows.extend(on_an_index(setting, &index)?);
    rows.extend(with_labels.then(|| {
        let work = "word-ladder solve from saved labels";
        figure(work, "", solves.column(labelled), Unit::Seconds)
    }));
    Ok(rows)
}

/// `bidirectional` on an opened index of the list, against the same on the graph built in memory.
fn on_an_index(setting: &Setting, index: &Path) -> Result<Option<Comparison>> {
    let solver = word_ladder::find_solver("bidirectional").context("no such solver")?;
    let graphs = [&Index::open(index)?.graph()?, &setting.subject.graph];
    let mut field = graphs.map(|graph| Contender::here(&Entry::from(*solver), graph));
    let pairs = setting.pairs()?;
    (setting.session.race(setting.subject, &pairs)).run(&mut field)?;
    let work = "bidirectional ladder on a saved index";
    Ok(query_speed(work, "a graph built in memory", &field))
}

/// One ladder from solvers that need no links, against one from a solver that links the list.
pub(crate) fn first_ladder(setting: &Setting, program: &Path) -> Result<Vec<Comparison>> {
    const SOLVERS: [&str; 3] = ["bidirectional", "buckets", "auto"];
    let Some(file) = setting.subject.list.text_file()? else {
        return setting.skip(NEEDS_A_FILE);
    };
    let word_ladder = CommandLine::new(program, &file, setting);
    let cases = setting.cases(MAX_ROUNDS)?;
    let times = Rounds::take(setting.budget, SOLVERS.len(), |round, solver| {
        word_ladder.solve(&cases[round], &["--solver", SOLVERS[solver]])
    })?;
    let ([start, end], mut rows) = (cases[0].pair(), Vec::new());
    for (place, solver) in SOLVERS.into_iter().enumerate() {
        let work = format!("word-ladder solve by {solver}");
        if place > 0 {
            rows.push(speed(
                &work,
                "bidirectional, linking first",
                &times,
                [place, 0],
            ));
        }
        let command = word_ladder.command(&["solve", &start, &end, "--solver", solver]);
        let peak = peak_memory::of(&command)?;
        rows.push(size(&format!("peak resident size of {work}"), peak));
    }
    Ok(rows)
}

fn size(work: &str, bytes: f64) -> Comparison {
    figure(work, "", Spread::of([bytes]), Unit::Bytes)
}

fn sort(file: &Path) -> Command {
    let mut command = Command::new("sort");
    command.arg("-u").arg(file).stdout(Stdio::null());
    // GNU sort takes its number of threads from this; other sorts ignore it.
    let threads = rayon::current_num_threads().to_string();
    command.env("LC_ALL", "C").env("OMP_NUM_THREADS", threads);
    command
}
