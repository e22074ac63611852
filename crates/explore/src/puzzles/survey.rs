//! Finds the puzzles that begin with one word.
//!
//! A breadth-first search carries two facts along: the rarest word on the best way to each
//! word, and whether there is a second way. A word is *promising* while a puzzle's ladder
//! could still run through it. Other words are searched too, as they may be short cuts or
//! second ways, but the search stops at the first level with no promising word.

use word_ladder_core::{Error, Meter, WordId};

use super::Rules;
use super::pruning::Pruning;

/// The rarity of a way that no puzzle can take. No rank is this high.
const SPOILT: u32 = u32::MAX;

/// What a search from one start found.
pub(super) struct Survey {
    /// The other ends of this band's puzzles.
    pub(super) ends: Vec<WordId>,
    /// The steps to the farthest promising word, up to the steps asked for.
    pub(super) reach: usize,
    /// The words visited: the search's cost.
    pub(super) visited: usize,
}

/// One thread's scratch space.
#[derive(Default)]
pub(super) struct Surveyor {
    /// For each word, one more than its distance (zero if not reached), and its way's rarity.
    marks: Vec<[u32; 2]>,
    reached: Vec<WordId>,
}

impl Surveyor {
    pub(super) fn survey(
        &mut self,
        rules: &Rules,
        pruning: &Pruning,
        start: WordId,
    ) -> Result<Survey, Error> {
        let layer = rules.layer;
        self.reset(layer.len());
        let mut meter = Meter::default();
        meter.start(rules.deadline);
        self.marks[start.index()] = [1, layer.rank(start)];
        self.reached.push(start);

        let mut level = 0..1;
        let mut reach = 0;
        while reach < rules.steps {
            for place in level.clone() {
                meter.expand(1)?;
                self.expand(rules, self.reached[place]);
            }
            level = level.end..self.reached.len();
            let mut promising = false;
            for &id in &self.reached[level.clone()] {
                let [_, rarity] = &mut self.marks[id.index()];
                if *rarity != SPOILT && pruning.is_usable(id) {
                    *rarity = layer.rank(id).max(*rarity);
                    promising = true;
                } else {
                    *rarity = SPOILT;
                }
            }
            if !promising {
                return Ok(Survey {
                    ends: Vec::new(),
                    reach,
                    visited: self.reached.len(),
                });
            }
            reach += 1;
        }

        let ends = self.reached[level].iter().copied().filter(|id| {
            let [_, rarity] = self.marks[id.index()];
            rules.ends.contains(&id.index()) && rules.rarity.contains(&rarity)
        });
        Ok(Survey {
            ends: ends.collect(),
            reach,
            visited: self.reached.len(),
        })
    }

    /// Offers the way through `word` to each neighbour on the next level.
    fn expand(&mut self, rules: &Rules, word: WordId) {
        let [length, rarity] = self.marks[word.index()];
        for &next in rules.layer.neighbours(word) {
            let [next_length, next_rarity] = &mut self.marks[next.index()];
            if *next_length == 0 {
                (*next_length, *next_rarity) = (length + 1, rarity);
                self.reached.push(next);
            } else if *next_length > length {
                *next_rarity = if rules.unique {
                    SPOILT
                } else {
                    rarity.min(*next_rarity)
                };
            }
        }
    }

    fn reset(&mut self, words: usize) {
        for id in self.reached.drain(..) {
            self.marks[id.index()] = [0; 2];
        }
        if self.marks.len() < words {
            self.marks = vec![[0; 2]; words];
        }
    }
}
