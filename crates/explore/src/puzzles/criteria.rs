//! What every part of the search needs to know of the request.

use std::ops::{Range, RangeInclusive};

use word_ladder_core::{Deadline, Error, Layer, WordId};
use word_ladder_stepping::{BucketGraph, Searcher};

use crate::ranks::Ranks;
use crate::shortest::ShortestLadders;

/// A puzzle's start and end.
pub(super) type Pair = [WordId; 2];

/// Is told how many start words are settled, and of how many.
pub(super) type Report<'a> = dyn FnMut(usize, usize) + 'a;

#[derive(Clone)]
pub(super) struct Criteria<'a> {
    pub(super) layer: &'a Layer,
    /// The same links, where they come in large cliques.
    pub(super) buckets: Option<&'a BucketGraph>,
    pub(super) ranks: &'a Ranks,
    /// The indices of the words with the right number of letters.
    pub(super) ends: Range<usize>,
    /// The start and the end that every puzzle must have, if any.
    pub(super) fixed: [Option<WordId>; 2],
    pub(super) steps: usize,
    pub(super) seed: u64,
    pub(super) unique: bool,
    pub(super) min_detour: usize,
    pub(super) deadline: Deadline,
    /// The ranks that a puzzle's rarest word may have.
    pub(super) rarity: RangeInclusive<u32>,
}

impl Criteria<'_> {
    /// Whether the word is common enough for a puzzle's ladder.
    pub(super) fn is_common(&self, id: WordId) -> bool {
        self.ranks.of(id) <= *self.rarity.end()
    }

    /// Whether a ladder of the wanted steps between these words would go far enough out of its way.
    pub(super) fn has_detour(&self, [start, end]: Pair) -> bool {
        self.min_detour == 0
            || self.layer.differing_letters(start, end) + self.min_detour <= self.steps
    }

    pub(super) fn ladders(
        &self,
        pair: Pair,
        searcher: &mut Searcher,
    ) -> Result<ShortestLadders, Error> {
        let rank = |id| self.ranks.of(id);
        ShortestLadders::between(self.layer, pair, rank, searcher, &self.deadline)
    }
}
