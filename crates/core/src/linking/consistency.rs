//! Checks that arrays from a file are a graph, so that no search of it can panic or spin.
//!
//! Looking up each link's way back would miss the cache once a link. Instead, each link adds a hash
//! of itself to a sum and subtracts that of its reverse, so that links which pair up cancel. The
//! component goes into the hash too, and component sizes are checked by a like sum.

use rayon::prelude::*;

use super::components::Components;
use super::rows::Rows;
use crate::WordId;

const WORDS_PER_TASK: usize = 1 << 14;

/// Whether the rows ascend, each link has its reverse, no link leaves a component, and each
/// component has the size that it claims.
pub(crate) fn is_consistent(words: usize, rows: &Rows, components: &Components) -> bool {
    let ends = [rows.bounds.first(), rows.bounds.last()].map(|end| end.map(|&end| end as usize));
    let sum_block = |first: usize| {
        let ids = (first..words.min(first + WORDS_PER_TASK)).map(WordId::from_index);
        block_sum(ids, words, rows, components)
    };
    let blocks = (0..words).into_par_iter().step_by(WORDS_PER_TASK);
    rows.bounds.len() == words + 1
        && components.0.len() == words
        && ends == [Some(0), Some(rows.neighbours.len())]
        && (blocks.map(sum_block)).try_reduce(|| 0, |a, b| Some(a.wrapping_add(b))) == Some(0)
}

fn block_sum(
    ids: impl Iterator<Item = WordId>,
    words: usize,
    rows: &Rows,
    components: &Components,
) -> Option<u64> {
    let (mut sum, mut is_sound) = (0_u64, true);
    for id in ids {
        let (lowest, claimed_size) = components.entry(id);
        let component = hash(lowest.0.into()) | 1;
        sum = sum.wrapping_add(component.wrapping_mul(u64::from(claimed_size).wrapping_sub(1)));
        is_sound &= (lowest < id) | (claimed_size > 0);

        let row = rows.bounds[id.index()] as usize..rows.bounds[id.index() + 1] as usize;
        let mut least = 0;
        for &other in rows.neighbours.get(row)? {
            is_sound &= (other >= least) & (other != id.0);
            least = other.saturating_add(1);
            let link =
                |from: u32, to: u32| hash(component ^ (u64::from(from) << 32 | u64::from(to)));
            sum = sum.wrapping_add(link(id.0, other).wrapping_sub(link(other, id.0)));
        }
        is_sound &= least as usize <= words;
    }
    is_sound.then_some(sum)
}

#[inline]
fn hash(value: u64) -> u64 {
    let product = u128::from(value ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
