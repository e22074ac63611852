//! Which words people know, and how common they are, as a second list says.

use super::contents::Dictionary;
use super::group::Group;
use super::sort::UNSCORED;

impl Dictionary {
    /// The same words, as common as they are in `known`. A word that `known` lacks is rarer than
    /// all that it has.
    #[must_use]
    pub fn with_known_words(&self, known: &Self) -> Self {
        let mut scores = self.scores(|_, _| UNSCORED);
        for ((place, index), rank) in self.places_of(known) {
            scores[place][index] = scores[place][index].max(score(rank));
        }
        self.ranked(&scores, true)
    }

    /// The same words, with those of `hidden` made unknown, and so rarer than all that are known.
    /// They can still be played.
    #[must_use]
    pub fn with_hidden_words(&self, hidden: &Self) -> Self {
        let mut scores = self.scores(|group, index| self.score(group.rank(index)));
        for ((place, index), _) in self.places_of(hidden) {
            scores[place][index] = UNSCORED;
        }
        self.ranked(&scores, true)
    }

    /// Whether people know a word of this [`rank`](Self::rank). They know every word, unless
    /// [`with_known_words`](Self::with_known_words) or
    /// [`with_hidden_words`](Self::with_hidden_words) has said otherwise.
    #[inline]
    pub fn is_known(&self, rank: u32) -> bool {
        self.known_words().is_none_or(|known| rank < known)
    }

    /// A score that keeps a word's place in the order of commonness, and none if it is unknown.
    pub(super) fn score(&self, rank: u32) -> f64 {
        match self.is_known(rank) {
            true => score(rank),
            false => UNSCORED,
        }
    }

    /// A score for each word of each group.
    pub(super) fn scores(&self, score: impl Fn(&Group, usize) -> f64) -> Vec<Vec<f64>> {
        let of_group = |group: &Group| (0..group.len()).map(|at| score(group, at)).collect();
        self.groups().iter().map(|group| of_group(group)).collect()
    }

    /// Where each word of `other` stands here, if it does, and its rank there.
    fn places_of(&self, other: &Self) -> impl Iterator<Item = ((usize, usize), u32)> {
        let place =
            |(word, rank): (String, u32)| Some((self.locate(&self.normalise(&word))?, rank));
        other.ranked_words().filter_map(place)
    }
}

fn score(rank: u32) -> f64 {
    -f64::from(rank)
}
