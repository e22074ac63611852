//! The answer: what all the distances add up to.

use word_ladder_core::WordId;

/// A summary of the distances between all connected pairs of some words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    pub(crate) words: Vec<WordDistances>,
    pub(crate) pairs_by_steps: Vec<u64>,
}

/// How far one word is from the other words of its component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordDistances {
    /// The word.
    pub id: WordId,
    /// The steps to the farthest of them; 0 for an isolated word.
    pub eccentricity: u32,
    /// The steps to each of them, added up.
    pub total_steps: u64,
}

impl WordDistances {
    pub(crate) fn alone(id: WordId) -> Self {
        Self {
            id,
            eccentricity: 0,
            total_steps: 0,
        }
    }
}

impl Distances {
    pub(crate) fn of(words: Vec<WordDistances>) -> Self {
        Self {
            words,
            pairs_by_steps: Vec::new(),
        }
    }

    pub(crate) fn add_pairs(&mut self, pairs_by_steps: &[u64]) {
        let sums = &mut self.pairs_by_steps;
        sums.resize(sums.len().max(pairs_by_steps.len()), 0);
        (sums.iter_mut().zip(pairs_by_steps)).for_each(|(sum, pairs)| *sum += pairs);
    }

    /// How many unordered pairs are 1, 2, 3… steps apart. No count is 0.
    pub fn pairs_by_steps(&self) -> &[u64] {
        &self.pairs_by_steps
    }

    /// Every word, in ascending order. For a whole layer, [`WordId::index`] is a word's place.
    pub fn words(&self) -> &[WordDistances] {
        &self.words
    }

    /// One word, if it was among those measured.
    pub fn word(&self, id: WordId) -> Option<WordDistances> {
        let place = self.words.binary_search_by_key(&id, |word| word.id).ok()?;
        Some(self.words[place])
    }
}
