//! All the spellings one change away from a set of them, by operations on whole cells.
//!
//! The spellings that fit the pattern `h*t` are the bits whose places differ only in the middle
//! field. So for each position, OR together the bits that differ only there, and give the result back
//! to all of them. For the first position those bits lie in equal parts of the bitmap, one for each
//! letter, and each part is then the bitmap of a word one letter shorter.

use multiversion::multiversion;
use rayon::prelude::*;

use crate::bits::CELLS_PER_TASK;
use crate::space::Space;

/// A bitmap this small stays in the first-level cache, beside its result and a copy.
const CELLS_PER_TILE: usize = if cfg!(test) { 16 } else { 1024 };

/// Adds to `near` each spelling that differs from one in `set` by a letter at most.
pub(crate) fn spread(space: Space, set: &[u64], near: &mut [u64]) {
    let part = set.len() >> space.bits_per_letter;
    if set.len() <= CELLS_PER_TILE || part == 0 {
        return spread_in_tile(space, set, near);
    }
    // The parts past the alphabet hold no word.
    let set = &set[..part * space.alphabet as usize];
    let mut union = vec![0; part];
    let tasks = union.par_chunks_mut(CELLS_PER_TASK).enumerate();
    tasks.for_each(|(task, union)| {
        (set.chunks(part)).for_each(|set| add(union, &set[task * CELLS_PER_TASK..]));
    });
    let letters = space.letters - 1;
    let parts = set.par_chunks(part).zip(near.par_chunks_mut(part));
    (parts.with_min_len(CELLS_PER_TASK.div_ceil(part))).for_each(|(set, near)| {
        add(near, &union);
        spread(Space { letters, ..space }, set, near);
    });
}

#[multiversion(targets = "simd")]
fn add(set: &mut [u64], other: &[u64]) {
    (set.iter_mut().zip(other)).for_each(|(cell, other)| *cell |= other);
}

/// Here a field may lie within a cell, or across cells, or both, so it is taken a bit at a time.
#[multiversion(targets = "simd")]
fn spread_in_tile(space: Space, set: &[u64], near: &mut [u64]) {
    if set.iter().all(|&cell| cell == 0) {
        return;
    }
    let mut union = set.to_vec();
    for position in 0..space.letters {
        union.copy_from_slice(set);
        for bit in 0..space.bits_per_letter {
            ignore_bit(&mut union, position * space.bits_per_letter + bit);
        }
        add(near, &union);
    }
}

/// Adds to a set each of its spellings with this bit flipped.
#[inline(always)]
fn ignore_bit(set: &mut [u64], bit: u32) {
    // The arms for short strides are alike, but a known stride lets the compiler use vectors.
    match bit {
        0..6 => {
            let shift = 1 << bit;
            // The places in a cell that have the bit clear: 0x5555…, 0x3333…, 0x0f0f… and so on.
            let clear = u64::MAX / ((1 << shift) + 1);
            (set.iter_mut())
                .for_each(|cell| *cell |= (*cell & clear) << shift | *cell >> shift & clear);
        }
        6 => join_cells(set, 1),
        7 => join_cells(set, 2),
        8 => join_cells(set, 4),
        9 => join_cells(set, 8),
        10 => join_cells(set, 16),
        _ => join_cells(set, 1 << (bit - 6)),
    }
}

/// Gives each cell, and its partner `stride` cells away, the union of the two.
#[inline(always)]
fn join_cells(set: &mut [u64], stride: usize) {
    for block in set.chunks_exact_mut(2 * stride) {
        let (lower, upper) = block.split_at_mut(stride);
        for (lower, upper) in lower.iter_mut().zip(upper) {
            *lower |= *upper;
            *upper = *lower;
        }
    }
}
