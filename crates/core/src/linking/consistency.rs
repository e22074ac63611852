//! Checks that arrays from a file are a graph, so that no search of it can panic or spin.
//!
//! Looking up each link's way back would miss the cache once a link. Instead, each link adds a hash
//! of its two words to a sum if it leads up, and subtracts it if it leads down, so that links which
//! pair up cancel. The component goes into the hash too, and a like sum checks the components' sizes.

use std::hint::select_unpredictable;

use rayon::prelude::*;

use super::components::Components;
use super::rows::Rows;
use crate::WordId;

const WORDS_PER_TASK: usize = if cfg!(test) { 8 } else { 512 };

/// Whether the rows ascend, each link has its reverse, no link leaves a component, and each
/// component has the size that it claims.
pub(crate) fn is_consistent(words: usize, rows: &Rows, components: &Components) -> bool {
    let ends = [rows.bounds.first(), rows.bounds.last()].map(|end| end.map(|&end| end as usize));
    let add = |sum: u64, id| Some(sum.wrapping_add(word_sum(id, rows, components)?));
    let firsts = (0..words).into_par_iter().step_by(WORDS_PER_TASK);
    let sums = firsts.map(|first| {
        let ids = first..words.min(first + WORDS_PER_TASK);
        ids.map(WordId::from_index).try_fold(0, add)
    });
    rows.bounds.len() == words + 1
        && components.0.len() == words
        && ends == [Some(0), Some(rows.neighbours.len())]
        && sums.try_reduce(|| 0, |a, b| Some(a.wrapping_add(b))) == Some(0)
}

/// What one word adds to the sum, or `None` if its own entries are impossible.
#[inline]
fn word_sum(id: WordId, rows: &Rows, components: &Components) -> Option<u64> {
    let [start, end] = [0, 1].map(|next| rows.bounds[id.index() + next] as usize);
    let row = rows.neighbours.get(start..end)?;
    let (lowest, claimed_size) = components.entry(id);
    let component = hash(lowest.0.into()) | 1;
    let mut sum = component.wrapping_mul(u64::from(claimed_size).wrapping_sub(1));
    let (mut is_sound, mut least) = ((lowest < id) | (claimed_size > 0), 0);
    for &other in row {
        is_sound &= (other >= least) & (other != id.0);
        least = other.saturating_add(1);
        let pair = u64::from(id.0.min(other)) << 32 | u64::from(id.0.max(other));
        let link = hash(component ^ pair);
        sum = sum.wrapping_add(select_unpredictable(
            id.0 < other,
            link,
            link.wrapping_neg(),
        ));
    }
    (is_sound & (least as usize <= rows.len())).then_some(sum)
}

#[inline]
fn hash(value: u64) -> u64 {
    let product = u128::from(value ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

#[test]
fn any_one_wrong_number_is_found() {
    use crate::{Dictionary, WordGraph};

    let words = "bat cat cot cog dog dot emu fig fog gnu hat hot ivy ply sly spy yak";
    let graph = WordGraph::new(Dictionary::from_words(Vec::from_iter(words.split(' '))).unwrap());
    let layer = graph.layer(3).unwrap();
    let passes = |[bounds, neighbours, components]: [Vec<u32>; 3]| {
        let (bounds, neighbours) = (bounds.into(), neighbours.into());
        let rows = Rows { bounds, neighbours };
        is_consistent(layer.len(), &rows, &Components(components.into()))
    };
    let (rows, components) = (&layer.rows, &layer.components);
    let arrays = [&rows.bounds, &rows.neighbours, &components.0].map(|array| array.to_vec());
    assert!(passes(arrays.clone()));
    for (array, numbers) in arrays.iter().enumerate() {
        for (place, &right) in numbers.iter().enumerate() {
            for wrong in (0..50).chain([u32::MAX]).filter(|&wrong| wrong != right) {
                let mut changed = arrays.clone();
                changed[array][place] = wrong;
                assert!(!passes(changed), "{wrong} at {place} of array {array}");
            }
        }
    }
}
