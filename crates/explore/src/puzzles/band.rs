//! Deals out the puzzles of one band of commonness, one start word after another.

use std::collections::VecDeque;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use word_ladder_core::{Error, WordId};

use super::Rules;
use super::search::Search;
use crate::ShortestLadders;

/// The ends kept from one survey. More would save surveys in a long sequence, at a cost in
/// memory for every start word.
const HAND: usize = 32;

pub(super) struct Band<'a> {
    search: Search<'a>,
    turns: VecDeque<Turn>,
    starts: usize,
    given: FxHashSet<[WordId; 2]>,
    /// How often each word has been a start or an end.
    uses: FxHashMap<WordId, u32>,
}

/// A start word waiting for its turn.
struct Turn {
    start: WordId,
    /// Ends found and not yet used, in shuffled order.
    hand: Vec<WordId>,
    /// How many of its ends have been taken into the hand so far.
    taken: usize,
    has_more: bool,
}

impl<'a> Band<'a> {
    pub(super) fn new(rules: Rules<'a>) -> Self {
        let search = Search::new(rules);
        let Search { rules, pruning, .. } = &search;
        let mut starts: Vec<WordId> = rules
            .layer
            .ids()
            .filter(|&id| pruning.is_open(id))
            .collect();
        starts.sort_by_cached_key(|&id| shuffle_key(rules.seed, id));
        let turn = |&start| Turn {
            start,
            hand: Vec::new(),
            taken: 0,
            has_more: true,
        };
        Self {
            search,
            turns: starts.iter().map(turn).collect(),
            starts: starts.len(),
            given: FxHashSet::default(),
            uses: FxHashMap::default(),
        }
    }

    /// The next puzzle, or `None` when the band has no more.
    pub(super) fn draw(
        &mut self,
        report: &mut impl FnMut(usize, usize),
    ) -> Result<Option<ShortestLadders>, Error> {
        while let Some(mut turn) = self.turns.pop_front() {
            if !self.search.pruning.is_open(turn.start) {
                continue;
            }
            self.search.rules.deadline.check()?;
            report(self.starts - self.search.pruning.open_words(), self.starts);
            if let Some(end) = self.choose_end(&mut turn) {
                let Rules {
                    layer, deadline, ..
                } = self.search.rules;
                let start = turn.start;
                self.turns.push_back(turn);
                return ShortestLadders::between(
                    layer,
                    [start, end],
                    |id| layer.rank(id),
                    &mut Default::default(),
                    deadline,
                )
                .map(Some);
            } else if turn.has_more {
                self.turns.push_front(turn);
                self.refill_hands()?;
            } else {
                self.search.pruning.close(turn.start);
            }
        }
        report(self.starts, self.starts);
        Ok(None)
    }

    /// Takes the end seen least so far. Left to chance, a few outlying words would end most
    /// of the long puzzles.
    fn choose_end(&mut self, turn: &mut Turn) -> Option<WordId> {
        let start = turn.start;
        let pair = |end: WordId| [start.min(end), start.max(end)];
        turn.hand.retain(|&end| !self.given.contains(&pair(end)));
        let place = (0..turn.hand.len()).min_by_key(|&place| self.uses.get(&turn.hand[place]))?;
        let end = turn.hand.remove(place);
        self.given.insert(pair(end));
        for word in [start, end] {
            *self.uses.entry(word).or_default() += 1;
        }
        Some(end)
    }

    /// Surveys from the next start, and on the other threads from those soon to follow.
    /// A hand depends on its start alone, so filling it early leaves the sequence as it is.
    fn refill_hands(&mut self) -> Result<(), Error> {
        let mut batch = Vec::new();
        while batch.len() < self.search.batch_size()
            && let Some(turn) = self.turns.pop_front()
        {
            if self.search.pruning.is_open(turn.start) {
                batch.push(turn);
            }
        }
        let empty: Vec<&mut Turn> = batch
            .iter_mut()
            .filter(|turn| turn.hand.is_empty() && turn.has_more)
            .collect();
        let starts: Vec<WordId> = empty.iter().map(|turn| turn.start).collect();
        let ends = self.search.ends_of(&starts)?;
        let seed = self.search.rules.seed;
        empty
            .into_par_iter()
            .zip(ends)
            .for_each(|(turn, ends)| turn.refill(ends, seed));
        batch
            .into_iter()
            .rev()
            .for_each(|turn| self.turns.push_front(turn));
        Ok(())
    }
}

impl Turn {
    fn refill(&mut self, mut ends: Vec<WordId>, seed: u64) {
        let seed = shuffle_key(seed, self.start);
        ends.sort_by_cached_key(|&end| shuffle_key(seed, end));
        self.hand = ends.iter().skip(self.taken).take(HAND).copied().collect();
        self.taken += self.hand.len();
        self.has_more = self.taken < ends.len();
    }
}

/// A word's place in a seeded shuffle. The mixing is SplitMix64's, written out because a
/// library's generator may change between versions, and a seed's puzzles must not.
fn shuffle_key(seed: u64, id: WordId) -> u64 {
    fn mix(bits: u64) -> u64 {
        let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }
    mix(mix(seed) ^ id.index() as u64)
}
