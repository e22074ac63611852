//! Finds the puzzles that begin with one word.
//!
//! A breadth-first search carries two facts along: the rarest word on the best path to each
//! word, and whether there is a second path. A word is *promising* while a puzzle's ladder
//! could still run through it. Other words are searched too, as they may be short cuts or
//! second paths, but the search stops at the first level with no promising word.

use std::iter;
use std::ops::Range;

use word_ladder_core::{Error, Layer, Meter, WordId};
use word_ladder_stepping::{BucketGraph, Graph};

use super::criteria::Criteria;

/// The rarity of a path that no puzzle can take. No rank is this high.
const UNUSABLE: u32 = u32::MAX;

/// For each word, a bound on its [`Survey::reach`].
pub(super) struct Reaches(pub(super) Vec<u32>);

impl Reaches {
    /// The most steps that a puzzle's ladder can run on from a word, if it can pass it at all.
    pub(super) fn of(&self, id: WordId) -> Option<usize> {
        Some(self.0[id.index()] as usize).filter(|&reach| reach > 0)
    }
}

/// What a search from one start found.
pub(super) struct Survey {
    pub(super) start: WordId,
    /// The other ends of this band's puzzles.
    pub(super) ends: Vec<WordId>,
    /// The most steps that any puzzle's ladder can run on from the start; zero if none can
    /// pass it. This holds in mid-ladder too, as a part is as common and unique as the whole.
    pub(super) reach: usize,
    /// A word on the longest promising path. Many long paths are likely to share it, so a bound
    /// on its reach shortens many surveys.
    pub(super) bottleneck: WordId,
    /// The words visited: the search's cost.
    pub(super) visited: usize,
}

/// What a survey is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// The ends, soon: it drops a path as soon as that cannot run the full steps.
    Ends,
    /// A tight bound on the reach: it follows each promising path as far as it goes.
    Reach,
}

/// One thread's scratch space.
#[derive(Default)]
pub(super) struct Surveyor {
    /// For each word, and then for each bucket. A bucket's path ends at the words that open it.
    paths: Vec<Path>,
    reached: Vec<WordId>,
    opened: Vec<WordId>,
    /// For each first step, the most steps in a promising path that begins with it.
    branches: Vec<usize>,
}

/// The shortest path from the start to a word.
#[derive(Clone, Copy, Default)]
struct Path {
    /// Its words. Zero if the word is not reached.
    length: u32,
    rarity: u32,
    /// Which of the start's neighbours it passes; any of them, if there are several paths.
    branch: u32,
}

impl Path {
    /// Takes in another path to the same place, which is no shorter. Says whether it is the first.
    #[inline]
    fn merge(&mut self, other: Self, must_be_unique: bool) -> bool {
        let is_first = self.length == 0;
        if is_first {
            *self = other;
        } else if self.length == other.length {
            self.rarity = if must_be_unique {
                UNUSABLE
            } else {
                self.rarity.min(other.rarity)
            };
        }
        is_first
    }
}

impl Surveyor {
    pub(super) fn survey(
        &mut self,
        criteria: &Criteria,
        reaches: &Reaches,
        start: WordId,
        aim: Aim,
    ) -> Result<Survey, Error> {
        let mut meter = Meter::new(&criteria.deadline);
        self.begin(criteria, start);
        let mut level = 1..self.reached.len();
        let mut farthest = start;
        let mut ends = Vec::new();
        let steps_needed = if aim == Aim::Ends { criteria.steps } else { 0 };
        for steps in 1..=criteria.steps {
            let Some(promising) = self.settle(criteria, reaches, level.clone(), steps_needed)
            else {
                break;
            };
            farthest = promising;
            if steps == criteria.steps {
                ends.extend(self.reached[level.clone()].iter().filter(|id| {
                    criteria.ends.contains(&id.index())
                        && criteria.rarity.contains(&self.paths[id.index()].rarity)
                        && criteria.has_detour([start, **id])
                }));
            } else {
                self.expand(criteria, level.clone(), &mut meter)?;
                level = level.end..self.reached.len();
            }
        }
        Ok(Survey {
            start,
            ends,
            reach: self.reach(criteria),
            bottleneck: self.part_way_to(criteria.layer, farthest),
            visited: self.reached.len(),
        })
    }

