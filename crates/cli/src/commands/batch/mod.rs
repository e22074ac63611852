//! `batch`: many pairs, answered on all threads and written in input order.

mod answer;
mod input;

use std::path::PathBuf;
use std::slice;

use anyhow::{Context, Result};
use clap::ValueHint;
use word_ladder::{Query, Solver, find_solver};
use word_ladder_requests::{Engine, SolveOptions, solver_parser};

use self::answer::{Method, PairAnswerer};
use self::input::Pairs;
use super::Outcome;
use crate::args::{Common, SolverSettings};
use crate::load::{self, Wanted};
use crate::output::text::Pen;
use crate::output::{Progress, Stdout};
use crate::stream::{self, InputFile, Rows};

#[derive(clap::Args)]
#[command(after_help = "\
Each line is answered as it arrives, with one line. A bad line is reported in its place, the rest
go on, and the exit status is 2. Pairs with no ladder leave it 0.

Examples:
  word-ladder batch pairs.txt --json
  word-ladder batch pairs.txt --commonest --slack 1
  echo 'cold warm' | word-ladder batch --solver bidirectional")]
pub(super) struct Args {
    /// Pairs, with a space, tab, comma or semicolon between the words [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// An end word that is not in the list means no ladder, as on LeetCode
    #[arg(long)]
    require_end: bool,

    /// The search strategy
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = solver_parser())]
    solver: String,

    /// Give each pair the ladder that `solve` gives: the one with the commonest words
    #[arg(long, conflicts_with = "solver")]
    commonest: bool,

    /// Allow up to K steps more than the fewest, for commoner words; implies --commonest
    #[arg(long, value_name = "K", conflicts_with = "solver")]
    slack: Option<usize>,

    #[command(flatten)]
    settings: SolverSettings,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let common = &args.common;
    let file = InputFile::open(args.file.as_deref(), "pairs", common)?;
    let graph = load::graph(common, Wanted::All)?;

    let progress = Progress::unshown("Solving");
    let mut settings = args.settings.options().on_progress(progress.labelling());
    if let Some(lines) = file.expected_lines {
        settings = settings.expected_queries(lines);
    }
    let entry = find_solver(&args.solver).context("there is no such solver")?;
    let wants_commonest = args.commonest || args.slack.is_some();
    let solver = (!wants_commonest).then(|| entry.create(&graph, &settings));
    let mut options = SolveOptions::default();
    (options.terms.require_end, options.slack) = (args.require_end, args.slack);

    let engine = Engine::new(graph.clone());
    let answerer = || PairAnswerer {
        method: match &solver {
            Some(solver) => Method::Solver(solver.fork()),
            None => Method::Commonest(options.clone()),
        },
        engine: engine.clone(),
        timeout: common.timeout(),
        pen: Pen::for_stdout(engine.graph().dictionary()),
    };
    let pairs = Pairs::new(
        file,
        graph.dictionary().rules().get_split(),
        args.require_end,
    );
    let mut builder = solver.as_ref().map(|solver| solver.fork());
    let prepare = move |queries: &[Query]| match &mut builder {
        Some(solver) => build_indexes(&mut **solver, queries),
        None => drop(graph.prepare(queries)),
    };
    let write = |rows: &Rows| rows.write(out);
    stream::run(pairs, prepare, answerer, common.json, progress, write)?.conclude("pair")?;
    Ok(Outcome::Answer)
}

/// An index that cannot be built is an error only for the pairs that need it, which get that error
/// when they are asked. The other pairs' indexes are still built here, outside their time limits.
fn build_indexes(solver: &mut dyn Solver, queries: &[Query]) {
    if solver.prepare(queries).is_err() {
        for query in queries {
            let _ = solver.prepare(slice::from_ref(query));
        }
    }
}
