//! Every link of a layer, found but not yet stored by word.

use std::iter::empty;

use rayon::prelude::*;

use super::batch::{Batch, Clique};
use super::{cliques, deletions, rearrangements};
use crate::dictionary::Span;
use crate::moves::Move;
use crate::{Error, Moves, WordId};

/// Takes the links in. No two threads ever report on the same word at the same time.
pub(super) trait Sink: Sync {
    /// Reports neighbours of `word`: `lower` ascending and `higher` descending. If the links
    /// [`come_in_order`](Links::come_in_order), both lie inside those reported before.
    fn add(
        &self,
        word: WordId,
        lower: impl ExactSizeIterator<Item = WordId>,
        higher: impl ExactSizeIterator<Item = WordId>,
    );
}

#[derive(Default)]
pub(crate) struct Links {
    /// For each length, rounds of batches. The batches of a round share no word.
    within_lengths: Vec<Vec<Vec<Batch>>>,
    is_shuffled: bool,
    /// Each link between two lengths, from its longer word; sorted.
    removals: Vec<(WordId, WordId)>,
    /// The same links from their shorter words; sorted.
    additions: Vec<(WordId, WordId)>,
}

impl Links {
    pub(crate) fn find(spans: &[Span], moves: Moves) -> Result<Self, Error> {
        let mut links = Self::default();
        links.within_lengths.resize_with(spans.len(), Vec::new);
        for kind in moves.each() {
            let lengths = links
                .within_lengths
                .par_iter_mut()
                .zip(spans)
                .with_max_len(1);
            match kind {
                Move::Change => lengths.for_each(|(rounds, span)| {
                    rounds.extend(cliques::find(&span.group, span.ids.start));
                }),
                Move::AddRemove => links.find_between_lengths(spans),
                Move::Swap | Move::Anagram => {
                    lengths.try_for_each(|(rounds, span)| {
                        rearrangements::find(span, kind).map(|round| rounds.push(round))
                    })?;
                    links.is_shuffled = true;
                }
            }
        }
        Ok(links)
    }

    fn find_between_lengths(&mut self, spans: &[Span]) {
        let letters = |span: &Span| span.group.layout().letters();
        self.removals = spans
            .par_windows(2)
            .filter(|pair| letters(&pair[0]) + 1 == letters(&pair[1]))
            .flat_map(|pair| deletions::find(&pair[1], &pair[0]))
            .collect();
        self.additions = (self.removals.par_iter().map(|&(from, to)| (to, from))).collect();
        // One number compares without a branch, and a pair does not.
        let as_number = |&(from, to): &(WordId, WordId)| u64::from(from.0) << 32 | u64::from(to.0);
        self.additions.par_sort_unstable_by_key(as_number);
    }

    pub(crate) fn count(&self) -> u64 {
        let batches = self.within_lengths.iter().flatten().flatten();
        batches.map(Batch::links).sum::<u64>() + self.removals.len() as u64
    }

    /// Visits sets of words that are all linked to each other, and that hold every link.
    pub(crate) fn for_each_clique(self, mut visit: impl FnMut(&[WordId])) {
        let mut words = Vec::new();
        for batch in self.within_lengths.into_iter().flatten().flatten() {
            for clique in batch.cliques() {
                words.clear();
                words.extend((0..clique.size()).map(|place| clique.word(place)));
                visit(&words);
            }
        }
        (self.additions.into_iter()).for_each(|link| visit(&<[WordId; 2]>::from(link)));
    }

    /// Whether each word meets its neighbours from the outside in.
    pub(super) fn come_in_order(&self) -> bool {
        !self.is_shuffled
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
        self.within_lengths.par_iter().for_each(|rounds| {
            for round in rounds {
                round.par_iter().for_each(|batch| report_batch(batch, sink));
            }
        });
    }
}

fn report_batch(batch: &Batch, sink: &impl Sink) {
    // The arms are alike, but in each the compiler knows the size and unrolls the loops, whose
    // lengths the processor could not otherwise predict. One arm links a dense list 15% slower.
    batch.cliques().for_each(|clique| match clique.size() {
        2 => report_clique(clique, 2, sink),
        3 => report_clique(clique, 3, sink),
        4 => report_clique(clique, 4, sink),
        5 => report_clique(clique, 5, sink),
        size => report_clique(clique, size, sink),
    });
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
