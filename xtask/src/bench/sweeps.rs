//! Times `parallel`'s search for every distance from one word of the largest component.

use anyhow::{Result, ensure};
use fastrand::Rng;
use word_ladder::{Bfs, WordGraph};
use word_ladder_benches::Component;
use word_ladder_benches::protocol::{Found, Reply, Request};

/// An idle core can take some milliseconds to join in, which would swamp one short sweep. So a turn
/// has as many as cover about this many words.
const WORDS_A_TURN: usize = 5_000_000;

/// One turn's sweeps.
pub(super) struct Sweeps {
    pub request: Request,
    /// The sum of the distances from each start, by `bfs`.
    sums: Vec<u64>,
}

impl Sweeps {
    pub(super) fn new(graph: &WordGraph, largest: &Component, mut rng: Rng) -> Self {
        let (mut bfs, mut distances) = (Bfs::new(graph), Vec::new());
        let solved = |_| {
            let start = largest.word(&mut rng);
            bfs.distances(largest.layer, start, &mut distances);
            let sum: u64 = distances.iter().copied().map(u64::from).sum();
            (largest.layer.word(start), sum)
        };
        let count = (WORDS_A_TURN / largest.layer.len()).clamp(2, 200);
        let (starts, sums) = (0..count).map(solved).unzip();
        let request = Request::Sweep(starts);
        Self { request, sums }
    }

    /// The seconds of the mean sweep, if every one is right.
    pub(super) fn seconds(&self, Reply { answers, .. }: Reply) -> Result<f64> {
        for (answer, &sum) in answers.iter().zip(&self.sums) {
            let agrees = matches!(answer.found, Found::Length(found) if found == sum);
            ensure!(agrees, "parallel and bfs disagree on the distances");
        }
        Ok(answers.iter().map(|answer| answer.seconds).sum::<f64>() / answers.len() as f64)
    }
}
