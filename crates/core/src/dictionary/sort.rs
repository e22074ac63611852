//! Turns the gathered spellings of one length into sorted, distinct keys.

use rayon::prelude::*;

use super::chunk::Chunk;
use super::group::Keys;
use super::key::{Key, KeyLayout, Packed};

/// The distinct words in order and, if `scored`, the highest score of each.
pub(super) fn sort_group(
    chunks: Vec<Chunk>,
    layout: &KeyLayout,
    tables: &[&[u32]],
    scored: bool,
) -> (Keys, Vec<f64>) {
    let mut scores = Vec::new();
    if scored {
        scores.extend(chunks.iter().flat_map(Chunk::scores));
    }
    let words: usize = chunks.iter().map(Chunk::len).sum();
    let keys = match layout.letters() * layout.bits_per_letter() {
        bits @ 6..=32 if !scored && 1 << (bits - 6) <= words => {
            Keys::Narrow(sort_by_bitmap(chunks, layout, tables).into())
        }
        ..=64 => Keys::Narrow(sort_distinct(pack(chunks, layout, tables), &mut scores).into()),
        65..=128 => Keys::Wide(sort_distinct(pack(chunks, layout, tables), &mut scores).into()),
        _ => {
            let recode = |chunk: Chunk| -> Vec<u32> {
                let code = |symbol| tables[chunk.table][symbol as usize];
                chunk.text().chars().map(code).collect()
            };
            let codes: Vec<Vec<u32>> = chunks.into_par_iter().map(recode).collect();
            let words = codes
                .iter()
                .flat_map(|codes| codes.chunks_exact(layout.letters()));
            Keys::General(sort_distinct(words.collect(), &mut scores).concat().into())
        }
    };
    (keys, scores)
}

fn pack<K: Packed>(chunks: Vec<Chunk>, layout: &KeyLayout, tables: &[&[u32]]) -> Vec<K> {
    let mut keys = vec![K::default(); chunks.iter().map(Chunk::len).sum()];
    let mut rest = keys.as_mut_slice();
    let shares = (chunks.iter()).filter_map(|chunk| rest.split_off_mut(..chunk.len()));
    (Vec::from_iter(shares).into_par_iter().zip(chunks))
        .for_each(|(keys, chunk)| chunk.pack(keys, layout, tables[chunk.table]));
    keys
}

/// Sets a bit for each word, and reads the bits back in order. It is for a list so dense that a bit
/// for every possible spelling takes less room than the keys. Sorting instead makes reading four
/// million words of DNA a third slower.
fn sort_by_bitmap(chunks: Vec<Chunk>, layout: &KeyLayout, tables: &[&[u32]]) -> Vec<u64> {
    let cells = 1 << (layout.letters() * layout.bits_per_letter() - 6);
    let bitmap_of = |share: &[Chunk]| {
        let (mut bitmap, mut keys) = (vec![0_u64; cells], Vec::<u64>::new());
        for chunk in share {
            keys.resize(chunk.len(), 0);
            chunk.pack(&mut keys, layout, tables[chunk.table]);
            (keys.iter()).for_each(|key| bitmap[(key / 64) as usize] |= 1 << (key % 64));
        }
        bitmap
    };
    let union = |mut bitmap: Vec<u64>, other: Vec<u64>| {
        (bitmap.iter_mut().zip(other)).for_each(|(cell, other)| *cell |= other);
        bitmap
    };
    let words: usize = chunks.iter().map(Chunk::len).sum();
    let threads = rayon::current_num_threads().min(words.div_ceil(cells));
    let shares = chunks.par_chunks(chunks.len().div_ceil(threads));
    let bitmap = shares.map(bitmap_of).reduce_with(union).unwrap_or_default();
    drop(chunks);

    let mut keys = Vec::with_capacity(bitmap.iter().map(|cell| cell.count_ones() as usize).sum());
    for (mut cell, at) in bitmap.into_iter().zip(0_u64..) {
        keys.extend((0..cell.count_ones()).map(|_| {
            let key = at * 64 + u64::from(cell.trailing_zeros());
            cell &= cell - 1;
            key
        }));
    }
    keys
}

/// Sorts and dedupes `keys`. `scores` is empty, or parallel to them before and after.
fn sort_distinct<K: Key>(mut keys: Vec<K>, scores: &mut Vec<f64>) -> Vec<K> {
    if scores.is_empty() {
        keys.par_sort_unstable();
        keys.dedup();
        keys.shrink_to_fit();
        return keys;
    }
    let mut entries: Vec<(K, f64)> = keys.into_iter().zip(scores.iter().copied()).collect();
    entries.par_sort_unstable_by_key(|entry| entry.0);
    entries.dedup_by(|(key, score), (kept, highest)| {
        if key == kept && score.total_cmp(highest).is_gt() {
            *highest = *score;
        }
        key == kept
    });
    (keys, *scores) = entries.into_iter().unzip();
    keys
}