    /// Forgets the last survey, and reaches the start and its neighbours.
    fn begin(&mut self, criteria: &Criteria, start: WordId) {
        let layer = criteria.layer;
        for id in self.reached.drain(..).chain(self.opened.drain(..)) {
            self.paths[id.index()].length = 0;
        }
        let nodes = criteria.buckets.map_or(layer.len(), BucketGraph::nodes);
        self.paths.resize(nodes, Path::default());
        self.branches.clear();
        self.branches.resize(layer.degree(start), 0);

        let rarity = criteria.ranks.of(start);
        self.paths[start.index()] = Path {
            length: 1,
            rarity,
            branch: 0,
        };
        self.reached.push(start);
        for (&next, branch) in layer.neighbours(start).iter().zip(0..) {
            self.paths[next.index()] = Path {
                length: 2,
                rarity,
                branch,
            };
            self.reached.push(next);
        }
    }

    /// Reaches the next level. Through buckets, a clique is read once and not from each of its words.
    fn expand(
        &mut self,
        criteria: &Criteria,
        level: Range<usize>,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let Self {
            paths,
            reached,
            opened,
            ..
        } = self;
        let mut offer = |from: WordId, steps, to: &[WordId], new: &mut Vec<WordId>| {
            let mut path = paths[from.index()];
            path.length += steps;
            for &next in to {
                if paths[next.index()].merge(path, criteria.unique) {
                    new.push(next);
                }
            }
            meter.work(to.len() + 1)
        };
        let Some(buckets) = criteria.buckets else {
            return (level.into_iter()).try_for_each(|place| {
                let word = reached[place];
                offer(word, 1, criteria.layer.neighbours(word), reached)
            });
        };
        let opened_before = opened.len();
        for &word in &reached[level] {
            offer(word, 0, buckets.neighbours(word), opened)?;
        }
        (opened[opened_before..].iter())
            .try_for_each(|&bucket| offer(bucket, 1, buckets.neighbours(bucket), reached))
    }

    /// Counts each word of a finished level into its own path, and returns a promising one.
    fn settle(
        &mut self,
        criteria: &Criteria,
        reaches: &Reaches,
        level: Range<usize>,
        steps_needed: usize,
    ) -> Option<WordId> {
        let mut promising = None;
        for &id in &self.reached[level] {
            let path = &mut self.paths[id.index()];
            let rarity = std::mem::replace(&mut path.rarity, UNUSABLE);
            if rarity != UNUSABLE
                && let Some(onward) = reaches.of(id)
            {
                let steps = path.length as usize - 1;
                let branch = &mut self.branches[path.branch as usize];
                if steps + onward < steps_needed {
                    *branch = (*branch).max(steps + onward);
                } else {
                    *branch = (*branch).max(steps);
                    path.rarity = rarity.max(criteria.ranks.of(id));
                    promising = Some(id);
                }
            }
        }
        promising
    }

    /// See [`Survey::reach`].
    fn reach(&mut self, criteria: &Criteria) -> usize {
        self.branches.sort_unstable();
        let longest = self.branches.pop().unwrap_or(0);
        // A ladder through the start leaves it by two branches, but only a unique path is sure
        // to be counted under its own.
        let other = if criteria.unique {
            self.branches.pop().unwrap_or(0)
        } else {
            longest
        };
        if longest + other < criteria.steps {
            0
        } else {
            longest
        }
    }

    /// The word a third of the way to `end`: early enough to cut a survey short.
    fn part_way_to(&self, layer: &Layer, end: WordId) -> WordId {
        let path = |id: WordId| self.paths[id.index()];
        let mut back = iter::successors(Some(end), |&word| {
            let is_before = |&id: &WordId| path(id).length + 1 == path(word).length;
            let before = layer.neighbours(word).iter().copied().filter(is_before);
            before.min_by_key(|&id| path(id).rarity)
        });
        back.nth((path(end).length as usize - 1) * 2 / 3)
            .unwrap_or(end)
    }
}
