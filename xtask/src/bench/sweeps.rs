//! Times the search for every distance from one word of the largest component.

use anyhow::{Result, ensure};
use fastrand::Rng;
use rayon::ThreadPool;
use word_ladder::{Bfs, Parallel, WordGraph, WordId};

use super::budget::Budget;
use super::subject::Largest;
use super::timing::{Rounds, runs_in_a_row, timed};

/// The starts of one turn's sweeps, and the distances that `bfs` finds from each.
pub(super) fn solved_starts(
    graph: &WordGraph,
    largest: &Largest,
    rng: &mut Rng,
) -> Vec<(WordId, Vec<u32>)> {
    let mut bfs = Bfs::new(graph);
    let solved = |_| {
        let (start, mut distances) = (largest.word(rng), Vec::new());
        bfs.distances(largest.layer, start, &mut distances);
        (start, distances)
    };
    let sweeps = runs_in_a_row(largest.layer.len(), 5_000_000).max(2);
    (0..sweeps).map(solved).collect()
}

/// Seconds per sweep for each contender: `parallel` in a pool, or `bfs` where there is none.
pub(super) fn time(
    graph: &WordGraph,
    largest: &Largest,
    contenders: &[Option<&ThreadPool>],
    budget: Budget,
    rng: &mut Rng,
) -> Result<Rounds> {
    let (layer, starts) = (largest.layer, solved_starts(graph, largest, rng));
    let (mut bfs, mut parallel, mut found) = (Bfs::new(graph), Parallel::new(graph), Vec::new());
    // Both take their scratch space before any timer runs.
    bfs.distances(layer, largest.words[0], &mut found);
    parallel.distances(layer, largest.words[0], &mut found);
    Rounds::in_turns(budget, contenders.len(), |_, contender| {
        let pool = contenders[contender];
        let mut sweeps = || {
            let mut total = 0.0;
            for (start, expected) in &starts {
                let ((), seconds) = timed(|| match pool {
                    Some(_) => parallel.distances(layer, *start, &mut found),
                    None => bfs.distances(layer, *start, &mut found),
                });
                ensure!(
                    found == *expected,
                    "parallel and bfs disagree on the distances from {:?}",
                    layer.word(*start)
                );
                total += seconds;
            }
            Ok(total / starts.len() as f64)
        };
        match pool {
            Some(pool) => pool.install(sweeps),
            None => sweeps(),
        }
    })
}
