//! A shortest path, as the links that it follows.

use word_ladder_core::Side;

use crate::Word;

/// A word that is some steps from one end of a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reached {
    /// How far it is from that end.
    pub steps: u32,
    /// The word.
    pub word: Word,
}

/// One link of a path, which leads away from one of its ends.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    /// That end.
    pub side: Side,
    /// The steps from it to where the link begins.
    pub depth: u32,
    /// The link's place in its [`Rows`](crate::Rows).
    pub link: usize,
}

/// A path from a source to a target.
#[derive(Clone, Debug, Default)]
pub struct Route {
    /// The source and the target, indexed by [`Side`].
    pub ends: [Word; 2],
    /// The links between them, in any order.
    pub legs: Vec<Leg>,
}
