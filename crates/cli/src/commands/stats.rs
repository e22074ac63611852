//! `stats`: the list and its graph in figures.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::HumanCount;
use serde::Serialize;
use word_ladder::{Counts, Stats};

use super::Outcome;
use crate::args::Common;
use crate::load;
use crate::output::{Progress, Stdout, json};

#[derive(clap::Args)]
#[command(after_help = "\
A link joins two words one step apart. A component is a set of words that ladders join.

Examples:
  word-ladder stats
  word-ladder stats --dict words.txt --moves edit --json")]
pub(super) struct Args {
    #[command(flatten)]
    common: Common,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    total: Counts,
    skipped: u64,
    by_length: Vec<OneLength>,
}

#[derive(Serialize)]
struct OneLength {
    letters: usize,
    #[serde(flatten)]
    counts: Counts,
}

pub(super) fn run(Args { common }: &Args, out: &mut Stdout) -> Result<Outcome> {
    let list = load::list(common, None)?;
    let skipped = list.skipped();
    let graph = common.list.graph(list.into_dictionary());
    let stats = Progress::during(load::LINKING, || graph.stats())?;
    if common.json {
        let rows = stats.by_length().iter();
        let report = Report {
            total: stats.total(),
            skipped,
            by_length: rows
                .map(|&(letters, counts)| OneLength { letters, counts })
                .collect(),
        };
        json::write_line(out, &report)?;
    } else {
        write_table(out, &stats)?;
        if skipped > 0 {
            writeln!(out, "\nentries skipped: {}", HumanCount(skipped))?;
        }
    }
    Ok(Outcome::Answer)
}

const HEADER: [&str; 6] = [
    "letters",
    "words",
    "links",
    "components",
    "isolated",
    "largest component",
];

fn write_table(out: &mut impl Write, stats: &Stats) -> io::Result<()> {
    let mut rows = vec![HEADER.map(String::from)];
    let lengths = stats.by_length().iter();
    rows.extend(lengths.map(|&(letters, counts)| cells(letters.to_string(), counts)));
    rows.push(cells("all".to_owned(), stats.total()));

    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: [usize; HEADER.len()] = std::array::from_fn(width);
    for row in &rows {
        let padded = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell:>width$}"));
        writeln!(out, "{}", padded.collect::<Vec<_>>().join("  "))?;
    }
    Ok(())
}

fn cells(label: String, counts: Counts) -> [String; HEADER.len()] {
    let figure = |count| HumanCount(count).to_string();
    [
        label,
        figure(counts.words),
        figure(counts.links),
        figure(counts.components),
        figure(counts.isolated),
        figure(counts.largest_component),
    ]
}
