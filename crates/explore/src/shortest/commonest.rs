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
        let start = self.ends[0];
        let totals = self.totals_up_to(self.costs(u64::max)[start as usize]);
        let is_better = |one: u32, other: u32| {
            let by_total = totals[one as usize].cmp(&totals[other as usize]);
            (by_total.then_with(|| self.word(one).cmp(self.word(other)))).is_lt()
        };
        // The links come level by level, so a word's place is sure once a link leaves it.
        let mut path = Vec::with_capacity(self.length());
        let mut best = start;
        for &[from, to] in &self.links {
            if from == best {
                path.push(from);
                best = to;
            } else if Some(&from) == path.last() && is_better(to, best) {
                best = to;
            }
        }
        path.push(best);
        let words = path.into_iter().map(|word| self.word(word));
        Ladder::from_words(words).expect("there is always a start")
    }

    /// Where that ladder's words stand, as a place in each of the [`levels`](Self::levels).
    pub fn commonest_places(&self) -> Vec<usize> {
        let ladder = self.commonest();
        (self.levels().iter().zip(ladder.words()))
            .map(|(level, word)| level.partition_point(|rung| rung.word() < word))
            .collect()
    }

    /// Every word that can follow the start, in the order of the commonest ladder through each.
    /// So the first is the second word of [`commonest`](Self::commonest).
    pub fn hints(&self) -> Vec<&str> {
        let rarest = self.costs(u64::max);
        let rarest = |word: &u32| rarest[*word as usize];
        let first_steps = self.links.iter().take_while(|link| link[0] == self.ends[0]);
        let mut words = Vec::from_iter(first_steps.map(|&[_, word]| word));
        words.sort_by_key(rarest);
        let ties = words.chunk_by_mut(|one, other| rarest(one) == rarest(other));
        for tie in ties.filter(|tie| tie.len() > 1) {
            let totals = self.totals_up_to(rarest(&tie[0]));
            tie.sort_by_key(|&word| (totals[word as usize], self.word(word)));
        }
        words.into_iter().map(|word| self.word(word)).collect()
    }

    /// For each word, the lowest sum of ranks from it to the end, by words no rarer than `rarest`.
    fn totals_up_to(&self, rarest: u64) -> Vec<u64> {
        self.costs(|rank, rest| match rank > rarest {
            true => BARRED,
            false => rest.saturating_add(rank),
        })
    }

    /// For each word, the cost of the cheapest way from it to the end, where
    /// `add(rank, rest)` puts a word's rank in front of the rest of the way.
    fn costs(&self, add: impl Fn(u64, u64) -> u64) -> Vec<u64> {
        let mut costs = vec![BARRED; self.words()];
        costs[self.ends[1] as usize] = 0;
        for link in self.links.iter().rev() {
            let [from, to] = link.map(|word| word as usize);
            costs[from] = costs[from].min(add(self.ranks[from].into(), costs[to]));
        }
        costs
    }
}
