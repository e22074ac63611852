//! How the graph and the searches grow with the list.

use anyhow::{Context, Result};
use word_ladder::{SolverEntry, SolverOptions, WordGraph};

use super::Section;
use super::heap::Watch;
use super::pairs::{Case, queries, time_ladders};
use super::peers::Ratio;
use super::session::Session;
use super::subject::{Largest, build_from_words};
use super::timing::Rounds;
use crate::corpus::{DNA, List, random_words};
use crate::results::{GrowthRow, Spread, Unit};

/// Letters and words. Each list holds the same share of the possible words.
const SIZES: [(usize, usize); 5] = [
    (9, 62_500),
    (10, 250_000),
    (11, 1_000_000),
    (12, 4_000_000),
    (13, 16_000_000),
];
/// The growth targets run from this size to the last.
const BASE: usize = 2;
const MOST_GROWTH: f64 = 1.5;

/// The solvers that can answer `PAIRS` pairs on the largest lists in a moment.
const SOLVERS: [&str; 3] = ["bidirectional", "astar", "auto"];
const PAIRS: usize = 100;

pub(super) fn run(session: &mut Session, entries: &[SolverEntry], all_sizes: bool) -> Result<()> {
    let run = &session.results().run;
    let sizes = &SIZES[..if all_sizes {
        5
    } else if run.quick {
        3
    } else {
        4
    }];
    session.step("generating");
    let lists: Vec<(List, Vec<String>)> = (sizes.iter())
        .map(|&(letters, count)| {
            (
                List::random("growth", DNA, letters, count, run.seed),
                random_words(DNA, letters, count, run.seed),
            )
        })
        .collect();

    let mut rows = Vec::new();
    let builds = Rounds::run(session.budget, |round| {
        session.step(format_args!("round {}", round + 1));
        let build = |(list, words): &(List, Vec<String>)| {
            let watch = Watch::start();
            let (graph, seconds) = build_from_words(list, words)?;
            let bytes = watch.held();
            drop(watch);
            if round == 0 {
                rows.push(GrowthRow {
                    words: words.len() as u64,
                    letters: words[0].len(),
                    links: graph.stats()?.total().links,
                    build_seconds: Spread::default(),
                    bytes,
                    query_seconds: time_queries(session, &graph, entries)?,
                });
            }
            Ok(seconds)
        };
        lists.iter().map(build).collect::<Result<Vec<f64>>>()
    })?;
    for (column, row) in rows.iter_mut().enumerate() {
        row.build_seconds = builds.column(column);
    }
    session.record(|results| results.growth = rows.clone())?;

    if all_sizes {
        let last = rows.len() - 1;
        let more_links = rows[last].links as f64 / rows[BASE].links as f64;
        let time = builds.spread(|round| round[last] / round[BASE] / more_links);
        let bytes = Spread::of([rows[last].bytes as f64 / rows[BASE].bytes as f64 / more_links]);
        for (work, value) in [("build time per link", time), ("bytes per link", bytes)] {
            Ratio::new(work, "1 million words", value, Unit::TimesAsMuch)
                .target(Some(MOST_GROWTH))
                .record(session, Section::Growth, "dna-16m")?;
        }
    }
    Ok(())
}

fn time_queries(
    session: &Session,
    graph: &WordGraph,
    entries: &[SolverEntry],
) -> Result<Vec<(String, f64)>> {
    let largest = Largest::of(graph)?.context("a generated list has no links")?;
    let cases = Case::solve_all(graph, largest.pairs(PAIRS, &mut session.rng()))?;
    let time = |entry: &SolverEntry| {
        let mut solver = entry.create(graph, &SolverOptions::default());
        solver.prepare(&queries(&cases))?;
        let seconds = time_ladders(graph, &mut *solver, &cases)
            .with_context(|| format!("solver {}", entry.name()))?;
        Ok((entry.name().to_owned(), seconds))
    };
    entries
        .iter()
        .filter(|entry| SOLVERS.contains(&entry.name()))
        .map(time)
        .collect()
}
