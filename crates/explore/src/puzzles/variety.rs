//! Puts off puzzles whose answers would repeat the words of recent ones.
//!
//! Among common words a few bridges carry most long ladders, so fresh ends alone still give
//! answers that look alike. A puzzle that is put off waits, and is never lost.

use word_ladder_core::{Error, WordId};
use word_ladder_stepping::Searcher;

use super::bands::Bands;
use super::criteria::{Criteria, Pair, Report};
use super::history::History;

// Where repeats cannot be helped, these bound the work of trying. They are part of the sequence.
const MOST_WAITING: usize = 512;
const MOST_TRIES_PER_PUZZLE: usize = 64;

/// The pairs of [`Bands`], reordered.
pub(super) struct Variety {
    bands: Bands,
    /// In the order drawn, and so by band.
    waiting: Vec<Candidate>,
}

struct Candidate {
    pair: Pair,
    band: usize,
    /// The words of its commonest ladder.
    answer: Vec<WordId>,
}

impl Candidate {
    fn repetition(&self, history: &History) -> u64 {
        self.answer.iter().map(|&id| history.recency(id)).sum()
    }
}

impl Variety {
    pub(super) fn new(bands: Bands) -> Self {
        Self {
            bands,
            waiting: Vec::new(),
        }
    }

    /// The first pair whose answer has no recent word, or else the one that repeats least.
    pub(super) fn draw(
        &mut self,
        criteria: &Criteria,
        history: &mut History,
        searcher: &mut Searcher,
        report: &mut Report,
    ) -> Result<Option<Pair>, Error> {
        (self.waiting).retain(|waiting| !waiting.pair.iter().any(|&end| history.is_spent(end)));
        let mut repetitions = Vec::from_iter(self.waiting.iter().map(|c| c.repetition(history)));
        let most_waiting = MOST_WAITING.min(self.waiting.len() + MOST_TRIES_PER_PUZZLE);
        while !repetitions.contains(&0)
            && self.waiting.len() < most_waiting
            && let Some((pair, band)) =
                self.bands
                    .draw(self.bands_open(), criteria, history, report)?
        {
            let answer = criteria.ladders(pair, searcher)?.commonest();
            let answer = answer.words().filter_map(|word| criteria.layer.find(word));
            let candidate = Candidate {
                pair,
                band,
                answer: Vec::from_iter(answer.filter(|&id| !criteria.fixed.contains(&Some(id)))),
            };
            repetitions.push(candidate.repetition(history));
            self.waiting.push(candidate);
        }
        let best = (0..repetitions.len()).min_by_key(|&place| repetitions[place]);
        Ok(best.map(|place| {
            let chosen = self.waiting.remove(place);
            chosen.answer.iter().for_each(|&id| history.show(id));
            chosen.pair
        }))
    }

    /// Variety is worth going one band beyond the commonest waiting puzzle, but not into the last.
    fn bands_open(&self) -> usize {
        match self.waiting.first() {
            Some(first) => (first.band + 2)
                .min(self.bands.len() - 1)
                .max(first.band + 1),
            None => self.bands.len(),
        }
    }
}
