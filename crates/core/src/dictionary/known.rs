//! Commonness taken from a second list: the words that people know.

use std::sync::Arc;

use super::contents::Dictionary;
use super::ranking::Ranking;
use super::sort::UNSCORED;

impl Dictionary {
    /// The same words, as common as they are in `known`. A word that `known` lacks is rarer than
    /// all that it has.
    #[must_use]
    pub fn with_known_words(&self, known: &Self) -> Self {
        let groups = self.groups();
        let mut scores: Vec<_> = groups.iter().map(|g| vec![UNSCORED; g.len()]).collect();
        for group in known.groups() {
            for index in 0..group.len() {
                let word = group.word(index, known.codes());
                if let Some((place, found)) = self.locate(&self.normalise(&word)) {
                    let score = &mut scores[place][found];
                    *score = score.max(-f64::from(group.rank(index)));
                }
            }
        }
        let all_scores = || scores.iter().flatten().copied();
        let ranking = Ranking::new(all_scores());
        let groups = (groups.iter().zip(&scores))
            .map(|(group, scores)| Arc::new(group.with_ranks(ranking.ranks(scores).into())));
        let known_words = all_scores().filter(|&score| score != UNSCORED).count();
        Self::new(
            self.codes().clone(),
            groups.collect(),
            Some(known_words as u32),
        )
    }

    /// Whether people know a word of this [`rank`](Self::rank). Only
    /// [`with_known_words`](Self::with_known_words) makes any word unknown.
    #[inline]
    pub fn is_known(&self, rank: u32) -> bool {
        self.known_words().is_none_or(|known| rank < known)
    }
}
