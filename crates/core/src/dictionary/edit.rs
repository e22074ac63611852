//! New dictionaries from old, with the same commonness, known words and letter rules.

use std::collections::HashSet;
use std::sync::Arc;

use super::builder::DictionaryBuilder;
use super::contents::Dictionary;
use super::ranking::{Ranking, UNSCORED};
use crate::Error;

impl Dictionary {
    /// This dictionary and these words. Where the list has commonness a new word is its rarest,
    /// and where it has known words a new one is not among them.
    ///
    /// ```
    /// use word_ladder_core::Dictionary;
    ///
    /// let old = Dictionary::from_words(["hot", "dot", "dog"])?;
    /// let new = old.with_words(["Cog"])?.without_words(["hot"])?;
    /// assert!(new.words().eq(["cog", "dog", "dot"]));
    /// # Ok::<(), word_ladder_core::Error>(())
    /// ```
    pub fn with_words(
        &self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        let mut builder = self.builder_of(|_| true)?;
        (words.into_iter()).try_for_each(|word| builder.push(word.as_ref()))?;
        self.rebuilt(builder)
    }

    /// This dictionary less these words, which need not be in it.
    pub fn without_words(
        &self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        let normalised = |word| self.normalise(AsRef::as_ref(&word)).into_owned();
        let removed: HashSet<String> = words.into_iter().map(normalised).collect();
        let builder = self.builder_of(|word| !removed.contains(word))?;
        self.rebuilt(builder)
    }

    /// The same words, with ranks and known words counted afresh among them alone.
    pub(crate) fn reranked(self) -> Self {
        if !self.has_ranks() && self.known_words().is_none() {
            return self;
        }
        let scores = self.scores(|group, index| self.score(group.rank(index)));
        self.ranked(&scores, self.known_words().is_some())
    }

    /// The same words, ranked by these scores.
    pub(super) fn ranked(&self, scores: &[Vec<f64>], unscored_is_unknown: bool) -> Self {
        let ranking = Ranking::new(scores.iter().flatten().copied());
        let groups = (self.groups().iter().zip(scores))
            .map(|(group, scores)| Arc::new(group.with_ranks(ranking.ranks(scores).into())));
        let known_words = unscored_is_unknown.then_some(ranking.scored());
        Self::new(self.codes().clone(), groups.collect(), known_words).curated(self.is_curated())
    }

    fn rebuilt(&self, builder: DictionaryBuilder) -> Result<Self, Error> {
        let dictionary = builder.build_with(self.known_words().is_some())?;
        Ok(dictionary.curated(self.is_curated()))
    }

    fn builder_of(&self, keep: impl Fn(&str) -> bool) -> Result<DictionaryBuilder, Error> {
        let mut builder = DictionaryBuilder::with_rules(self.rules().clone());
        let has_scores = self.has_ranks() || self.known_words().is_some();
        for (word, rank) in self.ranked_words().filter(|(word, _)| keep(word)) {
            match self.score(rank) {
                score if has_scores && score != UNSCORED => {
                    builder.push_with_commonness(&word, score)?;
                }
                _ => builder.push(&word)?,
            }
        }
        Ok(builder)
    }
}
