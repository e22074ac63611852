//! Whole runs of the `word-ladder` command, against `sort` and against each other.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;

use crate::bench::command::CommandLine;
use crate::bench::comparison::{Ratio, Setting};
use crate::bench::peak_memory;
use crate::bench::timing::{Rounds, timed_process};
use crate::results::{Spread, Unit};

pub(crate) fn whole_runs(setting: &Setting, program: &Path) -> Result<Vec<Ratio>> {
    let Some(file) = setting.subject.list.text_file()? else {
        return setting.skip("whole runs need a standard list in a file");
    };
    let word_ladder = CommandLine::new(program, Some(&file), setting);
    let (budget, cases) = (setting.budget, setting.case_for_each_round()?);

    let solves = Rounds::in_turns(budget, 2, |round, contender| match contender {
        0 => word_ladder.solve(&cases[round], &[]),
        _ => Ok(timed_process(&mut sort(&file))?.1),
    })?;
    let surveys = Rounds::in_turns(budget, 2, |_, contender| match contender {
        0 => word_ladder.longest(),
        _ => word_ladder.stats(),
    })?;
    let peaks = (0..budget.min_rounds).map(|_| peak_memory::of(&word_ladder.command(&["stats"])));
    let peak = Spread::of(peaks.collect::<Result<Vec<f64>>>()?);

    Ok(vec![
        Ratio::speed("word-ladder solve", "LC_ALL=C sort -u", &solves, 0, 1)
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
