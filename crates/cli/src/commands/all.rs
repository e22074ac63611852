//! `all`: every shortest ladder, counted, listed or drawn.

use std::cell::Cell;
use std::io::{self, Write};

use anyhow::{Context, Result};
use serde::{Serialize, Serializer};
use word_ladder::{Deadline, Error, Ladder};
use word_ladder_explore::ShortestLadders;

use super::{Between, Outcome, shortest_ladders};
use crate::args::{self, Common, Terms};
use crate::output::text::{self, Pen, Size};
use crate::output::{Stdout, json, note};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  word-ladder all cold warm
  word-ladder all cold warm --limit all --json
  word-ladder all cold warm --dot | dot -Tsvg > ladders.svg")]
pub(super) struct Args {
    /// The first word; it need not be in the list
    #[arg(value_parser = args::trimmed)]
    start: String,

    /// The last word; it need not be in the list
    #[arg(value_parser = args::trimmed)]
    end: String,

    /// How many ladders to list, in code-point order, or `all`
    #[arg(long, value_name = "N", default_value = "20", value_parser = limit)]
    limit: usize,

    /// Draw all the ladders as one Graphviz diagram instead
    #[arg(long)]
    dot: bool,

    #[command(flatten)]
    terms: Terms,

    #[command(flatten)]
    common: Common,
}

fn limit(text: &str) -> Result<usize, &'static str> {
    match text {
        "all" => Ok(usize::MAX),
        number => number.parse().or(Err("give a number of ladders, or `all`")),
    }
}

#[derive(Serialize)]
struct Report<'a> {
    start: &'a str,
    end: &'a str,
    length: usize,
    steps: Option<usize>,
    count: String,
    ladders: &'a Listing<'a>,
}

/// Yields the ladders as they are found, since there may be more than any memory or patience holds.
struct Listing<'a> {
    ladders: Option<&'a ShortestLadders>,
    limit: usize,
    deadline: Deadline,
    timed_out: Cell<bool>,
}

impl Listing<'_> {
    fn iter(&self) -> impl Iterator<Item = Ladder> {
        let ladders = self.ladders.into_iter().flat_map(ShortestLadders::iter);
        ladders.take(self.limit).take_while(|_| {
            self.timed_out.set(self.deadline.check().is_err());
            !self.timed_out.get()
        })
    }
}

impl Serialize for Listing<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let Between { start, end, found } =
        shortest_ladders(&args.start, &args.end, &args.terms, &args.common)?;
    let listing = Listing {
        ladders: found.as_ref(),
        limit: args.limit,
        deadline: args.common.timeout().starting_now(),
        timed_out: Cell::new(false),
    };
    match found.as_ref() {
        Some(ladders) if args.dot => ladders.write_dot(&mut *out)?,
        None if args.dot => note(format_args!("no ladder from {start} to {end}")),
        ladders if args.common.json => {
            let count = ladders.map_or_else(|| 0.into(), ShortestLadders::count);
            let report = Report {
                start: &start,
                end: &end,
                length: ladders.map_or(0, ShortestLadders::length),
                steps: ladders.map(ShortestLadders::steps),
                count: count.to_string(),
                ladders: &listing,
            };
            json::write_line(out, &report)?;
        }
        Some(ladders) => write_list(out, ladders, &listing)?,
        None => text::no_ladder(out, &start, &end)?,
    }
    if listing.timed_out.get() {
        return Err(Error::TimedOut).context("stopped listing the ladders");
    }
    Ok(Outcome::answered(found.is_some()))
}

fn write_list(
    out: &mut impl Write,
    ladders: &ShortestLadders,
    listing: &Listing,
) -> io::Result<()> {
    let (count, steps) = (ladders.count(), ladders.steps());
    let plural = if count == 1.into() { "" } else { "s" };
    writeln!(out, "{count} shortest ladder{plural} ({})", Size { steps })?;
    let pen = Pen::for_stdout();
    for ladder in listing.iter() {
        pen.row(out, &ladder)?;
        writeln!(out)?;
    }
    if listing.limit > 0 && count > (listing.limit as u64).into() && !listing.timed_out.get() {
        writeln!(out, "... and more; --limit all lists every one")?;
    }
    Ok(())
}
