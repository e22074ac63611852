//! Sets of moves.

use std::ops::BitOr;

use crate::MAX_LETTERS;

/// One kind of step. Its value is its bit in a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Change = 1,
    AddRemove = 2,
    Swap = 4,
    Anagram = 8,
}

const EVERY_MOVE: [Move; 4] = [Move::Change, Move::AddRemove, Move::Swap, Move::Anagram];

/// The steps that a ladder may take: any mix of four moves, joined by `|`. The default is
/// [`CHANGE`](Self::CHANGE).
///
/// Every move can be undone, so a ladder also leads back.
///
/// ```
/// use word_ladder_core::Moves;
///
/// let moves = Moves::CHANGE | Moves::SWAP;
/// assert!(moves.is_step("salt", "last") && moves.keeps_length());
/// assert_eq!("swap,change".parse(), Ok(moves));
/// assert_eq!(Moves::CHANGE | Moves::ADD_REMOVE, Moves::EDIT);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Moves(u8);

impl Moves {
    /// Change one letter.
    pub const CHANGE: Self = Self(Move::Change as u8);
    /// Add or remove one letter.
    pub const ADD_REMOVE: Self = Self(Move::AddRemove as u8);
    /// Change, add or remove one letter.
    pub const EDIT: Self = Self(Self::CHANGE.0 | Self::ADD_REMOVE.0);
    /// Exchange two letters, adjacent or not.
    pub const SWAP: Self = Self(Move::Swap as u8);
    /// Rearrange the letters in any way.
    pub const ANAGRAM: Self = Self(Move::Anagram as u8);

    /// Every set of moves.
    pub fn sets() -> impl Iterator<Item = Self> + Clone {
        (1..1 << EVERY_MOVE.len()).map(Self)
    }

    /// Whether every move of `other` is named in this set.
    #[inline]
    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Whether all the words of a ladder have the same number of letters.
    #[inline]
    pub fn keeps_length(self) -> bool {
        self.each().all(|kind| match kind {
            Move::Change | Move::Swap | Move::Anagram => true,
            Move::AddRemove => false,
        })
    }

    /// The [key](crate::Layer::key) of the layer that holds the words with this many letters: that
    /// length, or 0 if the moves join all lengths or no word can be so long.
    #[inline]
    pub fn layer_key(self, letters: usize) -> usize {
        if self.keeps_length() && letters <= MAX_LETTERS {
            letters
        } else {
            0
        }
    }

    /// The moves of the set, less swaps where anagrams cover them. No two of these join the same
    /// two words.
    #[inline]
    pub(crate) fn each(self) -> impl Iterator<Item = Move> + Clone {
        let covered = match self.contains(Self::ANAGRAM) {
            true => Self::SWAP.0,
            false => 0,
        };
        (EVERY_MOVE.into_iter()).filter(move |&kind| self.0 & !covered & kind as u8 != 0)
    }
}

impl Default for Moves {
    fn default() -> Self {
        Self::CHANGE
    }
}

impl BitOr for Moves {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
