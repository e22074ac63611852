//! Whole runs of the `word-ladder` command, against `sort` and against each other.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;
use word_ladder_index::Index;

use super::queries;

use crate::bench::command::CommandLine;
use crate::bench::comparison::{Ratio, Setting};
use crate::bench::peak_memory;
use crate::bench::timing::{Rounds, timed_process};
use crate::results::{Spread, Unit, table};

const NEEDS_A_FILE: &str = "whole runs need a standard list in a file";

pub(crate) fn whole_runs(setting: &Setting, program: &Path) -> Result<Vec<Ratio>> {
    let (list, budget) = (setting.subject.list, setting.budget);
    let Some(file) = list.text_file()? else {
        return setting.skip(NEEDS_A_FILE);
    };
    let from_text = CommandLine::new(program, Some(&file), setting);
    // Where lengths mix, the largest component of a big list is too large to label.
    let with_labels = setting.subject.graph.moves().keeps_length();
    let index = list.scratch_file("index")?;
    let options: &[&str] = if with_labels { &["--labels"] } else { &[] };
    let from_index = from_text.save_index(&index, options, setting)?;

    let cases = setting.case_for_each_round()?;
    let (text, sorting, indexed, labelled) = (0, 1, 2, 3);
    let contenders = labelled + usize::from(with_labels);
    let solves = Rounds::in_turns(budget, contenders, |round, contender| match contender {
        0 => from_text.solve(&cases[round], &[]),
        1 => Ok(timed_process(&mut sort(&file))?.1),
        2 => from_index.solve(&cases[round], &[]),
        _ => from_index.solve(&cases[round], &["--solver=hub-labels"]),
    })?;
    let surveys = Rounds::in_turns(budget, 2, |_, contender| match contender {
        0 => from_text.longest(),
        _ => from_text.stats(),
    })?;
    let peaks = (0..budget.min_rounds).map(|_| peak_memory::of(&from_text.command(&["stats"])));
    let peak = Spread::of(peaks.collect::<Result<Vec<f64>>>()?);
    let size = Spread::of([index.metadata()?.len() as f64]);

    let mut ratios = vec![
        Ratio::speed(
            "word-ladder solve",
            "LC_ALL=C sort -u",
            &solves,
            text,
            sorting,
        )
        .target(setting.target(&[("polish", 3.0)])),
        Ratio::cost("word-ladder longest", "word-ladder stats", &surveys, 0, 1)
            .target(setting.target(&[("polish", 2.0)])),
        Ratio::new(
            "peak resident size of word-ladder stats",
            "",
            peak,
            Unit::Bytes,
        )
        .target(setting.target(&[("polish", 300e6)])),
        Ratio::new("size of the saved index", "", size, Unit::Bytes).note(options.concat()),
        Ratio::speed(
            "word-ladder solve from a saved index",
            "reading the text",
            &solves,
            indexed,
            text,
        ),
        queries::on_an_index(setting, &Index::open(&index)?.graph()?)?,
    ];
    ratios.extend(with_labels.then(|| {
        let work = "word-ladder solve from saved labels";
        Ratio::new(work, "", solves.column(labelled), Unit::Seconds)
            .target(setting.target(&[("polish", 0.1)]))
    }));
    Ok(ratios)
}

/// One ladder from `buckets`, which stores no link, against one from a solver that links the list.
pub(crate) fn buckets(setting: &Setting, program: &Path) -> Result<Vec<Ratio>> {
    const SOLVERS: [&str; 2] = ["--solver=buckets", "--solver=bidirectional"];
    let Some(file) = setting.subject.list.text_file()? else {
        return setting.skip(NEEDS_A_FILE);
    };
    let word_ladder = CommandLine::new(program, Some(&file), setting);
    let cases = setting.case_for_each_round()?;
    let times = Rounds::in_turns(setting.budget, 2, |round, solver| {
        word_ladder.solve(&cases[round], &[SOLVERS[solver]])
    })?;
    let peaks = Rounds::in_turns(setting.budget, 2, |round, solver| {
        let query = &cases[round].query;
        let arguments = ["solve", query.start(), query.end(), SOLVERS[solver]];
        peak_memory::of(&word_ladder.command(&arguments))
    })?;
    let [ours, theirs] = [0, 1].map(|solver| table::bytes(peaks.column(solver).median));
    let share = peaks.spread(|round| round[0] / round[1]);
    let against = "bidirectional, linking first";
    Ok(vec![
        Ratio::speed("word-ladder solve by buckets", against, &times, 0, 1)
            .target(setting.target(&[("chinese-edit", 3.0)])),
        Ratio::new(
            "peak resident size of that",
            against,
            share,
            Unit::TimesAsMuch,
        )
        .target(setting.target(&[("chinese-edit", 0.125)]))
        .note(format!("{ours} against {theirs}")),
    ])
}

fn sort(file: &Path) -> Command {
    let mut command = Command::new("sort");
    command.arg("-u").arg(file).stdout(Stdio::null());
    // GNU sort takes its number of threads from this; other sorts ignore it.
    let threads = rayon::current_num_threads().to_string();
    command.env("LC_ALL", "C").env("OMP_NUM_THREADS", threads);
    command
}
