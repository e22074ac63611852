//! One contender's times on a workload, and the figures drawn from them.
//!
//! The blocks are strata of the ladder's length. A mean is taken within each block and then over
//! the blocks, so it stands for the whole workload however few of a block's pairs were reached.

use word_ladder_benches::protocol::{Answer, Found};

use crate::results::{Estimate, Timing};

/// One timed pair.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub seconds: f64,
    pub expanded: u64,
    /// The query was stopped, so both figures are lower bounds.
    pub cut_off: bool,
}

impl From<&Answer> for Sample {
    fn from(answer: &Answer) -> Self {
        Self {
            seconds: answer.seconds,
            expanded: answer.expanded,
            cut_off: matches!(answer.found, Found::CutOff),
        }
    }
}

impl Sample {
    pub(super) fn keep_better(&mut self, again: Self) {
        if !again.cut_off && (self.cut_off || again.seconds < self.seconds) {
            *self = again;
        }
    }
}

/// For each block, the first one or more of its pairs.
#[derive(Default)]
pub(super) struct Samples(pub Vec<Vec<Sample>>);

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn mean_seconds(samples: &[Sample]) -> f64 {
    mean(samples.iter().map(|sample| sample.seconds))
}

impl Samples {
    fn block_seconds(&self) -> Vec<f64> {
        self.0.iter().map(|block| mean_seconds(block)).collect()
    }

    pub(super) fn mean_seconds(&self) -> f64 {
        mean(self.block_seconds().into_iter())
    }

    /// Its time as a multiple of `other`'s, on the pairs that both reached.
    pub(super) fn relative_to(&self, other: &Self) -> Estimate {
        let blocks = self.0.iter().zip(&other.0).map(|(own, other)| {
            [own, other].map(|block| mean_seconds(&block[..own.len().min(other.len())]))
        });
        Estimate::ratio(&Vec::from_iter(blocks))
    }

    /// The time that this share of the queries stay within. Each block weighs the same.
    fn quantile(&self, share: f64) -> f64 {
        let weighed = self.0.iter().flat_map(|block| {
            let weight = 1.0 / (block.len() * self.0.len()) as f64;
            block.iter().map(move |sample| (sample.seconds, weight))
        });
        let mut weighed = Vec::from_iter(weighed);
        weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut above = 0.0;
        let reached = weighed.iter().find(|(_, weight)| {
            above += weight;
            above > 1.0 - share + 1e-9
        });
        reached.map_or(0.0, |&(seconds, _)| seconds)
    }

    /// The standard error of the mean. A block with one sample borrows the next block's mean to
    /// judge its scatter by.
    fn standard_error(&self) -> Option<f64> {
        let means = self.block_seconds();
        let variance = |(place, block): (usize, &Vec<Sample>)| {
            let (own, count) = (means[place], block.len() as f64);
            if block.len() == 1 {
                let beside = means.get(place + 1).or(means[..place].last())?;
                return Some((own - beside).powi(2) / 2.0);
            }
            let squares: f64 = block.iter().map(|one| (one.seconds - own).powi(2)).sum();
            Some(squares / (count - 1.0) / count)
        };
        let total: Option<f64> = self.0.iter().enumerate().map(variance).sum();
        Some(total?.sqrt() / means.len() as f64)
    }

    /// All but the memory and the payback.
    pub(super) fn timing(&self, fastest: &Self) -> Timing {
        let samples = self.0.iter().map(Vec::len).sum();
        let (mean_seconds, relative) = (self.mean_seconds(), self.relative_to(fastest));
        let shared = || self.0.iter().map(|block| block[0]);
        let was_cut = |&block: &usize| self.0[block].iter().any(|sample| sample.cut_off);
        Timing {
            samples,
            mean_seconds,
            median_seconds: self.quantile(0.5),
            p99_seconds: (samples >= 100).then(|| self.quantile(0.99)),
            mean_error: self.standard_error().map(|error| error / mean_seconds),
            shared_seconds: Some(mean(shared().map(|sample| sample.seconds))),
            expanded: mean(shared().map(|sample| sample.expanded as f64)),
            relative: relative.value,
            relative_interval: relative.interval,
            block_seconds: self.block_seconds(),
            cut_blocks: (0..self.0.len()).filter(was_cut).collect(),
            round_nanoseconds: self.0.iter().map(|block| running_totals(block)).collect(),
            ..Timing::default()
        }
    }
}

/// Nanoseconds for the first 1, 2, 4… samples.
fn running_totals(block: &[Sample]) -> Vec<u64> {
    let total = |count: usize| block[..count].iter().map(|s| s.seconds * 1e9).sum::<f64>();
    let counts = (0..=block.len().ilog2()).map(|power| 1 << power);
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
            cut_off: false,
        };
        let blocks = work.iter().map(|block| block.iter().map(sample).collect());
        Samples(blocks.collect())
    }

    #[test]
    fn solvers_are_compared_on_the_pairs_that_both_reached() {
        let slow = samples(30.0, &[&[1], &[3]]);
        let fast = samples(1.0, &[&[1, 50, 51], &[3, 7]]);
        let [slow, fast] = [&slow, &fast].map(|own| own.timing(&fast));
        assert_eq!((slow.relative, fast.relative), (30.0, 1.0));
        assert_eq!((slow.expanded, fast.expanded), (2.0, 2.0));
        assert_eq!(fast.round_nanoseconds[0], [1_000_000_000, 51_000_000_000]);
    }

    #[test]
    fn many_short_ladders_do_not_outweigh_a_few_long_ones() {
        let own = samples(1.0, &[&[2; 500], &[10], &[30]]);
        let timing = own.timing(&own);
        assert_eq!((timing.mean_seconds, timing.median_seconds), (14.0, 10.0));
    }

    #[test]
    fn each_statistic_needs_enough_samples() {
        let timing_of = |count: u64| {
            let own = samples(1.0, &[&Vec::from_iter((1..=count).rev())]);
            own.timing(&own)
        };
        assert_eq!(timing_of(1).mean_error, None);
        assert_eq!(timing_of(99).p99_seconds, None);
        assert_eq!(timing_of(200).p99_seconds, Some(198.0));
    }
}
