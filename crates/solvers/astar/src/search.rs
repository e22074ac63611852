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

use word_ladder_core::{Error, Layer, LowerBound, Observer, Search, Side, Strategy, WordId};

use crate::open::{Arrival, Open};

/// The most words expanded together. More would waste more work than the waiting that they hide.
const MAX_BATCH: usize = 16;

/// A batch this small leaves the memory idle, so it asks where every neighbour's row lies before
/// knowing which of them comes next. Without that and the like hint for a word that ties, a dense
/// list takes a fifth longer.
const NARROW_BATCH: usize = 3;

/// In [`Arrival::from`], marks a source.
const NOWHERE: u32 = u32::MAX;

/// The scratch space of a search.
#[derive(Clone, Debug, Default)]
pub(crate) struct AStarStrategy {
    open: Open,
    /// How each expanded word was reached.
    closed: Vec<Arrival>,
    /// A bit for each word of the layer.
    is_closed: Vec<u64>,
    /// The bounds of the words being expanded, which are the last in `closed`.
    batch_bounds: Vec<u32>,
}

impl Strategy for AStarStrategy {
    fn shortest_path(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let layer = search.layer();
        let goal = layer.lower_bound_to(search.end());
        self.reset(layer);

        // Sources are all one step from the start, so their bounds differ by at most 2.
        let sources = search.sources();
        observer.work(sources.len() * goal.work())?;
        let bounds = Vec::from_iter(sources.iter().map(|&source| goal.steps_from(source)));
        let least = bounds.iter().copied().min().unwrap_or(0);
        for (&word, bound) in sources.iter().zip(bounds) {
            let from = NOWHERE;
            self.open.push(Arrival { word, from }, bound, bound - least);
        }
        // All targets have one bound: 0 for a listed end, and 1 beside an unlisted one.
        let is_target = |word, bound| bound <= 1 && search.targets().binary_search(&word).is_ok();

        while self.open.advance() {
            // A search that runs straight should not widen; one that has wandered can afford to.
            let first = self.closed.len();
            let width = (1 + first / 8).min(MAX_BATCH);
            self.batch_bounds.clear();
            while self.batch_bounds.len() < width
                && let Some((arrival, bound)) = self.open.pop()
            {
                if is_target(arrival.word, bound) {
                    return Ok(Some(self.path_to(arrival)));
                }
                let (cell, bit) = bit_of(arrival.word);
                if self.is_closed[cell] & bit == 0 {
                    self.is_closed[cell] |= bit;
                    layer.prefetch_neighbours(arrival.word);
                    self.closed.push(arrival);
                    self.batch_bounds.push(bound);
                }
            }
            let estimate = least + self.open.rise();
            for (arrival, bound) in self.closed[first..].iter().zip(&self.batch_bounds) {
                observer.expand(Side::Start, estimate.saturating_sub(*bound), arrival.word)?;
            }
            self.expand(layer, &goal, first, observer)?;
        }
        Ok(None)
    }
}

impl AStarStrategy {
    /// Opens the neighbours of the words closed since `first`.
    fn expand(
        &mut self,
        layer: &Layer,
        goal: &LowerBound,
        first: usize,
        observer: &mut impl Observer,
    ) -> Result<(), Error> {
        let rows = (self.closed[first..].iter()).map(|arrival| layer.neighbours(arrival.word));
        let is_narrow = rows.len() <= NARROW_BATCH;
        for &word in rows.clone().flatten() {
            goal.prefetch(word);
            if is_narrow {
                layer.prefetch_bounds(word);
            }
        }
        for ((from, row), bound) in (first as u32..).zip(rows).zip(&self.batch_bounds) {
            observer.work(row.len() * goal.work())?;
            for &word in row {
                let next_bound = goal.steps_from(word);
                // Saturating, since a saved index could link any two words.
                let detour = (next_bound + 1).saturating_sub(*bound);
                if detour == 0 {
                    layer.prefetch_bounds(word);
                }
                self.open.push(Arrival { word, from }, next_bound, detour);
            }
        }
        Ok(())
    }

    fn path_to(&self, last: Arrival) -> Vec<WordId> {
        let before = |arrival: &Arrival| self.closed.get(arrival.from as usize).copied();
        let arrivals = std::iter::successors(Some(last), before);
        let mut path: Vec<WordId> = arrivals.map(|arrival| arrival.word).collect();
        path.reverse();
        path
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
