//! `batch`: many pairs, answered on all threads and written in input order.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::ValueHint;
use word_ladder::{Ladder, Query, Stepping};
use word_ladder_lists::{PairLine, PairReader};
use word_ladder_requests::{Engine, SolveOptions};

use super::{Outcome, solve};
use crate::args::{Common, SolverSettings};
use crate::load::{self, Wanted};
use crate::output::json::BareSolution;
use crate::output::text::{self, Pen, Size};
use crate::output::{Progress, Stdout};
use crate::stream::{self, Chunk, InputFile, Rows, Source};

const AUTO: &str = "auto";

#[derive(clap::Args)]
#[command(after_help = "\
Each line is answered as it arrives, with one line. A bad line is reported in its place, the rest
go on, and the exit status is 2. Pairs with no ladder leave it 0. The solver is `auto`, unless an
option asks for a particular ladder.

Examples:
  word-ladder batch pairs.txt --json
  word-ladder batch pairs.txt --slack 1
  echo 'cold warm' | word-ladder batch --solver bidirectional")]
pub(super) struct Args {
    /// Pairs, with a space, tab, comma or semicolon between the words [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// Give each pair the ladder that `solve` gives: the one with the commonest words
    #[arg(long, conflicts_with = "solver")]
    commonest: bool,

    #[command(flatten)]
    options: SolveOptions,

    #[command(flatten)]
    settings: SolverSettings,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let (common, mut options) = (&args.common, args.options.clone());
    if !args.commonest && options.wants_shortest() && options.terms.avoid.is_empty() {
        options.solver.get_or_insert_with(|| AUTO.to_owned());
    }
    options.validate()?;
    ensure!(common.json || !options.trace, "--trace needs --json here");
    let file = InputFile::open(args.file.as_deref(), "pairs", common)?;
    let graph = load::graph(common, Wanted::All)?;

    let progress = Progress::unshown("Solving");
    let mut settings = args.settings.options().on_progress(progress.labelling());
    if let Some(lines) = file.expected_lines {
        settings = settings.expected_queries(lines);
    }
    let pairs = Pairs {
        reader: PairReader::new(file.bytes).split(graph.dictionary().rules().get_split()),
        unreadable: file.unreadable,
        require_end: options.terms.require_end,
    };
    let pen = Pen::for_stdout(graph.dictionary());
    let engine = Engine::with_solver_options(graph, &settings);
    let prepare = {
        let (engine, options) = (engine.fork(), options.clone());
        let is_timed = common.timeout().is_set();
        move |queries: &[Query]| match options.solver.as_deref() {
            None if !options.wants_shortest() => drop(engine.graph().prepare(queries)),
            None | Some(AUTO) if queries.len() as u64 <= Stepping::FEW_QUERIES && !is_timed => {}
            solver => engine.prepare(queries, solver),
        }
    };
    let answerer = || {
        let (engine, options, pen, timeout) = (
            engine.fork(),
            options.clone(),
            pen.clone(),
            common.timeout(),
        );
        move |line, query: Query, rows: &mut Rows| {
            let query = query.with_deadline(timeout.starting_now());
            answer(&engine, &query, &options, &pen, line, rows)
        }
    };
    let write = |rows: &Rows| rows.write(out);
    let tally = stream::run(pairs, prepare, answerer, common.json, progress, write)?;
    tally.conclude("pair")?;
    Ok(Outcome::Answer)
}

fn answer(
    engine: &Engine,
    query: &Query,
    options: &SolveOptions,
    pen: &Pen,
    line: u64,
    rows: &mut Rows,
) -> io::Result<()> {
    let dictionary = engine.graph().dictionary();
    let ends @ [start, end] = &[query.start(), query.end()].map(|word| dictionary.normalise(word));
    let as_text = |out: &mut Vec<u8>, ladder: &Option<Ladder>| match ladder {
        None => text::no_ladder(out, start, end, &solve::unmet(options)),
        Some(ladder) => {
            pen.row(out, ladder)?;
            writeln!(out, " ({})", Size::of(ladder))
        }
    };
    let answered = if options.solver.is_some() && !options.trace {
        engine
            .ladder(query, options.solver.as_deref())
            .map(|ladder| {
                let solution = BareSolution::new(start, end, ladder.as_ref());
                rows.push(&solution, |out| as_text(out, &ladder))
            })
    } else {
        let found = engine.solve(
            query.start(),
            query.end(),
            options,
            query.deadline().clone(),
        );
        found.map(|solution| rows.push(&solution, |out| as_text(out, &solution.ladder)))
    };
    match answered {
        Ok(written) => written?,
        Err(error) => return rows.reject(line, &crate::failure::describe(error.into())),
    }
    if let Some(word) = ends.iter().find(|word| !dictionary.contains(word)) {
        rows.tally.unlisted.record(line, word);
    }
    Ok(())
}

struct Pairs {
    reader: PairReader<Box<dyn Read + Send>>,
    unreadable: String,
    require_end: bool,
}

impl Source for Pairs {
    type Question = Query;

    fn next_chunk(&mut self, mut note: impl FnMut(String)) -> Result<Option<Chunk<Query>>> {
        let mut chunk = Chunk::new();
        while chunk.is_empty() || self.reader.has_buffered() {
            let Some(line) = self.reader.next() else {
                return Ok(None);
            };
            match line.with_context(|| self.unreadable.clone())? {
                PairLine::Pair { line, start, end } => {
                    chunk.push(
                        line,
                        Ok(Query::new(start, end).require_end(self.require_end)),
                    );
                }
                PairLine::Bad { line, fault } => chunk.push(line, Err(fault.to_string())),
                PairLine::Heading { line, text } => {
                    note(format!("line {line} is taken for a heading: \"{text}\""));
                }
            }
        }
        Ok(Some(chunk))
    }
}
