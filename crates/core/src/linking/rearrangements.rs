//! Finds the links that swap or rearrange letters.
//!
//! Words with the same letters form a class. Under anagram moves a class is a clique, and swaps
//! are some of its pairs.

use rayon::prelude::*;

use super::batch::Batch;
use crate::Error;
use crate::dictionary::{AnagramKey, Span};
use crate::memory::try_collect;
use crate::moves::Move;

/// Batches that share no word. `kind` is [`Move::Swap`] or [`Move::Anagram`].
pub(super) fn find(span: &Span, kind: Move) -> Result<Vec<Batch>, Error> {
    let key = |index| AnagramKey::new(span.group.codes(index), index);
    let mut keys = try_collect((0..span.ids.len()).into_par_iter().map(key))?;
    keys.par_sort_unstable();
    let runs = keys.par_chunk_by(|a, b| a.hash() == b.hash());
    let batches = (runs.filter(|run| run.len() > 1)).fold(Batch::default, |mut batch, run| {
        link_run(span, kind, run, &mut batch);
        batch
    });
    Ok(batches.map(Batch::finish).collect())
}

/// Links the words that share a hash. They are nearly always one class.
fn link_run(span: &Span, kind: Move, run: &[AnagramKey], batch: &mut Batch) {
    let with_letters = |key: &AnagramKey| (span.group.sorted_codes(key.index()), key.index());
    let mut words = Vec::from_iter(run.iter().map(with_letters));
    words.sort_unstable();
    for class in words.chunk_by(|a, b| a.0 == b.0) {
        let descending = class.iter().rev().map(|&(_, index)| index);
        if kind == Move::Swap {
            link_swaps(span, descending.collect(), batch);
        } else if class.len() > 1 {
            push_clique(span, descending, batch);
        }
    }
}

/// Links the words of a class that differ in exactly two places.
fn link_swaps(span: &Span, descending: Vec<usize>, batch: &mut Batch) {
    let group = &span.group;
    let length = group.layout().letters();
    // A large class has more pairs than its words have swaps to try.
    let compares_pairs = descending.len() <= 2 * length * length;
    for (place, &high) in descending.iter().enumerate() {
        let mut codes: Vec<u32> = group.codes(high).collect();
        if compares_pairs {
            for &low in &descending[place + 1..] {
                let differing = group.codes(low).zip(&codes).filter(|&(a, &b)| a != b);
                if differing.take(3).count() == 2 {
                    push_clique(span, [high, low], batch);
                }
            }
            continue;
        }
        for (left, right) in (0..length).flat_map(|right| (0..right).map(move |left| (left, right)))
        {
            if codes[left] > codes[right] {
                codes.swap(left, right);
                if let Some(low) = group.find_codes(codes.iter().copied().map(Some)) {
                    push_clique(span, [high, low], batch);
                }
                codes.swap(left, right);
            }
        }
    }
}

fn push_clique(span: &Span, descending: impl IntoIterator<Item = usize>, batch: &mut Batch) {
    for index in descending {
        batch.push((span.ids.start + index) as u32);
    }
    batch.close_clique();
}
