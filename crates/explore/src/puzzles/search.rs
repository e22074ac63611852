//! Runs surveys on all threads, and spends on pruning in proportion to what they waste.
//!
//! Where puzzles are plentiful no survey is fruitless and pruning costs nothing. Where they
//! are scarce it soon takes over.

use rayon::prelude::*;
use word_ladder_core::{Error, WordId};

use super::criteria::Criteria;
use super::pruning::Pruning;
use super::survey::{Aim, Survey, Surveyor};

/// A thread is given surveys worth about this many visited words, to outweigh waking it.
const WORDS_PER_TASK: usize = 20_000;
const MOST_SURVEYS_PER_TASK: usize = 32;
/// Outliers settle a band sooner than shuffled starts do, so they get most of the time.
const OUTLIER_WORK_PER_WASTE: usize = 4;

/// The search for the puzzles of one band.
pub(super) struct Search {
    pub(super) pruning: Pruning,
    surveyors: Vec<Surveyor>,
    surveys_per_task: usize,
}

impl Search {
    pub(super) fn new(criteria: &Criteria) -> Self {
        Self {
            pruning: Pruning::new(criteria),
            surveyors: Vec::new(),
            surveys_per_task: 1,
        }
    }

    /// How many starts it takes to keep the threads busy.
    pub(super) fn batch_size(&self) -> usize {
        rayon::current_num_threads() * self.surveys_per_task
    }

    /// For each start, the other ends of its puzzles.
    pub(super) fn ends_of(
        &mut self,
        criteria: &Criteria,
        starts: &[WordId],
    ) -> Result<Vec<Vec<WordId>>, Error> {
        let surveys = self.survey(criteria, starts)?;
        let mut budget = 0;
        for survey in surveys.iter().filter(|survey| survey.ends.is_empty()) {
            self.pruning.sweep_from(criteria, survey.start)?;
            budget += survey.visited * OUTLIER_WORK_PER_WASTE;
        }
        while budget > 0 {
            let outliers = self.pruning.next_outliers(self.batch_size());
            if outliers.is_empty() {
                break;
            }
            budget = budget.saturating_sub(cost(&self.survey(criteria, &outliers)?));
        }
        Ok(surveys.into_iter().map(|survey| survey.ends).collect())
    }

    /// Surveys from each start, then from the bottlenecks that held up the fruitless ones.
    fn survey(&mut self, criteria: &Criteria, starts: &[WordId]) -> Result<Vec<Survey>, Error> {
        let surveys = self.run(criteria, starts, Aim::Ends)?;
        self.surveys_per_task = (WORDS_PER_TASK * surveys.len() / cost(&surveys).max(1))
            .clamp(1, MOST_SURVEYS_PER_TASK);

        let fruitless = surveys.iter().filter(|survey| survey.ends.is_empty());
        let mut bottlenecks: Vec<_> = fruitless.map(|survey| survey.bottleneck).collect();
        bottlenecks.retain(|&id| self.pruning.reaches().of(id) == Some(criteria.steps));
        bottlenecks.sort_unstable();
        bottlenecks.dedup();
        self.run(criteria, &bottlenecks, Aim::Reach)?;
        Ok(surveys)
    }

    fn run(
        &mut self,
        criteria: &Criteria,
        starts: &[WordId],
        aim: Aim,
    ) -> Result<Vec<Survey>, Error> {
        let Self {
            pruning, surveyors, ..
        } = self;
        surveyors.resize_with(rayon::current_num_threads(), Surveyor::default);
        let shares = starts.par_chunks(starts.len().div_ceil(surveyors.len()).max(1));
        let surveys = shares
            .zip(surveyors)
            .flat_map_iter(|(starts, surveyor)| {
                starts
                    .iter()
                    .map(|&start| surveyor.survey(criteria, pruning.reaches(), start, aim))
            })
            .collect::<Result<Vec<_>, Error>>()?;
        surveys.iter().for_each(|survey| pruning.learn(survey));
        Ok(surveys)
    }
}

fn cost(surveys: &[Survey]) -> usize {
    surveys.iter().map(|survey| survey.visited).sum()
}
