//! Picks the shortest ladder that people are likeliest to know.
//!
//! It takes two passes. One pass that compared (rarest, total) would be wrong: a rare word
//! that no ladder can avoid makes it pointless to have paid for a better rarest word after it.

use word_ladder_core::Ladder;

use super::diagram::ShortestLadders;

const BARRED: u64 = u64::MAX;

impl ShortestLadders {
    /// The ladder whose rarest inner word is commonest.
    ///
    /// Ties go to the lowest sum of ranks, then to the first in code-point order.
    pub fn commonest(&self) -> Ladder {
        self.ladder(&self.commonest_places())
    }

    /// Where that ladder's words stand, as a place in each of the [`levels`](Self::levels).
    pub fn commonest_places(&self) -> Vec<usize> {
        let rarest = self.costs(u64::max)[0][0];
        let totals = self.totals_up_to(rarest);
        let mut places = vec![0];
        for (position, totals) in totals[1..].iter().enumerate() {
            let rung = &self.levels[position][places[position]];
            places.extend(rung.next.iter().min_by_key(|&&place| totals[place]));
        }
        places
    }

    /// Every word that can follow the start, in the order of the commonest ladder through each.
    /// So the first is the second word of [`commonest`](Self::commonest).
    pub fn hints(&self) -> Vec<&str> {
        let Some(rarest) = self.costs(u64::max).into_iter().nth(1) else {
            return Vec::new();
        };
        let mut places = Vec::from_iter(0..rarest.len());
        places.sort_by_key(|&place| rarest[place]);
        let ties = places.chunk_by_mut(|&one, &other| rarest[one] == rarest[other]);
        for tie in ties.filter(|tie| tie.len() > 1) {
            let totals = self.totals_up_to(rarest[tie[0]]);
            tie.sort_by_key(|&place| totals[1][place]);
        }
        let words = places.into_iter().map(|place| self.levels[1][place].word());
        words.collect()
    }

    /// For each word, the lowest sum of ranks from it to the end, by words no rarer than `rarest`.
    fn totals_up_to(&self, rarest: u64) -> Vec<Vec<u64>> {
        self.costs(|rank, rest| match rank > rarest {
            true => BARRED,
            false => rest.saturating_add(rank),
        })
    }

    /// For each word, the cost of the cheapest way from it to the end, where
    /// `add(rank, rest)` puts an inner word's rank in front of the rest of the way.
    fn costs(&self, add: impl Fn(u64, u64) -> u64) -> Vec<Vec<u64>> {
        let mut costs = vec![vec![0]];
        for (position, level) in self.levels[..self.steps()].iter().enumerate().rev() {
            let ahead = &costs[costs.len() - 1];
            let here = level.iter().map(|rung| {
                let rest = rung
                    .next
                    .iter()
                    .map(|&place| ahead[place])
                    .fold(BARRED, u64::min);
                if position == 0 {
                    rest
                } else {
                    add(rung.rank.into(), rest)
                }
            });
            costs.push(here.collect());
        }
        costs.reverse();
        costs
    }
}
