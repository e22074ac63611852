//! Breadth-first search on spellings, with two queues.
//!
//! **Idea.** Try every letter at every position of each word in this level. A try that is still
//! in the unvisited set leaves the set and joins the next level. When this level runs out, the
//! queues swap, and the ladders are one word longer.
//!
//! **Invariant.** Between queries the unvisited set is whole: what a search takes, it puts back.
//!
//! **Cost.** Letters × alphabet hash look-ups for each word expanded.

use std::iter::successors;
use std::mem::swap;

use rustc_hash::FxHashMap;
use word_ladder_core::{Error, Observer, Side, SpellingStrategy, Spellings, WordSet};

/// Each word taken from the set, and the word that led to it.
type Parents = FxHashMap<Box<str>, Box<str>>;

fn search(
    puzzle: &Spellings<'_>,
    unvisited: &mut WordSet,
    parents: &mut Parents,
    observer: &mut impl Observer,
) -> Result<Option<Vec<String>>, Error> {
    let mut this_level = vec![Box::from(puzzle.start())];
    let mut next_level = Vec::new();
    let mut depth = 0;

    while !this_level.is_empty() {
        for word in this_level.drain(..) {
            observer.expand(Side::Start, depth, &*word)?;
            let mut candidates = puzzle.candidates(&word);
            while let Some(candidate) = candidates.try_next()? {
                if let Some(next) = unvisited.take(candidate) {
                    parents.insert(next.clone(), word.clone());
                    // The end may be unlisted, so the goal is any word one step from it.
                    if puzzle.moves().is_step(&next, puzzle.end()) {
                        return Ok(Some(ladder_through(&next, parents, puzzle)));
                    }
                    next_level.push(next);
                }
            }
        }
        swap(&mut this_level, &mut next_level);
        depth += 1;
    }
    Ok(None)
}

fn ladder_through(last: &str, parents: &Parents, puzzle: &Spellings<'_>) -> Vec<String> {
    let back = successors(Some(last), |&word| parents.get(word).map(Box::as_ref));
    let mut ladder = vec![puzzle.end().to_owned()];
    ladder.extend(back.map(String::from));
    ladder.reverse();
    ladder
}

/// A set for each layer asked about. They are scratch space, so each fork has its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct UnvisitedSets(FxHashMap<usize, WordSet>);

impl UnvisitedSets {
    fn set_for(&mut self, puzzle: &Spellings<'_>) -> &mut WordSet {
        self.0
            .entry(puzzle.key())
            .or_insert_with(|| puzzle.word_set())
    }
}

impl SpellingStrategy for UnvisitedSets {
    fn shortest_ladder(
        &mut self,
        puzzle: &Spellings<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<String>>, Error> {
        let unvisited = self.set_for(puzzle);
        let start = unvisited.take(puzzle.start());
        let mut parents = Parents::default();
        let answer = search(puzzle, unvisited, &mut parents, observer);
        unvisited.extend(parents.into_keys().chain(start));
        answer
    }

    fn build_index(&mut self, puzzle: &Spellings<'_>) -> Result<(), Error> {
        self.set_for(puzzle);
        Ok(())
    }
}
