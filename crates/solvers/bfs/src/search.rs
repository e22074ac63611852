//! Plain breadth-first search on word IDs.
//!
//! **Idea.** Take words from the front of one queue, and put their unseen neighbours at the back.
//!
//! **Invariant.** The queue is in order of distance from the start, so the first word to enter it
//! that is one step from the end is on a shortest ladder.
//!
//! **Cost.** Every link of every word up to that one's parent. The method is Moore's (1959).

use std::iter::successors;

use word_ladder_core::{Error, Layer, Observer, Search, Side, Strategy, WordId};

const UNSEEN: u32 = u32::MAX;
/// An unseen word that is one step from the end.
const GOAL: u32 = u32::MAX - 1;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tree {
    /// Never popped, so that it also lists the entries of `parents` to reset.
    queue: Vec<WordId>,
    goals: Vec<WordId>,
    /// The index of the word that led to each word; a source is its own parent.
    parents: Vec<u32>,
}

impl Strategy for Tree {
    fn shortest_path(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        self.reset(search);
        for &source in search.sources() {
            if self.reach(source, source) == GOAL {
                return Ok(Some(self.path_through(source, search)));
            }
        }
        let (mut front, mut depth, mut level_end) = (0, 0, self.queue.len());
        while let Some(&word) = self.queue.get(front) {
            if front == level_end {
                (depth, level_end) = (depth + 1, self.queue.len());
            }
            front += 1;
            observer.expand(Side::Start, depth, word)?;
            for &next in search.layer().neighbours(word) {
                if self.reach(next, word) == GOAL {
                    return Ok(Some(self.path_through(next, search)));
                }
            }
        }
        Ok(None)
    }
}

impl Tree {
    fn reset(&mut self, search: &Search<'_>) {
        for word in self.queue.drain(..).chain(self.goals.drain(..)) {
            self.parents[word.index()] = UNSEEN;
        }
        let words = search.layer().len().max(self.parents.len());
        self.parents.resize(words, UNSEEN);
        self.goals.extend(search.beside_end());
        for goal in &self.goals {
            self.parents[goal.index()] = GOAL;
        }
    }

    /// Queues `word` if it is new, and gives what its entry was.
    #[inline]
    fn reach(&mut self, word: WordId, parent: WordId) -> u32 {
        let entry = self.parents[word.index()];
        if entry >= GOAL {
            self.parents[word.index()] = parent.index() as u32;
            self.queue.push(word);
        }
        entry
    }

    fn path_through(&self, goal: WordId, search: &Search<'_>) -> Vec<WordId> {
        let parent = |word: &WordId| {
            Some(WordId::from_index(self.parents[word.index()] as usize)).filter(|up| up != word)
        };
        let mut path = Vec::from_iter(search.listed(Side::End));
        path.extend(successors(Some(goal), parent));
        path.reverse();
        path
    }
}

pub(crate) fn distances(layer: &Layer, start: WordId, queue: &mut Vec<WordId>, out: &mut Vec<u32>) {
    out.clear();
    out.resize(layer.len(), UNSEEN);
    out[start.index()] = 0;
    queue.clear();
    queue.push(start);
    let mut front = 0;
    while let Some(&word) = queue.get(front) {
        front += 1;
        let distance = out[word.index()] + 1;
        for &next in layer.neighbours(word) {
            if out[next.index()] == UNSEEN {
                out[next.index()] = distance;
                queue.push(next);
            }
        }
    }
}
