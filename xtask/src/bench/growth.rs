//! How the graph and the searches grow with the list.

use anyhow::{Context, Result};
use word_ladder::{Moves, SolverEntry, SolverOptions, WordGraph};

use super::comparison::Ratio;
use super::heap::Account;
use super::paired;
use super::pairs::Case;
use super::session::Session;
use super::subject::{Largest, build_from_words};
use super::timing::Rounds;
use crate::corpus::{DNA, random_words};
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
const PAIRS: usize = 256;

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
    // Not the seed of `dna-4m`, whose figures stand elsewhere.
    let seed = run.seed.wrapping_add(1);
    let generate = |&(letters, count): &(usize, usize)| random_words(DNA, letters, count, seed);
    let lists = Vec::from_iter(sizes.iter().map(generate));

    let mut rows = Vec::new();
    let builds = Rounds::in_turns(session.budget, lists.len(), |round, size| {
        let words = &lists[size];
        session.step(format_args!("round {}, {} words", round + 1, words.len()));
        let mut heap = Account::default();
        let (graph, seconds) = heap.charge(|| build_from_words(words, Moves::CHANGE))?;
        if round == 0 {
            rows.push(GrowthRow {
                words: words.len() as u64,
                letters: words[0].len(),
                links: graph.stats()?.total().links,
                build_seconds: Spread::default(),
                bytes: heap.held(),
                query_seconds: time_queries(session, &graph, entries)?,
            });
        }
        Ok(seconds)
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
                .record(session, "growth", "dna-16m")?;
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
    let mut entries = entries.to_vec();
    entries.retain(|entry| SOLVERS.contains(&entry.name()));
    let options = SolverOptions::default();
    let mut contenders = paired::compare(graph, &entries, &options, &cases, session.budget)?;
    contenders.retain(|own| own.gave_up.is_none());
    let field = Vec::from_iter(contenders.iter().map(|own| &own.samples));
    let means = contenders.iter().map(|own| {
        let mean = own.samples.timing(&field).mean_seconds;
        (own.name.to_owned(), mean)
    });
    Ok(means.collect())
}
