//! Every link of a layer, found but not yet stored by word.

use std::iter::empty;

use rayon::prelude::*;

use super::batch::Clique;
use super::cliques::Cliques;
use super::layer::Span;
use super::{WordId, deletions};

/// Takes the links in. No two threads ever report on the same word at the same time.
pub(super) trait Sink: Sync {
    /// Reports neighbours of `word`: `lower` ascending and above any lower ones reported before,
    /// `higher` descending and below any higher ones reported before.
    fn add(
        &self,
        word: WordId,
        lower: impl ExactSizeIterator<Item = WordId>,
        higher: impl ExactSizeIterator<Item = WordId>,
    );
}

pub(super) struct Links {
    within_lengths: Vec<Cliques>,
    /// Each link between two lengths, from its longer word; sorted.
    removals: Vec<(WordId, WordId)>,
    /// The same links from their shorter words; sorted.
    additions: Vec<(WordId, WordId)>,
}

impl Links {
    pub(super) fn find(spans: &[Span]) -> Self {
        let within_lengths = spans
            .par_iter()
            .map(|span| Cliques::find(&span.group, span.ids.start))
            .collect();
        let letters = |span: &Span| span.group.shape().letters();
        let removals: Vec<_> = spans
            .par_windows(2)
            .filter(|pair| letters(&pair[0]) + 1 == letters(&pair[1]))
            .flat_map(|pair| deletions::find(&pair[1], &pair[0]))
            .collect();
        let mut additions: Vec<_> = removals.par_iter().map(|&(from, to)| (to, from)).collect();
        additions.par_sort_unstable_by_key(|(from, to)| u64::from(from.0) << 32 | u64::from(to.0));
        Self {
            within_lengths,
            removals,
            additions,
        }
    }

    pub(super) fn count(&self) -> u64 {
        let within: u64 = self.within_lengths.iter().map(Cliques::links).sum();
        within + self.removals.len() as u64
    }

    pub(super) fn report_to(&self, sink: &impl Sink) {
        // Shorter words have the lowest IDs and longer ones the highest, so these come first.
        let same_word = |a: &(WordId, WordId), b: &(WordId, WordId)| a.0 == b.0;
        self.removals.par_chunk_by(same_word).for_each(|links| {
            sink.add(links[0].0, links.iter().map(|link| link.1), empty());
        });
        self.additions.par_chunk_by(same_word).for_each(|links| {
            sink.add(links[0].0, empty(), links.iter().rev().map(|link| link.1));
        });
        self.within_lengths.par_iter().for_each(|cliques| {
            // The arms are alike, but in each the compiler knows the size and unrolls the loops,
            // whose lengths the processor could not otherwise predict.
            cliques.for_each(&|clique| match clique.size() {
                2 => report_clique(clique, 2, sink),
                3 => report_clique(clique, 3, sink),
                4 => report_clique(clique, 4, sink),
                5 => report_clique(clique, 5, sink),
                size => report_clique(clique, size, sink),
            });
        });
    }
}

#[inline(always)]
fn report_clique(clique: Clique<'_>, size: usize, sink: &impl Sink) {
    for place in 0..size {
        let lower = (place + 1..size).rev().map(|other| clique.word(other));
        sink.add(
            clique.word(place),
            lower,
            (0..place).map(|other| clique.word(other)),
        );
    }
}
