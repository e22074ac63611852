//! Spellings as numbers, and the arithmetic on them.

use std::iter::successors;

use word_ladder_core::{Error, Moves, WordGraph};

/// A field of bits for each letter, the first letter highest. It is also a place in the bitmap.
pub(crate) type Spelling = u32;

/// The bitmap of every [`Spelling`].
pub(crate) const MAX_BYTES: u64 = (1 << Spelling::BITS) / 8;

/// Some positions of a word: the lowest bit of each one's field.
pub(crate) type Positions = u32;

/// Every spelling of one length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Space {
    pub(crate) letters: u32,
    pub(crate) bits_per_letter: u32,
    /// The codes from this one up fit a field, but are no letter.
    pub(crate) alphabet: u32,
    pub(crate) positions: Positions,
}

impl Space {
    /// The space of a graph's words of this length, if it has any.
    pub(crate) fn of(graph: &WordGraph, letters: usize) -> Result<Option<Self>, Error> {
        let (moves, words) = (graph.moves(), graph.dictionary().packed(letters));
        let (alphabet, bits_per_letter) = (words.alphabet_len(), words.bits_per_letter());
        if moves != Moves::CHANGE {
            let solver = "bitmap";
            return Err(Error::UnsupportedMoves { solver, moves });
        }
        if words.keys().is_some_and(<[u64]>::is_empty) {
            return Ok(None);
        }
        if letters * bits_per_letter > Spelling::BITS as usize {
            return Err(Error::TooManySpellings {
                letters,
                alphabet,
                budget_bytes: MAX_BYTES,
            });
        }
        Ok(Some(Self {
            letters: letters as u32,
            bits_per_letter: bits_per_letter as u32,
            alphabet: alphabet as u32,
            positions: (0..letters).fold(0, |all, _| all << bits_per_letter | 1),
        }))
    }

    /// The size of its bitmap, in cells of 64 bits.
    pub(crate) fn cells(self) -> usize {
        1 << (self.letters * self.bits_per_letter).saturating_sub(6)
    }

    /// The positions at which two spellings differ.
    #[inline]
    pub(crate) fn differences(self, one: Spelling, other: Spelling) -> Positions {
        // Adding all ones to a field's low bits carries into its top bit unless they are 0.
        let (unequal, top) = (one ^ other, self.bits_per_letter - 1);
        let low_bits = (self.positions << top) - self.positions;
        (((unequal & low_bits) + low_bits) | unequal) >> top & self.positions
    }

    /// For each position, all the bits of its field, and the lowest of them.
    #[inline]
    pub(crate) fn fields(self, positions: Positions) -> impl Iterator<Item = (Spelling, Spelling)> {
        let last_field = (1 << self.bits_per_letter) - 1;
        ones(positions.into()).map(move |shift| (last_field << shift, 1 << shift))
    }
}

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn ones(bits: u64) -> impl Iterator<Item = u32> {
    successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(u64::trailing_zeros)
}
