//! Draws the pairs of one band, with the start words taking turns in a shuffled order.

use std::collections::VecDeque;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use word_ladder_core::{Error, WordId};

use super::criteria::{Criteria, Pair, Report};
use super::history::History;
use super::search::Search;
use super::shuffle::{shuffle, shuffle_key};

/// The ends kept from one survey. It is part of the sequence, and bounds each start's memory.
const ENDS_PER_CHUNK: usize = 32;

pub(super) struct Turns {
    search: Search,
    queue: VecDeque<Turn>,
    starts: usize,
    /// How often each word has been a start or an end.
    uses: FxHashMap<WordId, u32>,
}

/// A start word waiting for its turn.
struct Turn {
    start: WordId,
    /// Ends found and not yet used, in shuffled order.
    chunk: Vec<WordId>,
    /// How many of its ends have been in a chunk so far.
    taken: usize,
    has_more: bool,
}

impl Turns {
    pub(super) fn new(criteria: &Criteria) -> Self {
        let search = Search::new(criteria);
        let mut starts = Vec::from_iter(search.pruning.open(criteria.layer));
        shuffle(&mut starts, criteria.seed);
        let turn = |&start| Turn {
            start,
            chunk: Vec::new(),
            taken: 0,
            has_more: true,
        };
        Self {
            search,
            queue: starts.iter().map(turn).collect(),
            starts: starts.len(),
            uses: FxHashMap::default(),
        }
    }

    /// The next pair, or `None` when the band has no more.
    pub(super) fn draw(
        &mut self,
        criteria: &Criteria,
        history: &History,
        report: &mut Report,
    ) -> Result<Option<Pair>, Error> {
        while let Some(mut turn) = self.next_turn(history) {
            criteria.deadline.check()?;
            report(self.starts - self.search.pruning.open_words(), self.starts);
            if let Some(pair) = self.choose_end(&mut turn, history) {
                self.queue.push_back(turn);
                return Ok(Some(pair));
            } else if turn.has_more {
                self.queue.push_front(turn);
                self.refill_chunks(criteria, history)?;
            } else {
                self.search.pruning.close(turn.start);
            }
        }
        report(self.starts, self.starts);
        Ok(None)
    }

    /// Takes the first turn in the queue whose start may still have a puzzle.
    fn next_turn(&mut self, history: &History) -> Option<Turn> {
        loop {
            let turn = self.queue.pop_front()?;
            if history.is_spent(turn.start) {
                self.search.pruning.close(turn.start);
            } else if self.search.pruning.is_open(turn.start) {
                return Some(turn);
            }
        }
    }

    /// Takes the end seen least so far. Left to chance, a few outlying words would end most
    /// of the long puzzles.
    fn choose_end(&mut self, turn: &mut Turn, history: &History) -> Option<Pair> {
        let Turn { start, chunk, .. } = turn;
        chunk.retain(|&end| history.allows([*start, end]));
        let place = (0..chunk.len()).min_by_key(|&place| self.uses.get(&chunk[place]))?;
        let pair = [*start, chunk.remove(place)];
        for word in pair {
            *self.uses.entry(word).or_default() += 1;
        }
        Some(pair)
    }

    /// Surveys from the next start, and on the other threads from those soon to follow.
    /// A chunk depends on its start alone, so filling it early leaves the sequence as it is.
    fn refill_chunks(&mut self, criteria: &Criteria, history: &History) -> Result<(), Error> {
        let mut batch = Vec::new();
        while batch.len() < self.search.batch_size()
            && let Some(turn) = self.next_turn(history)
        {
            batch.push(turn);
        }
        let empty: Vec<&mut Turn> = batch
            .iter_mut()
            .filter(|turn| turn.chunk.is_empty() && turn.has_more)
            .collect();
        let starts: Vec<WordId> = empty.iter().map(|turn| turn.start).collect();
        let ends = self.search.ends_of(criteria, &starts)?;
        empty
            .into_par_iter()
            .zip(ends)
            .for_each(|(turn, ends)| turn.refill(ends, criteria.seed));
        batch
            .into_iter()
            .rev()
            .for_each(|turn| self.queue.push_front(turn));
        Ok(())
    }
}

impl Turn {
    fn refill(&mut self, mut ends: Vec<WordId>, seed: u64) {
        shuffle(&mut ends, shuffle_key(seed, self.start));
        let rest = ends.iter().skip(self.taken);
        self.chunk = rest.take(ENDS_PER_CHUNK).copied().collect();
        self.taken += self.chunk.len();
        self.has_more = self.taken < ends.len();
    }
}
