//! `batch`: many pairs, answered on all threads and written in input order.

mod answer;
mod input;
mod pipeline;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::ValueHint;
use word_ladder::SolverEntry;

use self::answer::{Answerer, Tally};
use self::input::Input;
use super::Outcome;
use crate::args::{self, Common, SolverSettings};
use crate::load;
use crate::output::text::{Counted, Pen};
use crate::output::{Progress, Stdout, note};

#[derive(clap::Args)]
#[command(after_help = "\
Each line is answered as it arrives, with one line. A bad line is reported in its place, the rest
go on, and the exit status is 2. Pairs with no ladder leave it 0.

Examples:
  word-ladder batch pairs.txt --json
  echo 'cold warm' | word-ladder batch --solver bidirectional")]
pub(super) struct Args {
    /// Pairs, with a space, tab, comma or semicolon between the words [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// An end word that is not in the list means no ladder, as on LeetCode
    #[arg(long)]
    require_end: bool,

    /// The search strategy
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = args::solver())]
    solver: &'static SolverEntry,

    #[command(flatten)]
    settings: SolverSettings,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let file = args.file.as_deref().filter(|path| path.as_os_str() != "-");
    ensure!(
        file.is_some() || !args.common.list_is_stdin(),
        "--dict - takes standard input, so give the pairs as a FILE"
    );
    let input = Input::open(file, args.require_end)?;
    let graph = load::graph(&args.common, None)?;

    let progress = Progress::unshown("Solving");
    let mut options = args.settings.options().on_progress(progress.labelling());
    if let Some(lines) = input.expected_lines() {
        options = options.expected_queries(lines);
    }
    let solver = args.solver.create(&graph, &options);
    let answerer = || Answerer {
        solver: solver.fork(),
        dictionary: graph.dictionary().clone(),
        timeout: args.common.timeout(),
        pen: (!args.common.json).then(Pen::for_stdout),
    };
    let answerers = (0..rayon::current_num_threads())
        .map(|_| answerer())
        .collect();
    let tally = pipeline::run(input, solver, answerers, progress, out)?;
    out.flush()?;
    conclude(tally)
}

fn conclude(
    Tally {
        unlisted, errors, ..
    }: Tally,
) -> Result<Outcome> {
    if let Some((line, word)) = unlisted.first {
        note(format_args!(
            "{} with an end that is not in the word list, such as \"{word}\" on line {line}",
            Counted(unlisted.count, "pair")
        ));
    }
    if let Some((line, error)) = errors.first {
        bail!(
            "{} could not be answered, starting with line {line}: {error}",
            Counted(errors.count, "line")
        );
    }
    Ok(Outcome::Answer)
}
