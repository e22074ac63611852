//! Proves that words have no puzzle without surveying from each of them.
//!
//! It only ever rules out what a survey would have found empty, so it changes how long the
//! sequence takes and never what it holds.
//!
//! Two ends that are K steps apart have distances from any third word that add up to K or more.
//! So a sweep closes at once each word too near every possible end. And one end of each puzzle
//! is an *outlier*, at least K/2 from the sweep's origin: once the outliers are surveyed, every
//! end is known. From a central origin they are few.

use word_ladder_core::{Error, Layer, WordId};

use super::criteria::Criteria;
use super::survey::{Reaches, Survey};
use crate::sweep::Sweep;

/// A sweep may rule out nothing, so sweeps get only a share of the time that surveys waste.
const WASTED_PER_SWEPT: u64 = 4;

/// Whether a word is an end of a puzzle not yet given.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    /// It is not.
    Closed,
    Unknown,
    /// A survey from another word found it.
    Found,
    /// Its own survey found ends.
    Surveyed,
}

/// What is known about the words of one band.
pub(super) struct Pruning {
    statuses: Vec<Status>,
    open_words: usize,
    reaches: Reaches,
    /// The outliers still to survey, of the sweep with the most to gain so far.
    outliers: Vec<WordId>,
    /// That sweep's other words, which close unless an outlier finds them.
    inliers: Vec<WordId>,
    sweep: Sweep,
    /// The words visited by fruitless surveys.
    wasted: u64,
    /// The words visited by sweeps.
    swept: u64,
}

impl Pruning {
    pub(super) fn new(criteria: &Criteria) -> Self {
        let layer = criteria.layer;
        let mut statuses = vec![Status::Closed; layer.len()];
        let mut reach = vec![0; layer.len()];
        let mut open_words = 0;
        for id in layer.ids() {
            if criteria.is_common(id) && layer.component_size(id) > criteria.steps {
                reach[id.index()] = criteria.steps as u32;
                if criteria.ends.contains(&id.index()) {
                    statuses[id.index()] = Status::Unknown;
                    open_words += 1;
                }
            }
        }
        let (outliers, inliers, sweep) = Default::default();
        Self {
            statuses,
            open_words,
            reaches: Reaches(reach),
            outliers,
            inliers,
            sweep,
            wasted: 0,
            swept: 0,
        }
    }

    pub(super) fn reaches(&self) -> &Reaches {
        &self.reaches
    }

    /// The words that may yet be an end, in ascending order.
    pub(super) fn open(&self, layer: &Layer) -> impl Iterator<Item = WordId> {
        layer.ids().filter(|&id| self.is_open(id))
    }

    pub(super) fn is_open(&self, id: WordId) -> bool {
        self.statuses[id.index()] != Status::Closed
    }

    pub(super) fn open_words(&self) -> usize {
        self.open_words
    }

    /// Notes that a word is the end of no further puzzle.
    pub(super) fn close(&mut self, id: WordId) {
        self.open_words -= usize::from(self.is_open(id));
        self.statuses[id.index()] = Status::Closed;
    }

    /// Up to `count` words to survey out of turn, farthest first. When none is left, it
    /// closes the inliers that no survey found.
    pub(super) fn next_outliers(&mut self, count: usize) -> Vec<WordId> {
        let mut next = Vec::new();
        while next.len() < count
            && let Some(id) = self.outliers.pop()
        {
            if self.is_unsurveyed(id) {
                next.push(id);
            }
        }
        if next.is_empty() {
            for id in std::mem::take(&mut self.inliers) {
                if self.statuses[id.index()] == Status::Unknown {
                    self.close(id);
                }
            }
        }
        next
    }

    pub(super) fn learn(&mut self, survey: &Survey) {
        let start = survey.start;
        let reach = &mut self.reaches.0[start.index()];
        *reach = (*reach).min(survey.reach as u32);
        if survey.ends.is_empty() {
            self.close(start);
            self.wasted += survey.visited as u64;
        } else if self.is_open(start) {
            self.statuses[start.index()] = Status::Surveyed;
            for end in &survey.ends {
                if self.statuses[end.index()] == Status::Unknown {
                    self.statuses[end.index()] = Status::Found;
                }
            }
        }
    }

    /// Sweeps from `origin`, if enough has been wasted to pay for it.
    pub(super) fn sweep_from(&mut self, criteria: &Criteria, origin: WordId) -> Result<(), Error> {
        if self.swept * WASTED_PER_SWEPT >= self.wasted {
            return Ok(());
        }
        let mut sweep = std::mem::take(&mut self.sweep);
        let is_passable = |id, _| self.reaches.of(id).is_some();
        let (layer, deadline) = (criteria.layer, &criteria.deadline);
        sweep.run_within(usize::MAX, layer, &[origin], is_passable, deadline)?;
        self.swept += (sweep.reached().len() + self.inliers.len()) as u64;
        let split_at = |steps: usize| {
            let words = sweep.reached();
            words.split_at(words.partition_point(|&id| sweep.distance(id) < steps))
        };

        let farthest = sweep
            .farthest(|id| self.is_open(id))
            .map_or(0, |id| sweep.distance(id));
        for &id in split_at(criteria.steps.saturating_sub(farthest)).0 {
            self.close(id);
        }

        let (inliers, outliers) = split_at(criteria.steps.div_ceil(2));
        if self.count_unknown(inliers) > self.count_unknown(&self.inliers) {
            (self.inliers, self.outliers) = (inliers.to_vec(), outliers.to_vec());
        }
        self.sweep = sweep;
        Ok(())
    }

    fn is_unsurveyed(&self, id: WordId) -> bool {
        matches!(self.statuses[id.index()], Status::Unknown | Status::Found)
    }

    fn count_unknown(&self, words: &[WordId]) -> usize {
        words
            .iter()
            .filter(|id| self.statuses[id.index()] == Status::Unknown)
            .count()
    }
}
