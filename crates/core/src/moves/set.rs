//! Sets of moves.

use std::ops::BitOr;

/// One kind of step. Its value is its bit in a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    AddRemove = 1,
    Change = 2,
    Swap = 4,
    Anagram = 8,
}

/// The steps that a ladder may take: any mix of four moves, joined by `|`.
///
/// Every move can be undone, so a ladder also leads back.
///
/// ```
/// use word_ladder_core::Moves;
///
/// let moves = Moves::Change | Moves::Swap;
/// assert!(moves.is_step("salt", "last") && moves.keeps_length());
/// assert_eq!("swap,change".parse(), Ok(moves));
/// assert_eq!(Moves::Change | Moves::AddRemove, Moves::Edit);
/// ```
// A variant's value is its moves' bits with that of `Change` inverted, so that the default is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Moves {
    /// Change one letter.
    #[default]
    Change = 0,
    /// Change, add or remove one letter.
    Edit = 1,
    /// Add or remove one letter.
    AddRemove = 3,
    /// Exchange two letters, adjacent or not.
    Swap = 6,
    /// Rearrange the letters in any way.
    Anagram = 10,
    #[doc(hidden)] ChangeSwap = 4,
    #[doc(hidden)] EditSwap = 5,
    #[doc(hidden)] AddRemoveSwap = 7,
    #[doc(hidden)] ChangeAnagram = 8,
    #[doc(hidden)] EditAnagram = 9,
    #[doc(hidden)] AddRemoveAnagram = 11,
    #[doc(hidden)] ChangeSwapAnagram = 12,
    #[doc(hidden)] EditSwapAnagram = 13,
    #[doc(hidden)] SwapAnagram = 14,
    #[doc(hidden)] AddRemoveSwapAnagram = 15,
}

/// Every set with its name, in the order of their bits.
const SETS: [(Moves, &str); 15] = [
    (Moves::AddRemove, "add-remove"),
    (Moves::Change, "change"),
    (Moves::Edit, "edit"),
    (Moves::Swap, "swap"),
    (Moves::AddRemoveSwap, "add-remove,swap"),
    (Moves::ChangeSwap, "change,swap"),
    (Moves::EditSwap, "edit,swap"),
    (Moves::Anagram, "anagram"),
    (Moves::AddRemoveAnagram, "add-remove,anagram"),
    (Moves::ChangeAnagram, "change,anagram"),
    (Moves::EditAnagram, "edit,anagram"),
    (Moves::SwapAnagram, "swap,anagram"),
    (Moves::AddRemoveSwapAnagram, "add-remove,swap,anagram"),
    (Moves::ChangeSwapAnagram, "change,swap,anagram"),
    (Moves::EditSwapAnagram, "edit,swap,anagram"),
];

impl Moves {
    /// Every set of moves.
    pub fn sets() -> impl Iterator<Item = Self> + Clone {
        SETS.iter().map(|&(moves, _)| moves)
    }

    /// Whether every move of `other` is named in this set.
    #[inline]
    pub fn contains(self, other: Self) -> bool {
        self.bits() & other.bits() == other.bits()
    }

    /// Whether all the words of a ladder have the same number of letters.
    #[inline]
    pub fn keeps_length(self) -> bool {
        self.each().all(|kind| match kind {
            Move::Change | Move::Swap | Move::Anagram => true,
            Move::AddRemove => false,
        })
    }

    /// The moves of the set, less swaps where anagrams cover them. No two of these join the same
    /// two words.
    #[inline]
    pub(crate) fn each(self) -> impl Iterator<Item = Move> + Clone {
        let covered = if self.contains(Self::Anagram) {
            Move::Swap as u8
        } else {
            0
        };
        [Move::Change, Move::AddRemove, Move::Swap, Move::Anagram]
            .into_iter()
            .filter(move |&kind| self.bits() & !covered & kind as u8 != 0)
    }

    pub(super) fn name(self) -> &'static str {
        SETS[usize::from(self.bits()) - 1].1
    }

    #[inline]
    fn bits(self) -> u8 {
        self as u8 ^ Move::Change as u8
    }
}

impl BitOr for Moves {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        SETS[usize::from(self.bits() | other.bits()) - 1].0
    }
}
