//! Draws each remaining pair with equal probability.
//!
//! Where puzzles are plentiful, it tries random pairs until one fits. Once that has cost about as
//! much as a survey from every word, it makes those surveys and shuffles the pairs that they find.

use word_ladder_core::{End, Ends, Error, Meter, WordId};
use word_ladder_stepping::{Diagram, Question, Searcher};

use super::criteria::{Criteria, Pair, Report};
use super::history::History;
use super::search::Search;
use super::shuffle::random;

// The cost of trying pairs, where one that needs no search costs 1. They are part of the sequence.
const BUDGET_PER_WORD: u64 = 128;
const COST_OF_SEARCH: u64 = 16;
/// The pairs kept from one round of surveys, which bounds the memory.
const SAMPLE_SIZE: usize = 1 << 20;

pub(super) struct Uniform {
    /// The words that could be ends.
    words: Vec<WordId>,
    budget: u64,
    numbers_drawn: u64,
    /// Pairs from the surveys, to be drawn from the back.
    sample: Vec<(u64, Pair)>,
    is_sample_complete: bool,
}

impl Uniform {
    pub(super) fn new(criteria: &Criteria) -> Self {
        let words = Vec::from_iter(Search::new(criteria).pruning.open(criteria.layer));
        Self {
            budget: words.len() as u64 * BUDGET_PER_WORD,
            words,
            numbers_drawn: 0,
            sample: Vec::new(),
            is_sample_complete: false,
        }
    }

    pub(super) fn draw(
        &mut self,
        criteria: &Criteria,
        history: &mut History,
        searcher: &mut Searcher,
        report: &mut Report,
    ) -> Result<Option<Pair>, Error> {
        let pair = match self.try_pairs(criteria, history, searcher)? {
            Some(pair) => Some(pair),
            None => self.draw_from_sample(criteria, history, report)?,
        };
        Ok(pair.inspect(|&pair| history.take(pair)))
    }

    fn try_pairs(
        &mut self,
        criteria: &Criteria,
        history: &History,
        searcher: &mut Searcher,
    ) -> Result<Option<Pair>, Error> {
        let mut meter = Meter::new(&criteria.deadline);
        while self.budget > 0 {
            self.budget -= 1;
            meter.expand(1)?;
            let pair @ [start, end] = [(); 2].map(|()| {
                let place = self.random_below(self.words.len(), criteria.seed);
                self.words[place]
            });
            if criteria.layer.component(start) == criteria.layer.component(end)
                && history.allows(pair)
                && criteria.has_detour(pair)
            {
                self.budget = self.budget.saturating_sub(COST_OF_SEARCH);
                if is_puzzle(pair, criteria, searcher)? {
                    return Ok(Some(pair));
                }
            }
        }
        Ok(None)
    }

    fn draw_from_sample(
        &mut self,
        criteria: &Criteria,
        history: &History,
        report: &mut Report,
    ) -> Result<Option<Pair>, Error> {
        loop {
            match self.sample.pop() {
                Some((_, mut pair)) if history.allows(pair) => {
                    pair.rotate_left(self.random_below(2, criteria.seed));
                    return Ok(Some(pair));
                }
                Some(_) => {}
                None if self.is_sample_complete => return Ok(None),
                None => self.survey_all(criteria, history, report)?,
            }
        }
    }

    /// Gives each available pair a random key, and keeps those with the highest.
    fn survey_all(
        &mut self,
        criteria: &Criteria,
        history: &History,
        report: &mut Report,
    ) -> Result<(), Error> {
        let mut search = Search::new(criteria);
        let mut sample = Vec::new();
        // Pairs with a lower key have been dropped, so keeping any such pair would favour it.
        let mut lowest_key = 0;
        let mut words = self.words.iter().copied();
        while words.len() > 0 {
            report(self.words.len() - words.len(), self.words.len());
            let open = (words.by_ref()).filter(|&id| search.pruning.is_open(id));
            let starts = Vec::from_iter(open.take(search.batch_size()));
            for (&start, ends) in starts.iter().zip(search.ends_of(criteria, &starts)?) {
                let pairs = ends.into_iter().filter(|&end| start < end);
                let pairs = pairs.map(|end| [start, end]);
                let keyed = (pairs.filter(|&pair| history.allows(pair)))
                    .map(|pair| (key(pair, criteria.seed), pair));
                sample.extend(keyed.filter(|&(key, _)| key >= lowest_key));
            }
            if sample.len() >= 2 * SAMPLE_SIZE {
                let dropped = sample.len() - SAMPLE_SIZE;
                lowest_key = sample.select_nth_unstable(dropped).1.0;
                sample.drain(..dropped);
            }
        }
        sample.sort_unstable();
        (self.sample, self.is_sample_complete) = (sample, lowest_key == 0);
        Ok(())
    }

    fn random_below(&mut self, bound: usize, seed: u64) -> usize {
        self.numbers_drawn += 1;
        (random(seed, self.numbers_drawn) % bound as u64) as usize
    }
}

fn key([start, end]: Pair, seed: u64) -> u64 {
    random(!seed, (start.index() as u64) << 32 | end.index() as u64)
}

fn is_puzzle(pair: Pair, criteria: &Criteria, searcher: &mut Searcher) -> Result<bool, Error> {
    let ends = Ends(pair.map(End::Listed));
    let question = Question {
        max_steps: criteria.steps,
        ..Question::new(criteria.layer, &ends, &criteria.deadline)
    };
    if searcher.steps(&question)? != Some(criteria.steps) {
        return Ok(false);
    }
    let has_several = |diagram: Diagram| diagram.links.len() > diagram.steps;
    if criteria.unique && searcher.diagram(&question)?.is_some_and(has_several) {
        return Ok(false);
    }
    let is_common = |id| criteria.is_common(id);
    let shown = Question {
        only: Some(&is_common),
        ..question
    };
    Ok(searcher.steps(&shown)?.is_some())
}
