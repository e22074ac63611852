//! Finds the links that add or remove a letter.
//!
//! Each word tries each of its deletions in the group one letter shorter. Nearly all tries fail,
//! so a Bloom filter answers before the binary search is asked.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::WordId;
use super::layer::Span;
use crate::dictionary::{Key, Keys, Packed, Shape};

/// Every pair `(longer word, shorter word)` between two spans whose lengths differ by one.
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
        let mut codes = Vec::with_capacity(longer.group.shape().letters());
        longer.group.for_each_code(index, |code| codes.push(code));
        // Deleting either `o` of `book` gives `bok`, and that is one link.
        for position in (0..codes.len()).filter(|&at| at == 0 || codes[at - 1] != codes[at]) {
            let rest = codes[..position].iter().chain(&codes[position + 1..]);
            found.extend(shorter.group.find_codes(rest.copied().map(Some)));
        }
    })
}

fn find_packed<Long: Packed, Short: Packed + TryFrom<Long>>(
    (longer, long_keys): (&Span, &[Long]),
    (shorter, short_keys): (&Span, &[Short]),
) -> Vec<(WordId, WordId)> {
    let shape = longer.group.shape();
    let filter = BloomFilter::new(short_keys);
    collect_pairs(longer, shorter, |index, found| {
        for rest in deletions(long_keys[index], shape).filter_map(|key| Short::try_from(key).ok()) {
            if filter.may_contain(rest) {
                found.extend(short_keys.binary_search(&rest));
            }
        }
    })
}

/// The key without each of its letters in turn. A doubled letter gives its deletion twice.
#[inline]
fn deletions<K: Packed>(key: K, shape: &Shape) -> impl Iterator<Item = K> {
    let shifted = key >> shape.bits_per_letter();
    let last_letter = K::from((1_u32 << shape.bits_per_letter()) - 1);
    // Letters under `kept` stay where they are, and those before them move down one place.
    (0..shape.letters()).scan(K::default(), move |kept, _| {
        let rest = shifted & !*kept | key & *kept;
        *kept = *kept << (shape.bits_per_letter() % 32) | last_letter;
        Some(rest)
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

/// Three bits for each key, all in one machine word, so that a test costs one memory access.
struct BloomFilter {
    words: Vec<AtomicU64>,
    shift: u32,
}

impl BloomFilter {
    fn new(keys: &[impl Key]) -> Self {
        let words = (keys.len() / 4).max(2).next_power_of_two();
        let filter = Self {
            words: (0..words).map(|_| AtomicU64::new(0)).collect(),
            shift: 64 - words.ilog2(),
        };
        keys.par_iter().with_min_len(4096).for_each(|&key| {
            let (word, bits) = filter.place(key);
            word.fetch_or(bits, Relaxed);
        });
        filter
    }

    #[inline]
    fn may_contain(&self, key: impl Key) -> bool {
        let (word, bits) = self.place(key);
        word.load(Relaxed) & bits == bits
    }

    #[inline]
    fn place(&self, key: impl Key) -> (&AtomicU64, u64) {
        let hash = key.fingerprint();
        let bit = |from: u32| 1 << (hash >> from & 63);
        (
            &self.words[(hash >> self.shift) as usize],
            bit(22) | bit(28) | bit(34),
        )
    }
}
