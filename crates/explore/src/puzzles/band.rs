//! Deals out the puzzles of one band of commonness, one start word after another.

use std::collections::VecDeque;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use word_ladder_core::{Error, WordId};

use super::Rules;
use super::pruning::Pruning;
use super::survey::{Survey, Surveyor};
use crate::ShortestLadders;

/// The ends kept from one survey. More would save surveys in a long sequence, at a cost in
/// memory for every start word.
const HAND: usize = 32;
/// A thread is given surveys worth about this many visited words, to outweigh waking it.
const WORDS_PER_TASK: usize = 20_000;
const MOST_SURVEYS_PER_TASK: usize = 32;

pub(super) struct Band<'a> {
    rules: Rules<'a>,
    pruning: Pruning,
    turns: VecDeque<Turn>,
    starts: usize,
    given: FxHashSet<[WordId; 2]>,
    uses: FxHashMap<WordId, u32>,
    surveyors: Vec<Surveyor>,
    surveys_per_task: usize,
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
        let pruning = Pruning::new(&rules);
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
            rules,
            pruning,
            turns: starts.iter().map(turn).collect(),
            starts: starts.len(),
            given: FxHashSet::default(),
            uses: FxHashMap::default(),
            surveyors: Vec::new(),
            surveys_per_task: 1,
        }
    }

    /// The next puzzle, or `None` when the band has no more.
    pub(super) fn draw(
        &mut self,
        report: &mut impl FnMut(usize, usize),
    ) -> Result<Option<ShortestLadders>, Error> {
        while let Some(mut turn) = self.turns.pop_front() {
            if !self.pruning.is_open(turn.start) {
                continue;
            }
            self.rules.deadline.check()?;
            report(self.starts - self.pruning.open_words(), self.starts);
            if let Some(end) = self.choose_end(&mut turn) {
                let Rules {
                    layer, deadline, ..
                } = self.rules;
                let start = turn.start;
                self.turns.push_back(turn);
                return ShortestLadders::between(layer, start, end, deadline).map(Some);
            } else if turn.has_more {
                self.turns.push_front(turn);
                self.refill_hands()?;
            } else {
                self.pruning.close(turn.start);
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
        let Self {
            rules,
            pruning,
            turns,
            surveyors,
            surveys_per_task,
            ..
        } = self;
        surveyors.resize_with(rayon::current_num_threads(), Surveyor::default);
        let mut batch = Vec::new();
        while batch.len() < surveyors.len() * *surveys_per_task
            && let Some(turn) = turns.pop_front()
        {
            if pruning.is_open(turn.start) {
                batch.push(turn);
            }
        }

        let surveys = surveyors
            .par_iter_mut()
            .zip(batch.par_chunks_mut(*surveys_per_task))
            .flat_map_iter(|(surveyor, turns)| {
                let empty = turns
                    .iter_mut()
                    .filter(|turn| turn.hand.is_empty() && turn.has_more);
                empty.map(|turn| {
                    let survey = surveyor.survey(rules, pruning, turn.start)?;
                    turn.refill(&survey, rules.seed);
                    Ok((turn.start, survey))
                })
            })
            .collect::<Result<Vec<_>, Error>>()?;
        batch
            .into_iter()
            .rev()
            .for_each(|turn| turns.push_front(turn));

        let visited: usize = surveys.iter().map(|(_, survey)| survey.visited).sum();
        *surveys_per_task =
            (WORDS_PER_TASK * surveys.len() / visited).clamp(1, MOST_SURVEYS_PER_TASK);
        for (start, survey) in surveys.iter().filter(|(_, survey)| survey.ends.is_empty()) {
            pruning.rule_out(rules, *start, survey)?;
        }
        Ok(())
    }
}

impl Turn {
    fn refill(&mut self, survey: &Survey, seed: u64) {
        let seed = shuffle_key(seed, self.start);
        let mut ends = survey.ends.clone();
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
