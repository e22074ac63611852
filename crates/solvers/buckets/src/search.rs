//! Breadth-first search through wildcard patterns.
//!
//! **Idea.** `hot` is filed under `*ot`, `h*t` and `ho*`. Its neighbours are the other words in
//! those buckets, so no letter is tried and no link is stored. A bucket of `k` words takes `k`
//! entries where its links would take `k(k−1)`, which is what counts over a large alphabet.
//!
//! **Invariant.** Once a bucket has been opened, all its words have been reached, so it is never
//! opened again.
//!
//! **Cost.** Each entry of the index at most once, whatever the size of the alphabet.

use std::iter::successors;

use word_ladder_core::{Error, Observer, PerLayer, Side, SpellingStrategy, Spellings, WordId};

use crate::index::Index;

const UNSEEN: u32 = u32::MAX;
/// An unseen word that is one step from the end.
const GOAL: u32 = u32::MAX - 1;

#[derive(Clone, Debug, Default)]
pub(crate) struct BucketSearch {
    indexes: PerLayer<Index>,
    tree: Tree,
}

#[derive(Clone, Debug, Default)]
struct Tree {
    /// Never popped, so that it also lists the entries of `parents` to reset.
    queue: Vec<WordId>,
    goals: Vec<WordId>,
    /// The index of the word that led to each word; one beside the start is its own parent.
    parents: Vec<u32>,
    is_open: Vec<bool>,
    opened: Vec<usize>,
}

impl Tree {
    /// The first word reached that is one step from the end.
    fn search(
        &mut self,
        puzzle: &Spellings<'_>,
        index: &Index,
        observer: &mut impl Observer,
    ) -> Result<Option<WordId>, Error> {
        observer.expand(Side::Start, 0, puzzle.start())?;
        for word in index.neighbours(puzzle.start(), puzzle) {
            if self.reaches_goal(word, word) {
                return Ok(Some(word));
            }
        }
        let (mut front, mut depth, mut level_end) = (0, 1, self.queue.len());
        while let Some(&word) = self.queue.get(front) {
            if front == level_end {
                (depth, level_end) = (depth + 1, self.queue.len());
            }
            front += 1;
            observer.expand(Side::Start, depth, word)?;
            for bucket in index.buckets_of(word) {
                if !std::mem::replace(&mut self.is_open[bucket], true) {
                    self.opened.push(bucket);
                    for &next in index.words_in(bucket) {
                        if self.reaches_goal(next, word) {
                            return Ok(Some(next));
                        }
                    }
                }
            }
        }
        Ok(None)
    }

    /// Queues `word` if it is new, and tells whether it is a goal.
    #[inline]
    fn reaches_goal(&mut self, word: WordId, parent: WordId) -> bool {
        let entry = self.parents[word.index()];
        if entry >= GOAL {
            self.parents[word.index()] = parent.index() as u32;
            self.queue.push(word);
        }
        entry == GOAL
    }

    fn reset(&mut self, puzzle: &Spellings<'_>, index: &Index) {
        for word in self.queue.drain(..).chain(self.goals.drain(..)) {
            self.parents[word.index()] = UNSEEN;
        }
        for bucket in self.opened.drain(..) {
            self.is_open[bucket] = false;
        }
        let (words, buckets) = (puzzle.words().len(), index.buckets());
        self.parents.resize(words.max(self.parents.len()), UNSEEN);
        self.is_open.resize(buckets.max(self.is_open.len()), false);

        self.goals = index.neighbours(puzzle.end(), puzzle);
        for goal in &self.goals {
            self.parents[goal.index()] = GOAL;
        }
        // A listed start counts as reached, and is reset with the goals.
        if let Some(start) = puzzle.find(puzzle.start()) {
            self.parents[start.index()] = start.index() as u32;
            self.goals.push(start);
        }
    }

    fn ladder_through(&self, goal: WordId, puzzle: &Spellings<'_>) -> Vec<String> {
        let parent = |word: &WordId| {
            Some(WordId::from_index(self.parents[word.index()] as usize)).filter(|up| up != word)
        };
        let mut ladder = vec![puzzle.end().to_owned()];
        ladder.extend(successors(Some(goal), parent).map(|word| puzzle.word(word)));
        ladder.push(puzzle.start().to_owned());
        ladder.reverse();
        ladder
    }
}

impl SpellingStrategy for BucketSearch {
    fn shortest_ladder(
        &mut self,
        puzzle: &Spellings<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<String>>, Error> {
        let index = (self.indexes).get_or_build(puzzle.key(), || Index::new(puzzle));
        self.tree.reset(puzzle, index);
        let goal = self.tree.search(puzzle, index, observer)?;
        Ok(goal.map(|goal| self.tree.ladder_through(goal, puzzle)))
    }

    fn build_index(&mut self, puzzle: &Spellings<'_>) -> Result<(), Error> {
        self.indexes
            .get_or_build(puzzle.key(), || Index::new(puzzle));
        Ok(())
    }
}
