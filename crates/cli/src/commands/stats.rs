//! `stats`: the list and its graph in figures.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::HumanCount;
use serde::Serialize;
use word_ladder::{Counts, Stats, WordGraph};
use word_ladder_explore::Measures;
use word_ladder_requests::Loaded;

use super::{MEASURING, Outcome};
use crate::args::Common;
use crate::load::{self, Wanted};
use crate::output::{Progress, Stdout, json};

#[derive(clap::Args)]
#[command(after_help = "\
A link joins two words one step apart. A component is a set of words that ladders join.

Examples:
  word-ladder stats
  word-ladder stats --dict words.txt --moves edit --json
  word-ladder stats --distances")]
pub(super) struct Args {
    /// Also count how many pairs of words are 1, 2, 3... steps apart
    #[arg(long)]
    distances: bool,

    #[command(flatten)]
    common: Common,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    total: Counts,
    skipped: u64,
    by_length: Vec<OneLength>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pairs_by_steps: Option<Vec<u64>>,
}

#[derive(Serialize)]
struct OneLength {
    letters: usize,
    #[serde(flatten)]
    counts: Counts,
}

pub(super) fn run(Args { distances, common }: &Args, out: &mut Stdout) -> Result<Outcome> {
    let Loaded { graph, skipped, .. } = load::list(common, Wanted::All)?;
    let stats = Progress::during(load::LINKING, || graph.stats())?;
    let pairs_by_steps = distances.then(|| measure(&graph, common)).transpose()?;
    if common.json {
        let rows = stats.by_length().iter();
        let report = Report {
            total: stats.total(),
            skipped,
            by_length: rows
                .map(|&(letters, counts)| OneLength { letters, counts })
                .collect(),
            pairs_by_steps,
        };
        json::write_line(out, &report)?;
    } else {
        write_counts(out, &stats)?;
        if let Some(pairs) = pairs_by_steps {
            write_distances(out, &pairs)?;
        }
        if skipped > 0 {
            writeln!(out, "\nentries skipped: {}", HumanCount(skipped))?;
        }
    }
    Ok(Outcome::Answer)
}

fn measure(graph: &WordGraph, common: &Common) -> Result<Vec<u64>> {
    let progress = Progress::start(MEASURING);
    let measures = Measures::new(graph).deadline(common.timeout().starting_now());
    Ok(measures
        .on_progress(progress.countdown())
        .pairs_by_steps()?)
}

const HEADER: [&str; 6] = [
    "letters",
    "words",
    "links",
    "components",
    "isolated",
    "largest component",
];

fn write_counts(out: &mut impl Write, stats: &Stats) -> io::Result<()> {
    let mut rows = vec![HEADER.map(String::from)];
    let lengths = stats.by_length().iter();
    rows.extend(lengths.map(|&(letters, counts)| cells(letters.to_string(), counts)));
    rows.push(cells("all".to_owned(), stats.total()));
    write_table(out, &rows)
}

fn write_distances(out: &mut impl Write, pairs_by_steps: &[u64]) -> io::Result<()> {
    let mut rows = vec![["steps", "pairs"].map(String::from)];
    let row = |(steps, &pairs)| [steps, pairs].map(|n| HumanCount(n).to_string());
    rows.extend((1..).zip(pairs_by_steps).map(row));
    writeln!(out)?;
    write_table(out, &rows)
}

fn write_table<const N: usize>(out: &mut impl Write, rows: &[[String; N]]) -> io::Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(width);
    for row in rows {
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
