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

/// The times of the first one or more of a block's pairs.
pub(super) struct Block {
    /// The block's share of the workload's pairs.
    share: f64,
    pub samples: Vec<Sample>,
}

/// One of a sample's two figures.
type Figure = fn(&Sample) -> f64;
const SECONDS: Figure = |sample| sample.seconds;
const EXPANDED: Figure = |sample| sample.expanded as f64;

impl Block {
    /// The share of the workload that each sample stands for.
    pub(super) fn weight_of_a_sample(&self) -> f64 {
        self.share / self.samples.len() as f64
    }

    /// Over its first `count` samples, or all if there are fewer.
    fn mean_of_first(&self, count: usize, figure: Figure) -> f64 {
        let first = self.samples.iter().take(count);
        first.clone().map(figure).sum::<f64>() / first.len() as f64
    }

    fn mean(&self, figure: Figure) -> f64 {
        self.mean_of_first(usize::MAX, figure)
    }
}

#[derive(Default)]
pub(super) struct Samples {
    pub blocks: Vec<Block>,
}

impl Samples {
    /// With no sample yet, for blocks of these numbers of pairs.
    pub(super) fn new(sizes: impl Iterator<Item = usize> + Clone) -> Self {
        let pairs: usize = sizes.clone().sum();
        let block = |size| Block {
            share: size as f64 / pairs as f64,
            samples: Vec::new(),
        };
        let blocks = sizes.map(block).collect();
        Self { blocks }
    }

    fn over_blocks(&self, mean: impl Fn(&Block) -> f64) -> f64 {
        self.blocks.iter().map(|own| own.share * mean(own)).sum()
    }

    pub(super) fn mean_seconds(&self) -> f64 {
        self.over_blocks(|block| block.mean(SECONDS))
    }

    pub(super) fn cut_blocks(&self) -> Vec<usize> {
        let was_cut = |&place: &usize| self.blocks[place].samples.iter().any(|own| own.cut_off);
        (0..self.blocks.len()).filter(was_cut).collect()
    }

    /// Its time as a multiple of `other`'s, on the pairs that both reached.
    pub(super) fn relative_to(&self, other: &Self) -> Estimate {
        let blocks = self.blocks.iter().zip(&other.blocks).map(|(own, other)| {
            let reached = own.samples.len().min(other.samples.len());
            [own, other].map(|block| block.share * block.mean_of_first(reached, SECONDS))
        });
        Estimate::ratio(&Vec::from_iter(blocks))
    }

    /// The time that this share of the workload stays within.
    fn quantile(&self, share: f64) -> f64 {
        let weighed = self.blocks.iter().flat_map(|block| {
            (block.samples.iter()).map(|sample| (sample.seconds, block.weight_of_a_sample()))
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

    /// The standard error of a figure's mean, as a fraction of it. A block with one sample borrows
    /// the next block's mean to judge its scatter by.
    fn error(&self, figure: Figure) -> Option<f64> {
        let variance = |(place, block): (usize, &Block)| {
            let (mean, count) = (block.mean(figure), block.samples.len() as f64);
            let of_mean = if block.samples.len() == 1 {
                let beside = self.blocks.get(place + 1).or(self.blocks[..place].last())?;
                (mean - beside.mean(figure)).powi(2) / 2.0
            } else {
                let squares = block.samples.iter().map(|own| (figure(own) - mean).powi(2));
                squares.sum::<f64>() / (count - 1.0) / count
            };
            Some(block.share.powi(2) * of_mean)
        };
        let total: Option<f64> = self.blocks.iter().enumerate().map(variance).sum();
        let mean = self.over_blocks(|block| block.mean(figure));
        (mean > 0.0).then_some(total?.sqrt() / mean)
    }

    /// All but the memory and the payback.
    pub(super) fn timing(&self, fastest: &Self) -> Timing {
        let (blocks, relative) = (|| self.blocks.iter(), self.relative_to(fastest));
        let samples = blocks().map(|block| block.samples.len()).sum();
        Timing {
            samples,
            mean_seconds: self.mean_seconds(),
            median_seconds: self.quantile(0.5),
            p99_seconds: (samples >= 100).then(|| self.quantile(0.99)),
            mean_error: self.error(SECONDS),
            shared_seconds: Some(self.over_blocks(|block| block.samples[0].seconds)),
            expanded: self.over_blocks(|block| block.mean(EXPANDED)),
            expanded_error: self.error(EXPANDED),
            relative: relative.value,
            relative_interval: relative.interval,
            block_seconds: blocks().map(|block| block.mean(SECONDS)).collect(),
            cut_blocks: self.cut_blocks(),
            round_nanoseconds: blocks().map(|own| running_totals(&own.samples)).collect(),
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
        let mut own = Samples::new(work.iter().map(|_| 1000));
        for (block, work) in own.blocks.iter_mut().zip(work) {
            block.samples = work.iter().map(sample).collect();
        }
        own
    }

    #[test]
    fn solvers_are_compared_on_the_pairs_that_both_reached() {
        let slow = samples(30.0, &[&[1], &[3]]);
        let fast = samples(1.0, &[&[1, 50, 51], &[3, 7]]);
        let [slow, fast] = [&slow, &fast].map(|own| own.timing(&fast));
        assert_eq!((slow.relative, fast.relative), (30.0, 1.0));
        assert_eq!(fast.round_nanoseconds[0], [1_000_000_000, 51_000_000_000]);
    }

    #[test]
    fn many_short_ladders_do_not_outweigh_a_few_long_ones() {
        let own = samples(1.0, &[&[2; 500], &[10], &[30]]);
        let timing = own.timing(&own);
        assert!((timing.mean_seconds - 14.0).abs() < 1e-9);
        assert_eq!(timing.median_seconds, 10.0);
    }

    #[test]
    fn words_expanded_rest_on_every_pair_answered_and_have_an_error() {
        let own = samples(1e-6, &[&[10, 30], &[20, 100]]);
        let timing = own.timing(&own);
        assert_eq!(timing.expanded, 40.0);
        // The blocks' means have errors of 10 and 40, and each counts half.
        assert_eq!(timing.expanded_error, Some(5f64.hypot(20.0) / 40.0));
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
