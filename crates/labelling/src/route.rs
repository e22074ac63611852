//! A shortest path, as the links that it follows.

use word_ladder_core::{Side, WordId};

use crate::{Numbering, Word};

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

impl Route {
    /// Fills `path` with every word of a route of this many steps. `along` gives the words that the
    /// link in a place passes, and last the one that it leads to.
    #[inline]
    pub fn unpack<Words: IntoIterator<Item = WordId>>(
        &self,
        steps: u32,
        numbering: &Numbering,
        along: impl Fn(usize) -> Words,
        path: &mut Vec<WordId>,
    ) {
        let [source, target] = self.ends.map(|word| numbering.id(word));
        path.clear();
        path.resize(steps as usize + 1, target);
        path[0] = source;
        for leg in &self.legs {
            for (depth, id) in (leg.depth + 1..).zip(along(leg.link)) {
                let place = match leg.side {
                    Side::Start => depth,
                    Side::End => steps - depth,
                };
                path[place as usize] = id;
            }
        }
    }
}
