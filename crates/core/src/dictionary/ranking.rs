//! Turns scores into ranks.

use rayon::prelude::*;

/// The score of a word that was given none.
pub(super) const UNSCORED: f64 = f64::NEG_INFINITY;

pub(super) struct Ranking {
    /// Every word's score, highest first; empty if the scores tell no word from another.
    scores: Vec<f64>,
    scored: usize,
}

impl Ranking {
    pub(super) fn new(scores: impl Iterator<Item = f64>) -> Self {
        let mut scores: Vec<f64> = scores.collect();
        scores.par_sort_unstable_by(|a, b| b.total_cmp(a));
        let scored = scores.partition_point(|&score| score != UNSCORED);
        if scores.first() == scores.last() {
            scores.clear();
        }
        Self { scores, scored }
    }

    /// How many words have a score.
    pub(super) fn scored(&self) -> u32 {
        self.scored as u32
    }

    /// For each score, how many are higher.
    pub(super) fn ranks(&self, scores: &[f64]) -> Vec<u32> {
        if self.scores.is_empty() {
            return Vec::new();
        }
        scores
            .par_iter()
            .map(|score| self.scores.partition_point(|other| other > score) as u32)
            .collect()
    }
}
