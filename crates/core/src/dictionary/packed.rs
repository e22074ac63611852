//! The words of one length as integers, for searches that work by arithmetic.

use std::fmt;

use super::alphabet::Alphabet;
use super::contents::Dictionary;
use super::group::Keys;

/// The words of one length as the dictionary stores them: letters are numbered from 0 in code-point
/// order, and each takes the same number of bits, the first letter highest.
///
/// ```
/// use word_ladder_core::Dictionary;
///
/// let dictionary = Dictionary::from_words(["cat", "tag"])?;
/// let packed = dictionary.packed(3);
/// assert_eq!(packed.keys(), Some(&[0b01_00_11, 0b11_00_10][..]));
/// assert_eq!((packed.code('t'), packed.spelling(0b10_00_10)), (Some(3), "gag".into()));
/// # Ok::<(), word_ladder_core::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct PackedWords<'a> {
    letters: usize,
    alphabet: &'a Alphabet,
    keys: Option<&'a [u64]>,
}

impl Dictionary {
    /// A view of the words with this many letters, which copies nothing.
    pub fn packed(&self, letters: usize) -> PackedWords<'_> {
        let keys = match self.group(letters).map(|group| group.keys()) {
            None => Some(&[][..]),
            Some(Keys::Narrow(keys)) => Some(&keys[..]),
            Some(Keys::Wide(_) | Keys::General(_)) => None,
        };
        PackedWords {
            letters,
            alphabet: self.codes(),
            keys,
        }
    }
}

impl<'a> PackedWords<'a> {
    /// The words in ascending order, or `None` if they take over 64 bits each.
    pub fn keys(self) -> Option<&'a [u64]> {
        self.keys
    }

    /// How many different letters the dictionary has, in words of any length.
    pub fn alphabet_len(self) -> usize {
        self.alphabet.symbols().len()
    }

    /// The fewest bits that tell those letters apart.
    pub fn bits_per_letter(self) -> usize {
        self.alphabet.bits_per_letter()
    }

    /// The number of a letter, written as in [`Spellings`](crate::Spellings), if the dictionary has it.
    #[inline]
    pub fn code(self, letter: char) -> Option<u32> {
        self.alphabet.code(letter)
    }

    /// The spelling that a key stands for, written as in [`Spellings`](crate::Spellings).
    ///
    /// # Panics
    ///
    /// If the key holds a number that is no letter's.
    pub fn spelling(self, key: u64) -> String {
        let (symbols, bits) = (self.alphabet.symbols(), self.bits_per_letter());
        let letter = |after: usize| symbols[(key >> (after * bits)) as usize & ((1 << bits) - 1)];
        (0..self.letters).rev().map(letter).collect()
    }
}

impl fmt::Debug for PackedWords<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PackedWords")
            .field("letters", &self.letters)
            .finish_non_exhaustive()
    }
}
