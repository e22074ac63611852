//! A repeated measurement, summarised.

use serde::{Deserialize, Serialize};

/// The median and the range of some runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spread {
    pub median: f64,
    pub min: f64,
    pub max: f64,
    pub runs: usize,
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
        }
    }
}
