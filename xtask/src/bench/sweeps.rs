//! Times the search for every distance from one word of the largest component.

use anyhow::{Result, ensure};
use rayon::{ThreadPool, ThreadPoolBuilder};
use word_ladder::{Bfs, Bitmap, Parallel, WordId};
use word_ladder_benches::timed;

use super::comparison::Setting;
use super::turns::{Rounds, runs_in_a_row};

/// A search for every distance.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sweeper {
    Bfs,
    Parallel,
    Bitmap,
}

pub(super) fn pool(threads: usize) -> Result<ThreadPool> {
    Ok(ThreadPoolBuilder::new().num_threads(threads).build()?)
}

/// The starts of one turn's sweeps, and the distances that `bfs` finds from each.
pub(super) fn solved_starts(setting: &Setting) -> Vec<(WordId, Vec<u32>)> {
    let (largest, mut rng) = (&setting.largest, setting.session.rng());
    let mut bfs = Bfs::new(&setting.subject.graph);
    let solved = |_| {
        let (start, mut distances) = (largest.word(&mut rng), Vec::new());
        bfs.distances(largest.layer, start, &mut distances);
        (start, distances)
    };
    let sweeps = runs_in_a_row(largest.layer.len(), 5_000_000).max(2);
    (0..sweeps).map(solved).collect()
}

/// Seconds per sweep for each contender, on its pool.
pub(super) fn time(setting: &Setting, contenders: &[(Sweeper, &ThreadPool)]) -> Result<Rounds> {
    let (graph, layer) = (&setting.subject.graph, setting.largest.layer);
    let (mut bfs, mut parallel) = (Bfs::new(graph), Parallel::new(graph));
    let (bitmap, letters) = (Bitmap::new(graph), setting.largest.letters());
    let (starts, mut found) = (solved_starts(setting), Vec::new());
    let mut sweep = |sweeper, (start, expected): &(WordId, Vec<u32>)| {
        let (swept, seconds) = timed(|| -> Result<()> {
            match sweeper {
                Sweeper::Bfs => bfs.distances(layer, *start, &mut found),
                Sweeper::Parallel => parallel.distances(layer, *start, &mut found),
                Sweeper::Bitmap => bitmap.distances(letters, *start, &mut found)?,
            }
            Ok(())
        });
        swept?;
        ensure!(
            found == *expected,
            "{sweeper:?} and bfs disagree on the distances from {:?}",
            layer.word(*start)
        );
        Ok(seconds)
    };
    // Each takes its scratch space before any time counts.
    for &(sweeper, _) in contenders {
        sweep(sweeper, &starts[0])?;
    }
    Rounds::take(setting.budget, contenders.len(), |_, contender| {
        let (sweeper, pool) = contenders[contender];
        let times = starts.iter().map(|start| sweep(sweeper, start));
        Ok(pool.install(|| times.sum::<Result<f64>>())? / starts.len() as f64)
    })
}
