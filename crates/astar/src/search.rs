//! A* search.
//!
//! **Idea.** Expand first the word with the lowest *estimate*: steps taken, plus a lower bound on
//! the steps left, read off its spelling. In a dense list most letters can be put right at once, so
//! the search runs almost straight to the goal.
//!
//! **Invariant.** One step changes the bound by at most 1, so estimates never fall, and the first
//! time a word is taken it has been reached by a shortest path. One bit a word is thus all the
//! bookkeeping: no distance is stored, and later arrivals are dropped when their turn comes.
//!
//! **Cost.** Linear in the links of the words whose estimate is below the answer, and of some that
//! equal it. On a large graph the time goes to cache misses, so words that tie are expanded several
//! at a time, which lets their misses overlap.
//!
//! Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost
//! paths" (1968); the buckets are from Dial, "Algorithm 360" (1969).

use word_ladder_core::{Error, Layer, LowerBound, Meter, Search, WordId};

use crate::open::{Arrival, Open};

/// The most words expanded together.
const MAX_BATCH: usize = 16;

/// In [`Arrival::from`], marks a source.
const NOWHERE: u32 = u32::MAX;

/// The scratch space of a search.
#[derive(Debug, Default)]
pub(crate) struct Searcher {
    open: Open,
    /// How each expanded word was reached.
    closed: Vec<Arrival>,
    /// A bit for each word of the layer.
    is_closed: Vec<u64>,
    /// The neighbours of the batch in hand, and their bounds.
    arrivals: Vec<Arrival>,
    bounds: Vec<u32>,
    path: Vec<WordId>,
}

impl Searcher {
    /// A shortest path from a source to a target.
    pub(crate) fn find(
        &mut self,
        search: &Search,
        meter: &mut Meter,
    ) -> Result<Option<&[WordId]>, Error> {
        let layer = search.layer();
        let goal = layer.lower_bound_to(search.end());
        self.reset(layer);

        // Sources are all one step from the start, so their bounds differ by at most 2.
        let sources = search
            .sources()
            .iter()
            .map(|&word| (word, goal.steps_from(word)));
        let least = sources.clone().map(|(_, bound)| bound).min().unwrap_or(0);
        for (word, bound) in sources {
            self.open.push(
                Arrival {
                    word,
                    from: NOWHERE,
                },
                bound,
                bound - least,
            );
        }
        // The targets are the words at this bound: a listed end, or all beside an unlisted one.
        let target_bound = goal.steps_from(search.targets()[0]);

        while let Some((bound, stack)) = self.open.best() {
            if bound == target_bound
                && let Some(last) = stack.pop()
            {
                return Ok(Some(self.trace(last)));
            }
            // A search that runs straight should not widen; one that has wandered can afford to.
            let first = self.closed.len();
            let full = first + (1 + first / 8).min(MAX_BATCH);
            while self.closed.len() < full
                && let Some(arrival) = stack.pop()
            {
                let (cell, bit) = bit_of(arrival.word);
                if self.is_closed[cell] & bit == 0 {
                    self.is_closed[cell] |= bit;
                    layer.prefetch_bounds(arrival.word);
                    self.closed.push(arrival);
                }
            }
            meter.expand(self.closed.len() - first)?;
            self.expand(layer, &goal, first, bound);
        }
        Ok(None)
    }

    /// Opens the neighbours of the words closed since `first`, which all have this `bound`.
    fn expand(&mut self, layer: &Layer, goal: &LowerBound, first: usize, bound: u32) {
        let batch = &self.closed[first..];
        batch
            .iter()
            .for_each(|arrival| layer.prefetch_neighbours(arrival.word));
        self.arrivals.clear();
        for (from, arrival) in (first as u32..).zip(batch) {
            let neighbours = layer.neighbours(arrival.word).iter();
            self.arrivals
                .extend(neighbours.map(|&word| Arrival { word, from }));
        }
        self.bounds.clear();
        self.bounds.extend(
            self.arrivals
                .iter()
                .map(|arrival| goal.steps_from(arrival.word)),
        );
        for (&arrival, &next_bound) in self.arrivals.iter().zip(&self.bounds) {
            self.open.push(arrival, next_bound, next_bound + 1 - bound);
        }
    }

    fn trace(&mut self, last: Arrival) -> &[WordId] {
        let before = |arrival: &Arrival| self.closed.get(arrival.from as usize).copied();
        self.path.clear();
        self.path
            .extend(std::iter::successors(Some(last), before).map(|arrival| arrival.word));
        self.path.reverse();
        &self.path
    }

    /// Forgets the last search, however it ended, in time proportional to it.
    fn reset(&mut self, layer: &Layer) {
        self.open.clear();
        for arrival in self.closed.drain(..) {
            self.is_closed[bit_of(arrival.word).0] = 0;
        }
        let cells = layer.len().div_ceil(64).max(self.is_closed.len());
        self.is_closed.resize(cells, 0);
    }
}

#[inline]
fn bit_of(word: WordId) -> (usize, u64) {
    (word.index() / 64, 1 << (word.index() % 64))
}
