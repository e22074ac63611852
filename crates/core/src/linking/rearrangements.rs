//! Finds the links that swap or rearrange letters.
//!
//! Words with the same letters form a class. Under anagram moves a class is a clique, and swaps
//! are some of its pairs.

use rayon::prelude::*;

use super::batch::Batch;
use crate::dictionary::{AnagramKey, Span};
use crate::memory::try_collect;
use crate::moves::Move;
use crate::{Error, parallel_sort};

/// Batches that share no word. `kind` is [`Move::Swap`] or [`Move::Anagram`].
pub(super) fn find(span: &Span, kind: Move) -> Result<Vec<Batch>, Error> {
    let key = |index| AnagramKey::new(span.group.codes(index), index);
    let mut keys = try_collect((0..span.ids.len()).into_par_iter().map(key))?;
    parallel_sort::sort_by_key(&mut keys, |&key| key);
    let finders = keys
        .par_chunk_by(|a, b| a.hash() == b.hash())
        .filter(|run| run.len() > 1)
        .fold(Finder::default, |mut finder, run| {
            finder.link(span, kind, run);
            finder
        });
    Ok(finders.map(|finder| finder.batch.finish()).collect())
}

#[derive(Default)]
struct Finder {
    batch: Batch,
    /// The sorted codes of each word in a run, one word after another.
    letters: Vec<u32>,
    /// Places in the run.
    order: Vec<usize>,
}

impl Finder {
    /// Links the words that share a hash. They are nearly always one class.
    fn link(&mut self, span: &Span, kind: Move, run: &[AnagramKey]) {
        let Self {
            batch,
            letters,
            order,
        } = self;
        let length = span.group.layout().letters();
        letters.clear();
        for key in run {
            span.group
                .codes(key.index())
                .for_each(|code| letters.push(code));
        }
        letters.chunks_mut(length).for_each(<[u32]>::sort_unstable);
        let sorted = |place: usize| &letters[place * length..][..length];
        order.clear();
        order.extend((0..run.len()).rev());
        order.sort_by_key(|&place| sorted(place));

        for class in order.chunk_by(|&a, &b| sorted(a) == sorted(b)) {
            let descending = class.iter().map(|&place| run[place].index());
            if kind == Move::Swap {
                link_swaps(span, descending.collect(), batch);
            } else if class.len() > 1 {
                push_clique(span, descending, batch);
            }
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
