//! Where a ladder enters and leaves the listed words.

use std::ops::Index;
use std::slice;

use crate::{Side, WordId};

/// One end of a ladder.
#[derive(Clone, Debug)]
pub enum End {
    /// A word of the list.
    Listed(WordId),
    /// Any other word.
    Unlisted {
        /// The word, written as in [`Spellings`](crate::Spellings).
        spelling: String,
        /// The listed words one step from it, in ascending order.
        neighbours: Vec<WordId>,
    },
}

impl End {
    /// The word's ID, if it is listed.
    #[inline]
    pub fn listed(&self) -> Option<WordId> {
        match self {
            Self::Listed(id) => Some(*id),
            Self::Unlisted { .. } => None,
        }
    }

    /// The words where a search begins: this one if it is listed, or else its listed neighbours.
    #[inline]
    pub fn origins(&self) -> &[WordId] {
        match self {
            Self::Listed(id) => slice::from_ref(id),
            Self::Unlisted { neighbours, .. } => neighbours,
        }
    }

    /// The steps from the word to its [`origins`](Self::origins): 0 or 1.
    #[inline]
    pub fn steps_to_origins(&self) -> usize {
        usize::from(self.listed().is_none())
    }

    /// Drops the origins that share no component with one of `other`, and tells whether any are left.
    fn keep_joined_to(&mut self, other: &Self, component: impl Fn(WordId) -> WordId) -> bool {
        let mut components = other.origins().iter().map(|&id| component(id));
        match self {
            Self::Listed(id) => components.any(|other| other == component(*id)),
            Self::Unlisted { neighbours, .. } => {
                let mut components = Vec::from_iter(components);
                components.sort_unstable();
                neighbours.retain(|&id| components.binary_search(&component(id)).is_ok());
                !neighbours.is_empty()
            }
        }
    }
}

/// The start and the end of a ladder, which a [`Side`] indexes.
#[derive(Clone, Debug)]
pub struct Ends(pub [End; 2]);

impl Ends {
    /// The length of the ladder that a path of this many listed words makes.
    #[inline]
    pub fn length(&self, path_words: usize) -> usize {
        path_words + self.0.iter().map(End::steps_to_origins).sum::<usize>()
    }

    /// Keeps only the origins that a path joins to the other end, and tells whether there are any.
    #[inline]
    pub(crate) fn keep_joined(&mut self, component: impl Fn(WordId) -> WordId) -> bool {
        let [start, end] = &mut self.0;
        start.keep_joined_to(end, &component) && end.keep_joined_to(start, &component)
    }
}

impl Index<Side> for Ends {
    type Output = End;

    #[inline]
    fn index(&self, side: Side) -> &End {
        &self.0[side as usize]
    }
}
