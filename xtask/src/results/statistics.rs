//! Repeated measurements, summarised, each with its uncertainty.

use serde::{Deserialize, Serialize};

/// A 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    /// From `value` divided by `factor` to `value` multiplied by it.
    pub(crate) fn around(value: f64, factor: f64) -> Self {
        Self {
            low: value / factor,
            high: value * factor,
        }
    }

    pub(crate) fn contains(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }
}

/// A ratio, with its interval if it was measured more than once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub value: f64,
    pub interval: Option<Interval>,
}

impl Estimate {
    /// The ratio taken the other way round.
    pub(crate) fn reciprocal(self) -> Self {
        Self {
            value: self.value.recip(),
            interval: self.interval.map(|Interval { low, high }| Interval {
                low: high.recip(),
                high: low.recip(),
            }),
        }
    }

    /// The total of the first times over the total of the second, from blocks in the order of their
    /// ladders' lengths.
    ///
    /// A block's pull is how far the ratio moves when it is left out, so a ratio that rests on one
    /// block is uncertain. A pull that changes steadily with the length is no error, so the interval
    /// comes from the differences between neighbouring blocks.
    pub(crate) fn ratio(blocks: &[[f64; 2]]) -> Self {
        let [above, below] = [0, 1].map(|side| blocks.iter().map(|r| r[side]).sum::<f64>());
        let value = above / below;
        let interval = (blocks.len() >= 2).then(|| {
            let pull = |[a, b]: [f64; 2]| ((above - a) / (below - b)).ln();
            let steps = blocks.windows(2).map(|two| pull(two[1]) - pull(two[0]));
            let squares: f64 = steps.map(|step| step * step).sum();
            let count = blocks.len() as f64;
            let error = (squares * (count - 1.0) / (2.0 * count)).sqrt();
            // Each block enters two differences, which leaves two thirds of the degrees of freedom.
            let freedom = (2 * (blocks.len() - 1)).div_ceil(3);
            Interval::around(value, (students_t(freedom) * error).exp())
        });
        Self { value, interval }
    }
}

/// The standard errors on each side of a 95% interval.
fn students_t(degrees_of_freedom: usize) -> f64 {
    const FIRST: [f64; 7] = [12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36];
    let later = 1.96 + 2.7 / degrees_of_freedom as f64;
    FIRST.get(degrees_of_freedom - 1).copied().unwrap_or(later)
}

/// The median and the range of some runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spread {
    pub median: f64,
    pub min: f64,
    pub max: f64,
    pub runs: usize,
    /// Of the median; it needs six runs.
    pub interval: Option<Interval>,
}

impl Spread {
    /// Summarises `values`; all zero if there are none.
    pub(crate) fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let mut sorted: Vec<f64> = values.into_iter().collect();
        sorted.sort_by(f64::total_cmp);
        let runs = sorted.len();
        if runs == 0 {
            return Self::default();
        }
        Self {
            median: sorted[(runs - 1) / 2].midpoint(sorted[runs / 2]),
            min: sorted[0],
            max: sorted[runs - 1],
            runs,
            interval: runs_outside_interval(runs).map(|outside| Interval {
                low: sorted[outside],
                high: sorted[runs - 1 - outside],
            }),
        }
    }

    /// The median, within its interval or, with too few runs for one, within their range.
    pub(crate) fn estimate(self) -> Estimate {
        let range = (self.runs >= 2).then_some(Interval {
            low: self.min,
            high: self.max,
        });
        Estimate {
            value: self.median,
            interval: self.interval.or(range),
        }
    }
}

/// How many runs can be left off each end. Each run is as likely to fall below the true median as
/// above it, so the number that do follows the binomial distribution.
fn runs_outside_interval(runs: usize) -> Option<usize> {
    let (mut exactly, mut at_most) = (0.5f64.powi(runs as i32), 0.0);
    let is_unlikely = |&below: &usize| {
        at_most += exactly;
        exactly *= (runs - below) as f64 / (below + 1) as f64;
        at_most <= 0.025
    };
    (0..runs).take_while(is_unlikely).last()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_has_the_sign_tests_interval() {
        let interval = |runs: u32| Spread::of((1..=runs).map(f64::from)).interval;
        assert_eq!(interval(5), None);
        for (runs, low, high) in [(6, 1.0, 6.0), (9, 2.0, 8.0), (20, 6.0, 15.0)] {
            assert_eq!(interval(runs), Some(Interval { low, high }));
        }
    }

    #[test]
    fn a_ratio_that_rests_on_one_block_is_uncertain() {
        let mut blocks = [[1.0, 1.0]; 12];
        blocks[11] = [1500.0, 1000.0];
        let Estimate { value, interval } = Estimate::ratio(&blocks);
        assert!(value > 1.49 && interval.unwrap().low < 1.0, "{interval:?}");
    }

    #[test]
    fn a_ratios_interval_holds_the_truth_about_95_times_in_100() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut round = || {
            let drift = 1.0 + rng.f64();
            [3.0, 1.0].map(|time| time * drift * (0.8 + 0.4 * rng.f64()))
        };
        let held = (0..2000)
            .map(|_| Estimate::ratio(&[(); 16].map(|()| round())))
            .filter(|ratio| ratio.interval.unwrap().contains(3.0))
            .count();
        assert!((1860..1940).contains(&held), "{held}");
    }
}
