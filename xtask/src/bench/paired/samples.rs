//! The times of a paired measurement, and the figures drawn from them.

use crate::results::{Estimate, Spread, Timing};

/// Solvers this close in speed are summarised over the same pairs, so that their means compare.
const CLOSE: f64 = 1.5;

/// A solver with fewer answers gets no count of words expanded, or all would be held to its few pairs.
const FEWEST_TO_COUNT: usize = 10;

/// One answered pair.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub seconds: f64,
    pub expanded: u64,
}

/// One solver's samples, by round. It took part in the first rounds, and in each of them answered
/// the first pairs, so that a count for each round says which pairs are meant.
#[derive(Default)]
pub(crate) struct Samples(pub Vec<Vec<Sample>>);

impl Samples {
    pub(crate) fn counts(&self) -> Vec<usize> {
        self.0.iter().map(Vec::len).collect()
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.0.iter().flatten().map(|sample| sample.seconds).sum()
    }

    /// The counts of the pairs that all of `field` answered.
    pub(crate) fn common<'a>(field: impl IntoIterator<Item = &'a Self>) -> Vec<usize> {
        let fewer =
            |a: Vec<usize>, b: Vec<usize>| a.iter().zip(b).map(|(&a, b)| a.min(b)).collect();
        let counts = field.into_iter().map(Self::counts);
        counts.reduce(fewer).unwrap_or_default()
    }

    fn is_counted(&self) -> bool {
        self.counts().iter().sum::<usize>() >= FEWEST_TO_COUNT
    }

    /// The counts of the pairs over which the words expanded are averaged.
    pub(crate) fn counted(field: &[&Self]) -> Vec<usize> {
        Self::common(field.iter().copied().filter(|own| own.is_counted()))
    }

    fn first(&self, counts: &[usize]) -> impl Iterator<Item = &[Sample]> {
        let rounds = self.0.iter().zip(counts);
        rounds.map(|(round, &count)| &round[..count])
    }

    /// For each round, the seconds of this solver and of `other` on the pairs that both answered.
    pub(crate) fn beside(&self, other: &Self) -> Vec<[f64; 2]> {
        let both = Self::common([self, other]);
        let total = |round: &[Sample]| round.iter().map(|sample| sample.seconds).sum();
        let rounds = self.first(&both).zip(other.first(&both));
        rounds.map(|(a, b)| [total(a), total(b)]).collect()
    }

    /// Its time as a multiple of `other`'s. Both must have answered.
    fn relative_to(&self, other: &Self) -> Estimate {
        Estimate::ratio(&self.beside(other))
    }

    /// Its figures among `field`, which holds it and the others that answered.
    pub(crate) fn timing(&self, field: &[&Self]) -> Timing {
        let counted = if self.is_counted() {
            Self::counted(field)
        } else {
            self.counts()
        };
        let field = || field.iter().copied();
        let fastest = field()
            .min_by(|a, b| a.relative_to(b).value.total_cmp(&1.0))
            .unwrap_or(self);
        let is_close = |other: &&Self| self.relative_to(other).value.ln().abs() < CLOSE.ln();
        let own_pairs = Self::common(field().filter(is_close));
        let mut seconds = Vec::from_iter(self.first(&own_pairs).flatten().map(|s| s.seconds));
        seconds.sort_by(f64::total_cmp);
        let (samples, count) = (seconds.len(), seconds.len() as f64);
        let mean = seconds.iter().sum::<f64>() / count;
        let squares: f64 = seconds.iter().map(|seconds| (seconds - mean).powi(2)).sum();

        let expanded: u64 = (self.first(&counted).flatten())
            .map(|sample| sample.expanded)
            .sum();
        let relative = self.relative_to(fastest);
        Timing {
            samples,
            mean_seconds: mean,
            median_seconds: Spread::of(seconds.iter().copied()).median,
            p99_seconds: (samples >= 100).then(|| seconds[(samples * 99).div_ceil(100) - 1]),
            mean_error: (samples >= 2).then(|| (squares / (count - 1.0) / count).sqrt() / mean),
            expanded: expanded as f64 / counted.iter().sum::<usize>() as f64,
            too_few_to_count: !self.is_counted(),
            relative: relative.value,
            relative_interval: relative.interval,
            round_nanoseconds: self.0.iter().map(|round| running_totals(round)).collect(),
            peak_bytes: 0,
            payback: None,
        }
    }
}

/// Nanoseconds for the first 1, 2, 4… samples.
fn running_totals(round: &[Sample]) -> Vec<u64> {
    let total = |count: usize| round[..count].iter().map(|s| s.seconds * 1e9).sum::<f64>();
    let counts = (0..=round.len().ilog2()).map(|power| 1 << power);
    counts.map(|count| total(count).round() as u64).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A pair expands as many words as `work` says, and takes `slowness` times as many seconds.
    fn samples(slowness: f64, work: &[&[u64]]) -> Samples {
        let sample = |&expanded: &u64| Sample {
            seconds: slowness * expanded as f64,
            expanded,
        };
        let rounds = work.iter().map(|round| round.iter().map(sample).collect());
        Samples(rounds.collect())
    }

    #[test]
    fn solvers_are_compared_on_the_pairs_that_both_answered() {
        let slow = samples(30.0, &[&[1], &[3]]);
        let fast = samples(1.0, &[&[1, 50, 50], &[3, 50, 50], &[6]]);
        let [slow, fast] = [&slow, &fast].map(|own| own.timing(&[&slow, &fast]));
        assert_eq!((slow.relative, fast.relative), (30.0, 1.0));

        assert_eq!((slow.mean_seconds, fast.mean_seconds), (60.0, 30.0));
        assert_eq!(fast.round_nanoseconds[0], [1_000_000_000, 51_000_000_000]);
    }

    #[test]
    fn words_expanded_are_over_the_same_pairs_for_all_who_answered_enough() {
        let work = Vec::from_iter(1..=20);
        let field = [20, 11, 2].map(|answered| samples(1.0, &[&work[..answered]]));
        let [all, some, few] = field.each_ref().map(|own| own.timing(&field.each_ref()));
        assert_eq!((all.expanded, some.expanded), (6.0, 6.0));
        assert!(few.too_few_to_count && !some.too_few_to_count);
    }

    #[test]
    fn the_same_search_gets_the_same_mean_though_one_turn_was_cut_short() {
        let cut = samples(1.0, &[&[1, 2], &[3]]);
        let whole = samples(1.0, &[&[1, 2], &[3, 900]]);
        let means = [&cut, &whole].map(|own| own.timing(&[&cut, &whole]).mean_seconds);
        assert_eq!(means, [2.0, 2.0]);
    }

    #[test]
    fn each_statistic_needs_enough_samples() {
        let timing_of = |count: u64| {
            let own = samples(1.0, &[&Vec::from_iter((1..=count).rev())]);
            own.timing(&[&own])
        };
        assert_eq!(timing_of(1).mean_error, None);
        assert_eq!(timing_of(99).p99_seconds, None);
        let timing = timing_of(200);
        assert_eq!(
            (timing.median_seconds, timing.p99_seconds),
            (100.5, Some(198.0))
        );
    }
}
