//! Finds the links that add or remove a letter.
//!
//! Each word tries each of its deletions in the group one letter shorter. Nearly all tries fail,
//! so a Bloom filter answers before the binary search is asked. Without it, linking Polish takes
//! two and a half times as long.

use std::iter::successors;

use rayon::prelude::*;

use crate::WordId;
use crate::dictionary::{Filter, Keys, Packed, Sorted, Span};

/// Every pair `(longer word, shorter word)` between two spans whose lengths differ by one, sorted.
pub(super) fn find(longer: &Span, shorter: &Span) -> Vec<(WordId, WordId)> {
    match (longer.group.keys(), shorter.group.keys()) {
        (Keys::Narrow(long), Keys::Narrow(short)) => find_packed((longer, long), (shorter, short)),
        (Keys::Wide(long), Keys::Narrow(short)) => find_packed((longer, long), (shorter, short)),
        (Keys::Wide(long), Keys::Wide(short)) => find_packed((longer, long), (shorter, short)),
        _ => find_general(longer, shorter),
    }
}

fn find_general(longer: &Span, shorter: &Span) -> Vec<(WordId, WordId)> {
    collect_pairs(longer, shorter, |index, found| {
        let codes: Vec<u32> = longer.group.codes(index).collect();
        for position in 0..codes.len() {
            let rest = codes[..position].iter().chain(&codes[position + 1..]);
            found.extend(shorter.group.find_codes(rest.copied().map(Some)));
        }
    })
}

fn find_packed<Long: Packed, Short: Packed + TryFrom<Long>>(
    (longer, long_keys): (&Span, &[Long]),
    (shorter, short_keys): (&Span, &Sorted<Short>),
) -> Vec<(WordId, WordId)> {
    let layout = longer.group.layout();
    let filter = Filter::new(&short_keys[..]);
    // To delete a letter, those after it stay where they are and those before it move down a place.
    let last_letter = (1 << layout.bits_per_letter()) - 1;
    let masks = successors(Some(Long::default()), |mask| {
        Some(mask.then(last_letter, layout))
    });
    let masks: Vec<Long> = masks.take(layout.letters()).collect();
    collect_pairs(longer, shorter, |index, found| {
        let key = long_keys[index];
        let moved = key >> layout.bits_per_letter();
        for &staying in &masks {
            if let Ok(rest) = Short::try_from(moved & !staying | key & staying)
                && filter.may_hold(rest)
            {
                found.extend(short_keys.find(rest));
            }
        }
    })
}

/// Asks `find_shorter` for each longer word's neighbours, as places in the shorter group.
fn collect_pairs(
    longer: &Span,
    shorter: &Span,
    find_shorter: impl Fn(usize, &mut Vec<usize>) + Sync,
) -> Vec<(WordId, WordId)> {
    let id = |span: &Span, index| WordId::from_index(span.ids.start + index);
    let shares = (0..longer.ids.len()).into_par_iter().with_min_len(1024);
    let search = |(mut pairs, mut found): (Vec<_>, Vec<usize>), index| {
        find_shorter(index, &mut found);
        // Deleting either `o` of `book` gives `bok`, and that is one link.
        found.sort_unstable();
        found.dedup();
        pairs.extend(
            found
                .drain(..)
                .map(|other| (id(longer, index), id(shorter, other))),
        );
        (pairs, found)
    };
    shares
        .fold(Default::default, search)
        .flat_map_iter(|(pairs, _)| pairs)
        .collect()
}
