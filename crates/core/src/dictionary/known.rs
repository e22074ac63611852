//! Which words people know, and how common they are, as a second list says.

use super::contents::Dictionary;
use super::group::Group;
use super::ranking::UNSCORED;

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

    /// Whether some known words are commoner than others. Hiding a word says nothing of that.
    /// To find that none is may take a look at every word.
    pub fn has_commonness(&self) -> bool {
        self.has_commonness_among(None)
    }

    /// As [`has_commonness`](Self::has_commonness), among the words of one length or of all.
    pub fn has_commonness_among(&self, letters: Option<usize>) -> bool {
        let has_length = |group: &Group| letters.is_none_or(|n| n == group.layout().letters());
        let mut ranks = (self.groups().iter())
            .filter(|group| group.has_ranks() && has_length(group))
            .flat_map(|group| (0..group.len()).map(|index| group.rank(index)))
            .filter(|&rank| self.is_known(rank));
        let first = ranks.next();
        ranks.any(|rank| Some(rank) != first)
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
