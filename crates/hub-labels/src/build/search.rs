//! The pruned breadth-first search.
//!
//! **Idea.** Search from a root, but stop at every word that the labels so far already join to the
//! root by a shortest path. What is left is the tree of words that need the root as a hub.
//!
//! The hubs of one batch are searched side by side, so they are not yet in each other's labels.
//! Instead a higher hub of the batch casts a *shadow*: the search goes on behind it, ahead of the
//! tree at each level, only to keep those words out of the tree.
//!
//! **Invariant.** The tree holds exactly the words with no higher hub on any shortest path from the
//! root. So the labels depend on the order of hubs alone, not on batches or threads.
//!
//! **Cost.** One comparison of labels for each word in the tree, in shadow, or next to either.
//!
//! Akiba, Iwata and Yoshida, "Fast exact shortest-path distance queries on large networks by pruned
//! landmark labeling" (2013).

use word_ladder_core::{Deadline, Error};

use crate::component::Word;
use crate::entry::{Packed, Rank};
use crate::labels::Labels;
use crate::viewpoint::Viewpoint;

/// The rank of a word that is not yet a hub: below all that are.
pub(super) const UNRANKED: Rank = Rank::MAX;

/// About as many labels as the first-level cache holds.
const SIFTED_TOGETHER: usize = 16;

/// A word of a search tree. Trees list theirs level by level, siblings together.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) word: Word,
    /// The parent's place in the tree; the root names itself.
    pub(super) parent: u32,
    pub(super) steps: u32,
}

/// What all the searches of a batch read.
pub(super) struct Ground<'a, P> {
    pub(super) labels: &'a Labels<P>,
    pub(super) ranks: &'a [Rank],
    /// Hubs ranked below this are in the labels already.
    pub(super) labelled: Rank,
    pub(super) deadline: Deadline,
}

/// One thread's scratch space.
#[derive(Default)]
pub(super) struct Searcher {
    viewpoint: Viewpoint,
    seen: Vec<bool>,
    /// Every word met, level by level; within a level, those in shadow first.
    queue: Vec<Visit>,
    /// The places in `queue` of the words being sifted.
    open: Vec<usize>,
    shadow: Vec<Word>,
    tree: Vec<Visit>,
}

impl Searcher {
    /// The tree of words that no higher hub joins to `root`.
    pub(super) fn grow<P: Packed>(
        &mut self,
        ground: &Ground<P>,
        root: Word,
    ) -> Result<&[Visit], Error> {
        self.seen.resize(ground.labels.component.len(), false);
        self.tree.clear();
        self.viewpoint.enter(ground.labels, &[root]);
        let outcome = self.search(ground, root);
        self.viewpoint.leave(ground.labels, &[root]);
        for visit in self.queue.drain(..) {
            self.seen[visit.word as usize] = false;
        }
        outcome.map(|()| &*self.tree)
    }

    fn search<P: Packed>(&mut self, ground: &Ground<P>, root: Word) -> Result<(), Error> {
        let Self {
            viewpoint,
            seen,
            queue,
            open,
            shadow,
            tree,
        } = self;
        let Ground {
            labels,
            ranks,
            labelled,
            deadline,
        } = *ground;
        let root_rank = ranks[root as usize];
        seen[root as usize] = true;
        queue.push(Visit {
            word: root,
            parent: 0,
            steps: 0,
        });

        let (mut level_start, mut shadow_end) = (0, 0);
        for steps in 0.. {
            deadline.check()?;
            let tree_start = tree.len();
            shadow.clear();
            // A level is sifted a few words at a time, by rank, table and list in turn, so that
            // each stage can ask early for just the memory that the next one reads.
            for first in (level_start..queue.len()).step_by(SIFTED_TOGETHER) {
                let word = |place: usize| queue[place].word;
                open.clear();
                open.extend(first..queue.len().min(first + SIFTED_TOGETHER));
                open.retain(|&place| ranks[word(place) as usize] >= labelled);
                open.iter()
                    .for_each(|&place| labels.prefetch_row(word(place)));
                open.retain(|&place| viewpoint.steps_by_table(labels, word(place)) > steps);
                open.iter()
                    .for_each(|&place| labels.prefetch_list(word(place)));
                open.retain(|&place| viewpoint.hub_by_list(labels, word(place), steps).is_none());
                for &place in &*open {
                    if place < shadow_end || ranks[word(place) as usize] < root_rank {
                        shadow.push(word(place));
                    } else {
                        tree.push(queue[place]);
                    }
                }
            }
            if tree.len() == tree_start {
                break;
            }

            level_start = queue.len();
            let mut expand = |word: Word, parent: usize| {
                for &word in labels.component.neighbours(word) {
                    if !std::mem::replace(&mut seen[word as usize], true) {
                        queue.push(Visit {
                            word,
                            parent: parent as u32,
                            steps: steps + 1,
                        });
                    }
                }
                queue.len()
            };
            shadow_end = shadow.iter().fold(level_start, |_, &word| expand(word, 0));
            for (place, visit) in tree.iter().enumerate().skip(tree_start) {
                expand(visit.word, place);
            }
        }
        Ok(())
    }
}
