//! Counts shortest ladders without listing them.

use std::fmt;

use num_bigint::BigUint;

use super::diagram::ShortestLadders;

/// An exact number of ladders, which may pass any machine integer. It displays in decimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LadderCount(BigUint);

impl LadderCount {
    /// The count, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl From<u64> for LadderCount {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl fmt::Display for LadderCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl ShortestLadders {
    /// How many shortest ladders there are.
    pub fn count(&self) -> LadderCount {
        // The ways on from a word are the sum of the ways on from the words that follow it.
        let mut ways = vec![BigUint::from(1u8)];
        for level in self.levels[..self.steps()].iter().rev() {
            ways = level
                .iter()
                .map(|rung| rung.next.iter().map(|&place| &ways[place]).sum())
                .collect();
        }
        LadderCount(ways.swap_remove(0))
    }
}
