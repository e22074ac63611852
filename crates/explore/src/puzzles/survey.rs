//! Finds the puzzles that begin with one word.
//!
//! A breadth-first search carries two facts along: the rarest word on the best way to each
//! word, and whether there is a second way. A word is *promising* while a puzzle's ladder
//! could still run through it. Other words are searched too, as they may be short cuts or
//! second ways, but the search stops at the first level with no promising word.

use std::iter;
use std::ops::Range;

use word_ladder_core::{Error, Layer, Meter, WordId};

use super::Rules;
use super::pruning::Pruning;

/// The rarity of a way that no puzzle can take. No rank is this high.
const SPOILT: u32 = u32::MAX;

/// What a search from one start found.
pub(super) struct Survey {
    pub(super) start: WordId,
    /// The other ends of this band's puzzles.
    pub(super) ends: Vec<WordId>,
    /// The most steps that any puzzle's ladder can run on from the start; zero if none can
    /// pass it. This holds in mid-ladder too, as a part is as common and unique as the whole.
    pub(super) reach: usize,
    /// A word on the longest promising way. Many long ways are likely to share it, so a bound
    /// on its reach shortens many surveys.
    pub(super) bottleneck: WordId,
    /// The words visited: the search's cost.
    pub(super) visited: usize,
}

/// What a survey is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// The ends, soon: it drops a way as soon as that cannot run the full steps.
    Ends,
    /// A tight bound on the reach: it follows each promising way as far as it goes.
    Reach,
}

/// One thread's scratch space.
#[derive(Default)]
pub(super) struct Surveyor {
    ways: Vec<Way>,
    reached: Vec<WordId>,
    /// For each first step, the most steps in a promising way that begins with it.
    branches: Vec<usize>,
}

/// The shortest way from the start to a word.
#[derive(Clone, Copy, Default)]
struct Way {
    /// Its words. Zero if the word is not reached.
    length: u32,
    rarity: u32,
    /// Which of the start's neighbours it passes; any of them, if there are several ways.
    branch: u32,
}

impl Surveyor {
    pub(super) fn survey(
        &mut self,
        rules: &Rules,
        pruning: &Pruning,
        start: WordId,
        aim: Aim,
    ) -> Result<Survey, Error> {
        let mut meter = Meter::default();
        meter.start(rules.deadline);
        self.begin(rules.layer, start);
        let mut level = 1..self.reached.len();
        let mut farthest = start;
        let mut ends = Vec::new();
        let steps_needed = if aim == Aim::Ends { rules.steps } else { 0 };
        for steps in 1..=rules.steps {
            let Some(promising) = self.settle(rules.layer, pruning, level.clone(), steps_needed)
            else {
                break;
            };
            farthest = promising;
            if steps == rules.steps {
                ends.extend(self.reached[level.clone()].iter().filter(|id| {
                    rules.ends.contains(&id.index())
                        && rules.rarity.contains(&self.ways[id.index()].rarity)
                }));
            } else {
                for place in level.clone() {
                    meter.expand(1)?;
                    self.expand(rules, self.reached[place]);
                }
                level = level.end..self.reached.len();
            }
        }
        Ok(Survey {
            start,
            ends,
            reach: self.reach(rules),
            bottleneck: self.part_way_to(rules.layer, farthest),
            visited: self.reached.len(),
        })
    }

    /// Forgets the last survey, and reaches the start and its neighbours.
    fn begin(&mut self, layer: &Layer, start: WordId) {
        for id in self.reached.drain(..) {
            self.ways[id.index()].length = 0;
        }
        self.ways.resize(layer.len(), Way::default());
        self.branches.clear();
        self.branches.resize(layer.degree(start), 0);

        let rarity = layer.rank(start);
        self.ways[start.index()] = Way {
            length: 1,
            rarity,
            branch: 0,
        };
        self.reached.push(start);
        for (&next, branch) in layer.neighbours(start).iter().zip(0..) {
            self.ways[next.index()] = Way {
                length: 2,
                rarity,
                branch,
            };
            self.reached.push(next);
        }
    }

    /// Offers the way through `word` to each neighbour on the next level.
    fn expand(&mut self, rules: &Rules, word: WordId) {
        let way = self.ways[word.index()];
        for &next in rules.layer.neighbours(word) {
            let known = &mut self.ways[next.index()];
            if known.length == 0 {
                *known = Way {
                    length: way.length + 1,
                    ..way
                };
                self.reached.push(next);
            } else if known.length > way.length {
                known.rarity = if rules.unique {
                    SPOILT
                } else {
                    way.rarity.min(known.rarity)
                };
            }
        }
    }

    /// Counts each word of a finished level into its own way, and returns a promising one.
    fn settle(
        &mut self,
        layer: &Layer,
        pruning: &Pruning,
        level: Range<usize>,
        steps_needed: usize,
    ) -> Option<WordId> {
        let mut promising = None;
        for &id in &self.reached[level] {
            let way = &mut self.ways[id.index()];
            let rarity = std::mem::replace(&mut way.rarity, SPOILT);
            if rarity != SPOILT
                && let Some(onward) = pruning.reach(id)
            {
                let steps = way.length as usize - 1;
                let branch = &mut self.branches[way.branch as usize];
                if steps + onward < steps_needed {
                    *branch = (*branch).max(steps + onward);
                } else {
                    *branch = (*branch).max(steps);
                    way.rarity = rarity.max(layer.rank(id));
                    promising = Some(id);
                }
            }
        }
        promising
    }

    /// See [`Survey::reach`].
    fn reach(&mut self, rules: &Rules) -> usize {
        self.branches.sort_unstable();
        let longest = self.branches.pop().unwrap_or(0);
        // A ladder through the start leaves it by two branches, but only a unique way is sure
        // to be counted under its own.
        let other = if rules.unique {
            self.branches.pop().unwrap_or(0)
        } else {
            longest
        };
        if longest + other < rules.steps {
            0
        } else {
            longest
        }
    }

    /// The word a third of the way to `end`: early enough to cut a survey short.
    fn part_way_to(&self, layer: &Layer, end: WordId) -> WordId {
        let way = |id: WordId| self.ways[id.index()];
        let mut back = iter::successors(Some(end), |&word| {
            let is_before = |&id: &WordId| way(id).length + 1 == way(word).length;
            let before = layer.neighbours(word).iter().copied().filter(is_before);
            before.min_by_key(|&id| way(id).rarity)
        });
        back.nth((way(end).length as usize - 1) * 2 / 3)
            .unwrap_or(end)
    }
}
