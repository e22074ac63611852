//! `solve`: one shortest ladder.

use anyhow::Result;
use word_ladder::{Ladder, SolverEntry};

use super::{Between, Outcome, shortest_ladders};
use crate::args::{self, Common, SolverSettings, Terms};
use crate::load;
use crate::output::json::{self, Solution};
use crate::output::text::{self, Pen};
use crate::output::{Progress, Stdout};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  word-ladder solve cold warm
  word-ladder solve cold warm --avoid cord,card
  word-ladder solve hit cog --dict words.txt --solver bidirectional --json")]
pub(super) struct Args {
    /// The first word; it need not be in the list
    #[arg(value_parser = args::trimmed)]
    start: String,

    /// The last word; it need not be in the list
    #[arg(value_parser = args::trimmed)]
    end: String,

    #[command(flatten)]
    terms: Terms,

    /// Print this solver's ladder, in place of the one with the commonest words
    #[arg(long, value_name = "NAME", value_parser = args::solver(), conflicts_with = "avoid")]
    solver: Option<&'static SolverEntry>,

    #[command(flatten)]
    settings: SolverSettings,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let Between { start, end, found } = match args.solver {
        Some(entry) => by_solver(args, entry)?,
        None => commonest(args)?,
    };
    match &found {
        _ if args.common.json => {
            json::write_line(out, &Solution::new(&start, &end, found.as_ref()))?;
        }
        Some(ladder) => Pen::for_stdout().column(out, ladder)?,
        None => text::no_ladder(out, &start, &end)?,
    }
    Ok(Outcome::answered(found.is_some()))
}

fn commonest(args: &Args) -> Result<Between<Ladder>> {
    let Between { start, end, found } =
        shortest_ladders(&args.start, &args.end, &args.terms, &args.common)?;
    let found = found.map(|ladders| ladders.commonest());
    Ok(Between { start, end, found })
}

fn by_solver(args: &Args, entry: &SolverEntry) -> Result<Between<Ladder>> {
    let query = args.terms.query(&args.start, &args.end);
    let graph = load::graph_for(&args.common, &query)?;
    if entry.uses_graph() {
        load::link(&graph, &query)?;
    }
    let progress = Progress::start("Searching");
    let options = args.settings.options().expected_queries(1);
    let mut solver = entry.create(&graph, &options.on_progress(progress.labelling()));
    let query = query.with_deadline(args.common.timeout().starting_now());
    Ok(Between::new(&graph, &query, solver.solve(&query)?))
}
