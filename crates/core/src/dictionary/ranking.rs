//! Turns scores into ranks.

use rayon::prelude::*;

/// Every word's score, highest first; empty if the scores tell no word from another.
pub(super) struct Ranking(Vec<f64>);

impl Ranking {
    pub(super) fn new(scores: impl Iterator<Item = f64>) -> Self {
        let mut scores: Vec<f64> = scores.collect();
        scores.par_sort_unstable_by(|a, b| b.total_cmp(a));
        Self(if scores.first() == scores.last() {
            Vec::new()
        } else {
            scores
        })
    }

    /// For each score, how many are higher.
    pub(super) fn ranks(&self, scores: &[f64]) -> Vec<u32> {
        if self.0.is_empty() {
            return Vec::new();
        }
        scores
            .par_iter()
            .map(|score| self.0.partition_point(|other| other > score) as u32)
            .collect()
    }
}
