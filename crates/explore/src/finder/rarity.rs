//! What makes a ladder hard: its rarest word, and its detour.

use std::cmp::Reverse;

use word_ladder_core::Ladder;

use super::base::Finder;
use crate::scope::letters_in;

impl Finder {
    /// The rarest listed word of a ladder, ends included; among equals, the first. If the known
    /// words that the ladder could use are all equally common, it is an unknown word or `None`.
    pub fn rarest<'l>(&self, ladder: &'l Ladder) -> Option<&'l str> {
        self.rarest_of(ladder.words())
    }

    /// As [`rarest`](Self::rarest), of the words between the ends.
    pub fn rarest_inner<'l>(&self, ladder: &'l Ladder) -> Option<&'l str> {
        self.rarest_of(ladder.words().take(ladder.steps()).skip(1))
    }

    /// A ladder's steps beyond the number of places where its ends differ, or 0 if it has none
    /// to spare. A place that only one end has counts as differing.
    pub fn detour(&self, ladder: &Ladder) -> usize {
        let rules = self.graph.dictionary().rules();
        let [start, end] = [ladder.start(), ladder.end()].map(|word| rules.letters(word));
        let places = start.clone().count().max(end.clone().count());
        let same = start.zip(end).filter(|(a, b)| a == b).count();
        ladder.steps().saturating_sub(places - same)
    }

    fn rarest_of<'l>(&self, words: impl Iterator<Item = &'l str>) -> Option<&'l str> {
        let dictionary = self.graph.dictionary();
        if !dictionary.has_ranks() && dictionary.is_known(0) {
            return None;
        }
        let ranked = words.filter_map(|word| Some((word, dictionary.rank(word)?)));
        let (word, rank) = ranked.min_by_key(|&(_, rank)| Reverse(rank))?;
        let stands_out =
            !dictionary.is_known(rank) || self.ranks_vary(letters_in(&self.graph, word));
        stands_out.then_some(word)
    }

    /// Whether the known words that a ladder of this length could use differ in rank. It builds no
    /// links, since the ladder may come from a solver that needs none.
    fn ranks_vary(&self, letters: usize) -> bool {
        let dictionary = self.graph.dictionary();
        let length = self.graph.moves().keeps_length().then_some(letters);
        let vary = || dictionary.has_commonness_among(length);
        *self.ranks_vary.get_or_build(length.unwrap_or(0), vary)
    }
}
