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

use std::ops::Range;

use word_ladder_core::{Deadline, Error};

use crate::component::{Component, Word};
use crate::entry::{Packed, Rank};
use crate::labels::Labels;
use crate::viewpoint::Viewpoint;

/// The rank of a word that is not yet a hub: below all that are.
pub(super) const UNRANKED: Rank = Rank::MAX;

/// Words whose cache misses overlap: about as many labels as the first-level cache holds.
const GROUP: usize = 16;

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
pub(super) struct Searcher<P: Packed> {
    viewpoint: Viewpoint<P>,
    seen: Vec<bool>,
    /// Every word met, level by level; within a level, those in shadow first.
    queue: Vec<Visit>,
    /// The places in `queue` that passed the last sifting.
    uncovered: Vec<usize>,
    /// The words of the current level that are in shadow.
    shadow: Vec<Visit>,
    tree: Vec<Visit>,
}

impl<P: Packed> Searcher<P> {
    /// The tree of words that no higher hub joins to `root`.
    pub(super) fn grow(&mut self, ground: &Ground<P>, root: Word) -> Result<&[Visit], Error> {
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

    fn search(&mut self, ground: &Ground<P>, root: Word) -> Result<(), Error> {
        let root_rank = ground.ranks[root as usize];
        self.seen[root as usize] = true;
        self.queue.push(Visit {
            word: root,
            parent: 0,
            steps: 0,
        });

        let (mut level_start, mut shadow_end) = (0, 0);
        for steps in 0.. {
            ground.deadline.check()?;
            let tree_start = self.tree.len();
            self.shadow.clear();
            for group in groups(level_start..self.queue.len()) {
                self.sift(ground, group, steps);
                for &place in &self.uncovered {
                    let visit = self.queue[place];
                    if place < shadow_end || ground.ranks[visit.word as usize] < root_rank {
                        self.shadow.push(visit);
                    } else {
                        self.tree.push(visit);
                    }
                }
            }
            if self.tree.len() == tree_start {
                break;
            }

            let (component, seen) = (&ground.labels.component, &mut *self.seen);
            level_start = self.queue.len();
            expand(component, &self.shadow, 0, seen, &mut self.queue);
            shadow_end = self.queue.len();
            expand(component, &self.tree, tree_start, seen, &mut self.queue);
        }
        Ok(())
    }

    /// Finds which places of `group` hold a word that no labelled hub reaches in `steps`.
    ///
    /// It goes by rank, table and list in turn, so that each stage can ask early for just the
    /// memory that the next one reads.
    fn sift(&mut self, ground: &Ground<P>, group: Range<usize>, steps: u32) {
        let Self {
            viewpoint,
            queue,
            uncovered,
            ..
        } = self;
        let Ground {
            labels,
            ranks,
            labelled,
            ..
        } = *ground;
        let word = |place: usize| queue[place].word;
        uncovered.clear();
        uncovered.extend(group);
        if labelled > 0 {
            uncovered.retain(|&place| ranks[word(place) as usize] >= labelled);
            uncovered
                .iter()
                .for_each(|&place| labels.prefetch_row(word(place)));
            uncovered.retain(|&place| viewpoint.steps_by_table(labels, word(place)) > steps);
        }
        if labelled as usize > labels.columns() {
            uncovered
                .iter()
                .for_each(|&place| labels.prefetch_list(word(place)));
            uncovered.retain(|&place| viewpoint.hub_by_list(labels, word(place), steps).is_none());
        }
    }
}

/// Queues the unseen neighbours of the visits from place `first` on.
fn expand(
    component: &Component,
    visits: &[Visit],
    first: usize,
    seen: &mut [bool],
    queue: &mut Vec<Visit>,
) {
    for group in groups(first..visits.len()) {
        component.prefetch_neighbours(visits[group.clone()].iter().map(|visit| visit.word));
        for place in group {
            let (parent, steps) = (place as u32, visits[place].steps + 1);
            for &word in component.neighbours(visits[place].word) {
                if !std::mem::replace(&mut seen[word as usize], true) {
                    queue.push(Visit {
                        word,
                        parent,
                        steps,
                    });
                }
            }
        }
    }
}

fn groups(places: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let end = places.end;
    places
        .step_by(GROUP)
        .map(move |start| start..end.min(start + GROUP))
}
