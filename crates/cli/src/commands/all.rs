//! `all`: every shortest ladder, counted, listed or drawn.

use std::io::{self, Write};

use anyhow::Result;
use serde::{Serialize, Serializer};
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
    ladders: Listing<'a>,
}

/// Serialises the ladders as they are found, since there may be more than any memory holds.
struct Listing<'a> {
    ladders: Option<&'a ShortestLadders>,
    limit: usize,
}

impl Serialize for Listing<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ladders = self.ladders.into_iter().flat_map(ShortestLadders::iter);
        serializer.collect_seq(ladders.take(self.limit))
    }
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let Between { start, end, found } =
        shortest_ladders(&args.start, &args.end, &args.terms, &args.common)?;
    match found.as_ref() {
        Some(ladders) if args.dot => ladders.write_dot(&mut *out)?,
        None if args.dot => note(format_args!("no ladder from {start} to {end}")),
        ladders if args.common.json => {
            let limit = args.limit;
            let report = Report {
                start: &start,
                end: &end,
                length: ladders.map_or(0, ShortestLadders::length),
                steps: ladders.map(ShortestLadders::steps),
                count: ladders
                    .map_or_else(|| 0.into(), ShortestLadders::count)
                    .to_string(),
                ladders: Listing { ladders, limit },
            };
            json::write_line(out, &report)?;
        }
        Some(ladders) => write_list(out, ladders, args.limit)?,
        None => text::no_ladder(out, &start, &end)?,
    }
    Ok(Outcome::answered(found.is_some()))
}

fn write_list(out: &mut impl Write, ladders: &ShortestLadders, limit: usize) -> io::Result<()> {
    let (count, steps) = (ladders.count(), ladders.steps());
    let plural = if count == 1.into() { "" } else { "s" };
    writeln!(out, "{count} shortest ladder{plural} ({})", Size { steps })?;
    let pen = Pen::for_stdout();
    for ladder in ladders.iter().take(limit) {
        pen.row(out, &ladder)?;
        writeln!(out)?;
    }
    if limit > 0 && count > (limit as u64).into() {
        writeln!(out, "... and more; --limit all lists every one")?;
    }
    Ok(())
}
