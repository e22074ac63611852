//! `all`: every shortest ladder, counted, listed or drawn.

use std::cell::RefCell;
use std::io::{self, Write};
use std::iter;

use anyhow::{Context, Result};
use serde::{Serialize, Serializer};
use word_ladder::{Deadline, Error, Ladder};
use word_ladder_requests::{AllOptions, Engine, Listed};

use super::{Outcome, search};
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
    let (start, end, options, common) = (&args.start, &args.end, &args.options, &args.common);
    let engine = Engine::new(load::graph(common, Wanted::LengthOf(start))?);
    if args.dot {
        return draw(&engine, args, out);
    }
    if options.steps.is_some() {
        load::link_for(engine.graph(), &options.terms.query(start, end));
    }
    let (listing, mut stream) = search(&engine, common, |engine, deadline| {
        engine.all(start, end, options, deadline)
    })?;
    listing.notes.iter().for_each(note);

    // An error ends the ladders quietly at first, so that the JSON is still whole.
    let (deadline, mut outcome, mut listed) = (common.timeout().starting_now(), Ok(()), 0_u64);
    let ladders = iter::from_fn(|| {
        let drawn = stream
            .draw(deadline.clone())
            .map_err(|error| outcome = Err(error));
        drawn.ok().flatten().inspect(|_| listed += 1)
    });
    if common.json {
        let ladders = Streamed(RefCell::new(ladders));
        json::write_line(
            out,
            &Listed {
                listing: &listing,
                ladders,
            },
        )?;
    } else if let Some(steps) = listing.steps {
        let kind = options.steps.map_or("shortest ", |_| "");
        let (count, plural) = (&listing.count, if listing.count == "1" { "" } else { "s" });
        writeln!(out, "{count} {kind}ladder{plural} ({})", Size { steps })?;
        let pen = Pen::for_stdout(engine.graph().dictionary());
        for ladder in ladders {
            pen.row(out, &ladder)?;
            writeln!(out)?;
        }
        if outcome.is_ok() && listed > 0 && listed.to_string() != *count {
            writeln!(out, "... and more; --limit all lists every one")?;
        }
    } else {
        text::no_ladder(
            out,
            &listing.start,
            &listing.end,
            &text::in_exactly(options.steps),
        )?;
    }
    outcome.context("stopped listing the ladders")?;
    Ok(Outcome::answered(listing.steps.is_some()))
}

/// Writes the ladders as they are found, since there may be more than any memory holds.
struct Streamed<I>(RefCell<I>);

impl<I: Iterator<Item = Ladder>> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

fn draw(engine: &Engine, args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let (start, end, terms) = (&args.start, &args.end, &args.options.terms);
    let diagram = search(engine, &args.common, |engine, deadline| {
        engine.diagram(start, end, terms, deadline)
    })?;
    diagram.notes.iter().for_each(note);
    let Some(ladders) = &diagram.ladders else {
        note(format_args!(
            "no ladder from {} to {}",
            diagram.start, diagram.end
        ));
        return Ok(Outcome::None);
    };
    let drawn = ladders.write_dot(Timed(out, args.common.timeout().starting_now()));
    drawn.map_err(|error| match error.downcast::<Error>() {
        Ok(timed_out) => anyhow::Error::new(timed_out),
        Err(error) => error.into(),
    })?;
    Ok(Outcome::Answer)
}

/// Output that fails once its deadline has passed.
struct Timed<'a>(&'a mut Stdout, Deadline);

impl Write for Timed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.check().map_err(io::Error::other)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
