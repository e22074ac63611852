//! The pairs and the words that earlier puzzles have used.

use rustc_hash::{FxHashMap, FxHashSet};
use word_ladder_core::WordId;

use super::criteria::Pair;

/// A word counts as recent for this many puzzles: four weeks of a daily game.
const RECENT_PUZZLES: u64 = 28;

#[derive(Default)]
pub(super) struct History {
    pub(super) puzzles: u64,
    /// Whether a word is spent by being an end, unless it is one of the `fixed`.
    is_fresh: bool,
    fixed: [Option<WordId>; 2],
    /// The pairs published or drawn, each [`unordered`].
    taken: FxHashSet<Pair>,
    /// Words that may not be an end again.
    spent: FxHashSet<WordId>,
    /// For each word, the number of the puzzle from which it is no longer recent.
    recent_until: FxHashMap<WordId, u64>,
}

impl History {
    /// Begins with the puzzles `published` before this sequence, by those ends that are listed.
    pub(super) fn new(
        is_fresh: bool,
        fixed: [Option<WordId>; 2],
        published: impl Iterator<Item = [Option<WordId>; 2]>,
    ) -> Self {
        let mut history = Self {
            is_fresh,
            fixed,
            ..Self::default()
        };
        for ends in published {
            (ends.into_iter().flatten()).for_each(|end| history.spend(end));
            if let [Some(start), Some(end)] = ends {
                history.take([start, end]);
            }
        }
        history
    }

    /// Keeps a pair from being drawn again. It may yet have to wait before it is given.
    pub(super) fn take(&mut self, pair: Pair) {
        self.taken.insert(unordered(pair));
    }

    /// Notes the next puzzle of this sequence.
    pub(super) fn give(&mut self, pair: Pair) {
        pair.into_iter().for_each(|end| self.spend(end));
        self.puzzles += 1;
    }

    fn spend(&mut self, end: WordId) {
        if self.is_fresh && !self.fixed.contains(&Some(end)) {
            self.spent.insert(end);
        }
    }

    pub(super) fn is_spent(&self, end: WordId) -> bool {
        self.spent.contains(&end)
    }

    pub(super) fn allows(&self, pair: Pair) -> bool {
        !pair.iter().any(|&end| self.is_spent(end)) && !self.taken.contains(&unordered(pair))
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

/// The same for a pair and its reverse.
fn unordered([start, end]: Pair) -> Pair {
    [start.min(end), start.max(end)]
}
