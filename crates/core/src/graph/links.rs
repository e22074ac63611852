//! Every link of a layer, found but not yet stored by word.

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
    /// Each link between two lengths, once in each direction, sorted.
    across_lengths: Vec<(WordId, WordId)>,
}

impl Links {
    pub(super) fn find(spans: &[Span]) -> Self {
        let within_lengths = spans
            .par_iter()
            .map(|span| Cliques::find(&span.group, span.ids.start))
            .collect();
        let letters = |span: &Span| span.group.shape().letters();
        let mut across_lengths: Vec<_> = spans
            .par_windows(2)
            .filter(|pair| letters(&pair[0]) + 1 == letters(&pair[1]))
            .flat_map(|pair| deletions::find(&pair[1], &pair[0]))
            .flat_map_iter(|(longer, shorter)| [(longer, shorter), (shorter, longer)])
            .collect();
        across_lengths
            .par_sort_unstable_by_key(|(from, to)| u64::from(from.0) << 32 | u64::from(to.0));
        Self {
            within_lengths,
            across_lengths,
        }
    }

    pub(super) fn count(&self) -> u64 {
        let within: u64 = self.within_lengths.iter().map(Cliques::links).sum();
        within + self.across_lengths.len() as u64 / 2
    }

    pub(super) fn report_to(&self, sink: &impl Sink) {
        // Shorter words have the lowest IDs and longer ones the highest, so these come first.
        self.across_lengths
            .par_chunk_by(|a, b| a.0 == b.0)
            .for_each(|links| {
                let (lower, higher) = links.split_at(links.partition_point(|(from, to)| to < from));
                sink.add(
                    links[0].0,
                    lower.iter().map(|l| l.1),
                    higher.iter().rev().map(|l| l.1),
                );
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
