//! Checks that arrays from a file are a graph, so that no search of it can panic or spin.
//!
//! Looking up each link's way back would miss the cache once a link. Instead, each link adds a hash
//! of its two words to a sum if it leads up, and subtracts it if it leads down, so that links which
//! pair up cancel. The component goes into the hash too, and a like sum checks the components' sizes.

use std::hint::select_unpredictable;
use std::ops::Range;

use rayon::prelude::*;

use super::components::Components;
use super::rows::Rows;
use crate::WordId;

/// Few enough that a block's scratch space stays in the cache.
const WORDS_PER_BLOCK: usize = if cfg!(test) { 8 } else { 512 };

/// Whether the rows ascend, each link has its reverse, no link leaves a component, and each
/// component has the size that it claims.
pub(crate) fn is_consistent(words: usize, rows: &Rows, components: &Components) -> bool {
    let ends = [rows.bounds.first(), rows.bounds.last()].map(|end| end.map(|&end| end as usize));
    let sum_block = |owners: &mut _, first: usize| {
        let block = first..words.min(first + WORDS_PER_BLOCK);
        block_sum(block, rows, components, owners)
    };
    let blocks = (0..words).into_par_iter().step_by(WORDS_PER_BLOCK);
    let sums = blocks.map_init(Vec::new, sum_block);
    rows.bounds.len() == words + 1
        && components.0.len() == words
        && ends == [Some(0), Some(rows.neighbours.len())]
        && sums.try_reduce(|| 0, |a, b| Some(a.wrapping_add(b))) == Some(0)
}

/// Row lengths cannot be predicted, so the links are read in one loop. `owners` marks where each
/// word's row begins.
fn block_sum(
    block: Range<usize>,
    rows: &Rows,
    components: &Components,
    owners: &mut Vec<u16>,
) -> Option<u64> {
    let bounds = &rows.bounds[block.start..=block.end];
    let links = (rows.neighbours).get(bounds[0] as usize..bounds[block.len()] as usize)?;
    owners.clear();
    owners.resize(links.len() + 1, 0);

    let (mut sum, mut is_sound) = (0_u64, true);
    let mut component_hashes = [0; WORDS_PER_BLOCK];
    for (place, row) in bounds.windows(2).enumerate() {
        let id = WordId::from_index(block.start + place);
        let (lowest, claimed_size) = components.entry(id);
        let component = hash(lowest.0.into()) | 1;
        sum = sum.wrapping_add(component.wrapping_mul(u64::from(claimed_size).wrapping_sub(1)));
        is_sound &= ((lowest < id) | (claimed_size > 0)) & (row[0] <= row[1]);
        component_hashes[place] = component;
        // The mark of an empty row is overwritten by the next.
        *owners.get_mut(row[0].wrapping_sub(bounds[0]) as usize)? = place as u16;
    }

    let pair = |first: u32, second: u32| u64::from(first) << 32 | u64::from(second);
    let (words, mut place, mut previous) = (rows.len(), 0, 0);
    for (&other, &mark) in links.iter().zip(&*owners) {
        place = place.max(usize::from(mark));
        let id = (block.start + place) as u32;
        is_sound &= (pair(id, other) > previous) & (other != id) & ((other as usize) < words);
        previous = pair(id, other);
        let link = hash(component_hashes[place] ^ pair(id.min(other), id.max(other)));
        sum = sum.wrapping_add(select_unpredictable(id < other, link, link.wrapping_neg()));
    }
    is_sound.then_some(sum)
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
