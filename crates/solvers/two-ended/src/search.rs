//! Breadth-first search on spellings, from both ends.
//!
//! **Idea.** Keep a frontier for each end, and always grow the smaller by one level, trying every
//! letter at every position. Two shallow searches expand far fewer words than one deep one, and a
//! side that runs dry proves early that there is no ladder.
//!
//! **Invariant.** Between levels the sides share no word, so the first try that the other side has
//! already reached is on a shortest ladder. This fails if they take turns in the middle of a level.
//!
//! **Cost.** Letters × alphabet hash look-ups for each word expanded.

use std::iter::successors;
use std::mem::take;

use rustc_hash::FxHashMap;
use word_ladder_core::{Error, Observer, PerLayer, Side, SpellingStrategy, Spellings, WordSet};

fn search(
    puzzle: &Spellings<'_>,
    listed: &WordSet,
    observer: &mut impl Observer,
) -> Result<Option<Vec<String>>, Error> {
    let mut forward = Tree::new(Side::Start, puzzle.start());
    let mut backward = Tree::new(Side::End, puzzle.end());
    // An unlisted end is never found by a try, so both take a step before either may lead.
    loop {
        let (near, far) = if forward.turn() <= backward.turn() {
            (&mut forward, &backward)
        } else {
            (&mut backward, &forward)
        };
        if near.frontier.is_empty() {
            return Ok(None);
        }
        for word in take(&mut near.frontier) {
            observer.expand(near.side, near.depth, word)?;
            let mut candidates = puzzle.candidates(word);
            while let Some(candidate) = candidates.try_next()? {
                if let Some(next) = listed.get(candidate)
                    && !near.parents.contains_key(candidate)
                {
                    near.parents.insert(next, Some(word));
                    if far.parents.contains_key(candidate) {
                        return Ok(Some(ladder_through(next, &forward, &backward)));
                    }
                    near.frontier.push(next);
                }
            }
        }
        near.depth += 1;
    }
}

/// The search from one end.
struct Tree<'w> {
    side: Side,
    depth: u32,
    frontier: Vec<&'w str>,
    parents: FxHashMap<&'w str, Option<&'w str>>,
}

impl<'w> Tree<'w> {
    fn new(side: Side, end: &'w str) -> Self {
        Self {
            side,
            depth: 0,
            frontier: vec![end],
            parents: FxHashMap::from_iter([(end, None)]),
        }
    }

    /// The side with the lower turn grows next.
    fn turn(&self) -> (bool, usize) {
        (self.depth > 0, self.frontier.len())
    }

    fn path_from(&self, word: &'w str) -> impl Iterator<Item = String> {
        successors(Some(word), |word| self.parents[word]).map(String::from)
    }
}

fn ladder_through<'w>(meeting: &'w str, forward: &Tree<'w>, backward: &Tree<'w>) -> Vec<String> {
    let mut ladder = Vec::from_iter(forward.path_from(meeting));
    ladder.reverse();
    ladder.extend(backward.path_from(meeting).skip(1));
    ladder
}

/// The listed words of each layer, which all forks share.
#[derive(Clone, Default)]
pub(crate) struct Listed(PerLayer<WordSet>);

impl SpellingStrategy for Listed {
    fn shortest_ladder(
        &mut self,
        puzzle: &Spellings<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<String>>, Error> {
        let listed = self.0.get_or_build(puzzle.key(), || puzzle.word_set());
        search(puzzle, listed, observer)
    }

    fn build_index(&mut self, puzzle: &Spellings<'_>) -> Result<(), Error> {
        self.0.get_or_build(puzzle.key(), || puzzle.word_set());
        Ok(())
    }
}
