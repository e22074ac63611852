//! The words that earlier puzzles have shown.

use rustc_hash::{FxHashMap, FxHashSet};
use word_ladder_core::WordId;

use super::criteria::Pair;

/// A word counts as recent for this many puzzles: four weeks of a daily game.
const RECENT_PUZZLES: u64 = 28;

#[derive(Default)]
pub(super) struct History {
    pub(super) puzzles: u64,
    /// Words that may not be an end again.
    spent: FxHashSet<WordId>,
    /// For each word, the number of the puzzle from which it is no longer recent.
    recent_until: FxHashMap<WordId, u64>,
}

impl History {
    pub(super) fn spend(&mut self, end: WordId) {
        self.spent.insert(end);
    }

    pub(super) fn is_spent(&self, end: WordId) -> bool {
        self.spent.contains(&end)
    }

    pub(super) fn allows(&self, pair: Pair) -> bool {
        !pair.iter().any(|&end| self.is_spent(end))
    }

    /// Notes that the current puzzle shows a word.
    pub(super) fn show(&mut self, id: WordId) {
        (self.recent_until).insert(id, self.puzzles + 1 + RECENT_PUZZLES);
    }

    /// 0 unless the word is recent, and highest if the last puzzle showed it.
    pub(super) fn recency(&self, id: WordId) -> u64 {
        (self.recent_until.get(&id)).map_or(0, |until| until.saturating_sub(self.puzzles))
    }
}
