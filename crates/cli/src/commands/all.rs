//! `all`: every shortest ladder, counted, listed or drawn.

use std::cell::RefCell;
use std::io::{self, Write};

use anyhow::{Context, Result};
use serde::{Serialize, Serializer};
use word_ladder_requests::{AllOptions, Engine, HintOptions, Ladder, Listing};

use super::{Outcome, export_failure, search};
use crate::args::Common;
use crate::load::{self, Wanted};
use crate::output::text::{self, Pen, Size};
use crate::output::{Stdout, json, note};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  word-ladder all cold warm
  word-ladder all cold warm --limit all --json
  word-ladder all cold warm --steps 5
  word-ladder all cold warm --dot | dot -Tsvg > ladders.svg")]
pub(super) struct Args {
    /// The first word; it need not be in the list
    start: String,

    /// The last word; it need not be in the list
    end: String,

    #[command(flatten)]
    options: AllOptions,

    /// Draw all the shortest ladders as one Graphviz diagram instead
    #[arg(long, conflicts_with = "steps")]
    dot: bool,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let engine = Engine::new(load::graph(&args.common, Wanted::LengthOf(&args.start))?);
    if args.dot {
        draw(&engine, args, out)
    } else {
        list(&engine, args, out)
    }
}

fn draw(engine: &Engine, args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let Args {
        start, end, common, ..
    } = args;
    let mut options = HintOptions::default();
    options.terms = args.options.terms.clone();
    let query = options.terms.query(start, end);
    let diagram = search(engine, &query, common, |engine, deadline| {
        engine.diagram(start, end, &options, deadline)
    })?;
    diagram.notes.iter().for_each(note);
    if diagram.steps.is_none() {
        note(format_args!(
            "no ladder from {} to {}",
            diagram.start, diagram.end
        ));
    }
    let drawn = diagram.write_dot(out, common.timeout().starting_now());
    drawn.map_err(export_failure)?;
    Ok(Outcome::answered(diagram.steps.is_some()))
}

fn list(engine: &Engine, args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let Args {
        start,
        end,
        options,
        common,
        ..
    } = args;
    let query = options.terms.query(start, end);
    let (listing, mut stream) = search(engine, &query, common, |engine, deadline| {
        let mut listing = engine.all(start, end, options, deadline)?;
        let stream = std::mem::take(&mut listing.ladders);
        Ok((listing, stream))
    })?;
    listing.notes.iter().for_each(note);
    stream.set_deadline(common.timeout().starting_now());

    // An error ends the ladders quietly at first, so that the JSON is still whole.
    let (mut outcome, mut listed) = (Ok(()), 0_u64);
    let ladders = stream.map_while(|drawn| drawn.map_err(|error| outcome = Err(error)).ok());
    let ladders = ladders.inspect(|_| listed += 1);
    match listing.steps {
        _ if common.json => {
            let ladders = Streamed(RefCell::new(ladders));
            json::write_line(
                out,
                &Report {
                    listing: &listing,
                    ladders,
                },
            )?;
        }
        None => text::no_ladder(
            out,
            &listing.start,
            &listing.end,
            &text::in_exactly(options.steps),
        )?,
        Some(steps) => {
            let kind = if options.steps.is_some() {
                ""
            } else {
                "shortest "
            };
            let (count, plural) = (&listing.count, if listing.count == "1" { "" } else { "s" });
            writeln!(out, "{count} {kind}ladder{plural} ({})", Size { steps })?;
            write_rows(out, &Pen::for_stdout(engine.graph().dictionary()), ladders)?;
            if outcome.is_ok() && listed > 0 && listed.to_string() != listing.count {
                writeln!(out, "... and more; --limit all lists every one")?;
            }
        }
    }
    outcome.context("stopped listing the ladders")?;
    Ok(Outcome::answered(listing.steps.is_some()))
}

fn write_rows(
    out: &mut Stdout,
    pen: &Pen,
    mut ladders: impl Iterator<Item = Ladder>,
) -> io::Result<()> {
    ladders.try_for_each(|ladder| pen.row(out, &ladder).and_then(|()| writeln!(out)))
}

#[derive(Serialize)]
struct Report<'a, L> {
    #[serde(flatten)]
    listing: &'a Listing,
    ladders: L,
}

/// Writes the ladders as they are found, since there may be more than any memory holds.
struct Streamed<I>(RefCell<I>);

impl<I: Iterator<Item = Ladder>> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}
