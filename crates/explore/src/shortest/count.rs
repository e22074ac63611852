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
        let mut ways = vec![BigUint::ZERO; self.words()];
        ways[self.ends[1] as usize] = BigUint::from(1u8);
        for link in self.links.iter().rev() {
            let words = ways.get_disjoint_mut(link.map(|word| word as usize));
            let [from, to] = words.expect("a step joins two words");
            *from += &*to;
        }
        LadderCount(ways.swap_remove(self.ends[0] as usize))
    }
}
