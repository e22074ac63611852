//! Breadth-first search on spellings, with one queue and a map of depths.
//!
//! **Idea.** Try every letter at every position of the word at the front of the queue. A try that
//! is listed and not yet in the map enters it one deeper, and joins the queue.
//!
//! **Invariant.** The map holds each word's fewest steps from the start. So it is also the visited
//! set, and the ladder can be read back from it, one depth at a time, with no parents recorded.
//!
//! **Cost.** Letters × alphabet hash look-ups for each word expanded.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use word_ladder_core::{Error, Observer, PerLayer, Side, SpellingStrategy, Spellings, WordSet};

type Depths<'w> = FxHashMap<&'w str, u32>;

fn search(
    puzzle: &Spellings<'_>,
    listed: &WordSet,
    observer: &mut impl Observer,
) -> Result<Option<Vec<String>>, Error> {
    let mut depths = Depths::from_iter([(puzzle.start(), 0)]);
    let mut queue = VecDeque::from([puzzle.start()]);

    while let Some(word) = queue.pop_front() {
        let depth = depths[word];
        observer.expand(Side::Start, depth, word)?;
        let mut candidates = puzzle.candidates(word);
        while let Some(candidate) = candidates.try_next()? {
            if let Some(next) = listed.get(candidate)
                && !depths.contains_key(candidate)
            {
                depths.insert(next, depth + 1);
                // The end may be unlisted, so the goal is any word one step from it.
                if puzzle.moves().is_step(next, puzzle.end()) {
                    return ladder_through(next, &depths, puzzle).map(Some);
                }
                queue.push_back(next);
            }
        }
    }
    Ok(None)
}

/// Walks back to the start, each time by a word that is one less deep.
fn ladder_through(
    last: &str,
    depths: &Depths<'_>,
    puzzle: &Spellings<'_>,
) -> Result<Vec<String>, Error> {
    let mut ladder = vec![puzzle.end().to_owned(), last.to_owned()];
    for depth in (1..depths[last]).rev() {
        let word = ladder[ladder.len() - 1].clone();
        let mut candidates = puzzle.candidates(&word);
        while let Some(candidate) = candidates.try_next()? {
            if depths.get(candidate) == Some(&depth) {
                ladder.push(candidate.to_owned());
                break;
            }
        }
    }
    ladder.push(puzzle.start().to_owned());
    ladder.reverse();
    Ok(ladder)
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
