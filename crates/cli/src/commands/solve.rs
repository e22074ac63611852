//! `solve`: one ladder.

use std::io::{self, Write};

use anyhow::Result;
use word_ladder::{SolverEntry, find_solver};
use word_ladder_lists::printable;
use word_ladder_requests::{Engine, Level, Side, Solution, SolveOptions, WordGraph};

use super::Outcome;
use crate::args::{Common, SolverSettings};
use crate::load::{self, Wanted};
use crate::output::text::{self, Counted, Pen};
use crate::output::{Progress, Stdout, json, note};

/// As text, a trace shows this many words of each level.
const WORDS_SHOWN: usize = 6;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  word-ladder solve cold warm
  word-ladder solve cold warm --avoid cord,card
  word-ladder solve tree wood --slack 2
  word-ladder solve cold warm --solver bidirectional --trace
  word-ladder solve hit cog --dict words.txt --solver bidirectional --json")]
pub(super) struct Args {
    /// The first word; it need not be in the list
    start: String,

    /// The last word; it need not be in the list
    end: String,

    #[command(flatten)]
    options: SolveOptions,

    #[command(flatten)]
    settings: SolverSettings,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    args.options.validate()?;
    let graph = load::graph(&args.common, Wanted::LengthOf(&args.start))?;
    let pen = Pen::for_stdout(graph.dictionary());
    let solution = solve(graph, args)?;
    solution.notes.iter().for_each(note);
    if args.common.json {
        json::write_line(out, &solution)?;
    } else {
        if let (Some(levels), Some(expanded)) = (&solution.trace, solution.expanded) {
            write_trace(out, levels, expanded)?;
        }
        match (&solution.ladder, unmet(&args.options)) {
            (Some(ladder), _) => pen.column(out, ladder)?,
            (None, terms) => text::no_ladder(out, &solution.start, &solution.end, &terms)?,
        }
    }
    Ok(Outcome::answered(solution.ladder.is_some()))
}

fn solve(graph: WordGraph, args: &Args) -> Result<Solution> {
    let (start, end, mut options) = (&args.start, &args.end, args.options.clone());
    options.suggest_slack = true;
    let progress = Progress::unshown("Searching");
    let settings = args.settings.options().expected_queries(1);
    let settings = settings.on_progress(progress.labelling());
    let engine = Engine::with_solver_options(graph, &settings).on_progress(progress.exact_search());
    let query = options.terms.query(start, end);
    // Linking is no part of the time limit, but labelling is, since that can take minutes.
    let solver = options.solver.as_deref();
    let needs_links = options.steps.is_some() || options.via.is_some();
    if needs_links
        || solver
            .and_then(find_solver)
            .is_some_and(SolverEntry::uses_graph)
    {
        load::link_for(engine.graph(), &query);
    } else if solver.is_some() && args.common.timeout().is_set() {
        Progress::during(load::LINKING, || engine.prepare(&[query], solver));
    }
    let _shown = progress.show();
    Ok(engine.solve(start, end, &options, args.common.timeout().starting_now())?)
}

/// What the missing ladder was to be like, since others may well exist.
pub(super) fn unmet(options: &SolveOptions) -> String {
    match &options.via {
        Some(word) => format!(" through {word}"),
        None => text::in_exactly(options.steps),
    }
}

fn write_trace(out: &mut impl Write, levels: &[Level], expanded: u64) -> io::Result<()> {
    for Level {
        side, depth, words, ..
    } in levels
    {
        let side = match side {
            Side::Start => "start",
            Side::End => "end",
        };
        let size = Counted(words.len(), "word").to_string();
        let shown = words[..words.len().min(WORDS_SHOWN)].join(", ");
        let more = if words.len() > WORDS_SHOWN {
            ", ..."
        } else {
            ""
        };
        writeln!(
            out,
            "{side:>5} +{depth:<2} {size:>11}: {}{more}",
            printable(&shown)
        )?;
    }
    writeln!(out, "{} expanded\n", Counted(expanded as usize, "word"))
}
