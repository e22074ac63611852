//! Proves that words have no puzzle without searching from each of them.
//!
//! It only ever rules out what a search would have found empty, so it changes how long the
//! sequence takes and never what it holds.

use word_ladder_core::{Error, WordId};

use super::Rules;
use super::survey::Survey;
use crate::sweep::Sweep;

/// What is known about the words of one band.
pub(super) struct Pruning {
    /// Whether each word may lie on a puzzle's ladder.
    usable: Vec<bool>,
    /// Whether each word may be an end of a puzzle not yet given.
    open: Vec<bool>,
    open_words: usize,
    sweep: Sweep,
    /// The words visited by fruitless surveys since the last sweep.
    wasted: usize,
}

impl Pruning {
    pub(super) fn new(rules: &Rules) -> Self {
        let layer = rules.layer;
        let usable: Vec<bool> = layer
            .ids()
            .map(|id| rules.is_common(id) && layer.component_size(id) > rules.steps)
            .collect();
        let open: Vec<bool> = layer
            .ids()
            .map(|id| usable[id.index()] && rules.ends.contains(&id.index()))
            .collect();
        let open_words = open.iter().filter(|&&open| open).count();
        Self {
            usable,
            open,
            open_words,
            sweep: Sweep::default(),
            wasted: 0,
        }
    }

    pub(super) fn is_usable(&self, id: WordId) -> bool {
        self.usable[id.index()]
    }

    pub(super) fn is_open(&self, id: WordId) -> bool {
        self.open[id.index()]
    }

    pub(super) fn open_words(&self) -> usize {
        self.open_words
    }

    /// Notes that a word is the end of no further puzzle.
    pub(super) fn close(&mut self, id: WordId) {
        self.open_words -= usize::from(std::mem::take(&mut self.open[id.index()]));
    }

    /// Draws the conclusions from a start that has no puzzle.
    pub(super) fn rule_out(
        &mut self,
        rules: &Rules,
        start: WordId,
        survey: &Survey,
    ) -> Result<(), Error> {
        self.close(start);
        // Any part of a puzzle's ladder is as common and as unique as the whole, so from each
        // of its words a promising way runs for at least half the steps.
        if 2 * survey.reach < rules.steps {
            self.usable[start.index()] = false;
        }
        // A sweep may rule out nothing, so sweeps get no more time than surveys have wasted.
        self.wasted += survey.visited;
        if self.wasted >= self.sweep.reached().len() {
            self.wasted = 0;
            self.close_around(rules, start)?;
        }
        Ok(())
    }

    /// Closes each word that is too near every open word, even by way of `origin`.
    fn close_around(&mut self, rules: &Rules, origin: WordId) -> Result<(), Error> {
        let mut sweep = std::mem::take(&mut self.sweep);
        sweep.run(rules.layer, origin, |id| self.is_usable(id), rules.deadline)?;
        if let Some(farthest) = sweep.farthest(|id| self.is_open(id)) {
            let radius = rules.steps.saturating_sub(sweep.distance(farthest));
            for &id in sweep
                .reached()
                .iter()
                .take_while(|&&id| sweep.distance(id) < radius)
            {
                self.close(id);
            }
        }
        self.sweep = sweep;
        Ok(())
    }
}
