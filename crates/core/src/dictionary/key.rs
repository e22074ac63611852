//! A word as a sortable key.
//!
//! The general key is a slice of letter codes. A word that fits goes into one integer instead,
//! first letter highest, so that both kinds sort in code-point order.

use std::hash::BuildHasher;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use rustc_hash::FxBuildHasher;

/// The fewest bits that tell this many letters apart, and at least one.
pub(super) fn bits_per_letter(letters: usize) -> usize {
    letters.max(2).next_power_of_two().ilog2() as usize
}

/// The layout shared by the keys of one word length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KeyLayout {
    letters: usize,
    bits: usize,
    /// The highest bit of each letter's field in a packed key.
    field_tops: u128,
    /// The other bits of each field.
    field_rests: u128,
}

impl KeyLayout {
    pub(crate) fn new(letters: usize, bits: usize) -> Self {
        let fields = letters.min(128 / bits);
        let repeated = |field: u128| (0..fields).fold(0, |all, _| all << bits | field);
        let top = 1 << (bits - 1);
        Self {
            letters,
            bits,
            field_tops: repeated(top),
            field_rests: repeated(top - 1),
        }
    }

    #[inline]
    pub(crate) fn letters(&self) -> usize {
        self.letters
    }

    #[inline]
    pub(crate) fn bits_per_letter(&self) -> usize {
        self.bits
    }

    /// How many bits the letters after `position` take.
    #[inline]
    pub(crate) fn bits_after(&self, position: usize) -> usize {
        (self.letters - 1 - position) * self.bits
    }
}

/// What the graph builder needs to know about a word.
pub(crate) trait Key: Copy + Ord + Default + Send + Sync {
    /// The code of the letter at `position`.
    fn letter(self, position: usize, layout: &KeyLayout) -> u32;
    /// The letters after `position`.
    fn after(self, position: usize, layout: &KeyLayout) -> Self;
    /// The first position at which two different keys differ.
    fn first_difference(self, other: Self, layout: &KeyLayout) -> usize;
    /// Whether two different keys differ at one position only.
    fn is_one_change_from(self, other: Self, layout: &KeyLayout) -> bool;
    /// A hash whose high bits are well mixed.
    fn fingerprint(self) -> u64;
    /// A test of whether a key has this layout, and only codes below `letters`.
    fn word_test(layout: &KeyLayout, letters: u32) -> impl Fn(Self) -> bool;
}

/// A key that is one integer.
pub(crate) trait Packed:
    Key
    + From<u32>
    + From<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    /// A key with one bit set for each position at which the two differ.
    fn differences(self, other: Self, layout: &KeyLayout) -> Self;

    /// This key with one more letter at its end.
    #[inline]
    fn then(self, code: u32, layout: &KeyLayout) -> Self {
        self << (layout.bits % 32) | Self::from(code)
    }
}

/// 2⁶⁴ over the golden ratio, the multiplier of Fibonacci hashing.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

macro_rules! packed_key {
    ($int:ty) => {
        impl Packed for $int {
            #[inline]
            fn differences(self, other: Self, layout: &KeyLayout) -> Self {
                // Adding all ones to a field's low bits carries into its top bit unless they are 0.
                let (unequal, rests) = (self ^ other, layout.field_rests as Self);
                (((unequal & rests) + rests) | unequal) & layout.field_tops as Self
            }
        }

        impl Key for $int {
            #[inline]
            fn letter(self, position: usize, layout: &KeyLayout) -> u32 {
                (self >> layout.bits_after(position)) as u32 & ((1 << layout.bits) - 1)
            }

            #[inline]
            fn after(self, position: usize, layout: &KeyLayout) -> Self {
                self & ((1 << layout.bits_after(position)) - 1)
            }

            #[inline]
            fn first_difference(self, other: Self, layout: &KeyLayout) -> usize {
                layout.letters - 1 - ((self ^ other).ilog2() / layout.bits as u32) as usize
            }

            #[inline]
            fn is_one_change_from(self, other: Self, layout: &KeyLayout) -> bool {
                let differences = self.differences(other, layout);
                differences & differences.wrapping_sub(1) == 0
            }

            #[inline]
            fn fingerprint(self) -> u64 {
                let high = (u128::from(self) >> 64) as u64;
                (self as u64 ^ high.wrapping_mul(SPREAD)).wrapping_mul(SPREAD)
            }

            #[inline]
            fn word_test(layout: &KeyLayout, letters: u32) -> impl Fn(Self) -> bool {
                // A code is too high if adding what the alphabet leaves unused carries out of it.
                let (tops, rests) = (layout.field_tops as Self, layout.field_rests as Self);
                let unused =
                    (tops >> (layout.bits - 1)) * ((1 << layout.bits) - Self::from(letters));
                move |key| {
                    let carried_in = (key & rests) + (unused & rests);
                    let carried_out = (key & unused | (key | unused) & carried_in) & tops;
                    carried_out | key & !(tops | rests) == 0
                }
            }
        }
    };
}

packed_key!(u64);
packed_key!(u128);

impl Key for &[u32] {
    fn letter(self, position: usize, _: &KeyLayout) -> u32 {
        self[position]
    }

    fn after(self, position: usize, _: &KeyLayout) -> Self {
        &self[position + 1..]
    }

    fn first_difference(self, other: Self, _: &KeyLayout) -> usize {
        self.iter().zip(other).take_while(|(a, b)| a == b).count()
    }

    fn is_one_change_from(self, other: Self, layout: &KeyLayout) -> bool {
        let position = self.first_difference(other, layout);
        self.after(position, layout) == other.after(position, layout)
    }

    fn fingerprint(self) -> u64 {
        u64::wrapping_mul(FxBuildHasher.hash_one(self), SPREAD)
    }

    fn word_test(_: &KeyLayout, letters: u32) -> impl Fn(Self) -> bool {
        move |codes| codes.iter().all(|&code| code < letters)
    }
}

#[test]
fn the_word_test_passes_exactly_the_keys_of_known_letters() {
    let layout = KeyLayout::new(3, 3);
    for letters in 1..=8 {
        let is_word = u64::word_test(&layout, letters);
        for key in 0..1024 {
            let is_known = |position| Key::letter(key, position, &layout) < letters;
            assert_eq!(is_word(key), key < 512 && (0..3).all(is_known));
        }
    }
}
