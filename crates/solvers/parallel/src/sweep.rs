//! Breadth-first search a level at a time, choosing the cheapest kind of step for each.
//!
//! **Idea.** A small frontier is a list, expanded by one thread. A large one is a bit set, expanded
//! by all: *top-down*, each frontier word marks its neighbours; or, once few words are left,
//! *bottom-up*, each of those looks for a visited neighbour and stops at the first (Beamer,
//! Asanović and Patterson, 2012).
//!
//! **Invariant.** After `depth` steps, the visited words are those within `depth` of a source, and
//! the frontier is those at exactly `depth`. Every kind of step gives the same sets.
//!
//! **Cost.** At most every link once, plus a scan of the bit sets for each large level.

use bitvec::prelude::*;
use word_ladder_core::{Deadline, Error, Layer, Observer, Side, WordId};

use crate::steps;

/// Below this frontier, waking the threads costs more than they give.
const MIN_WIDE_FRONTIER: usize = 2048;
/// Expanding a word serially costs about as much as scanning this many bits.
const BITS_PER_EXPANSION: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Serial,
    TopDown,
    BottomUp,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sweep {
    visited: BitVec,
    /// The words found by serial steps since the last wide one.
    queue: Vec<WordId>,
    /// The frontier after a wide step. After a serial step it is the tail of `queue`.
    wide_frontier: BitVec,
    frontier_is_wide: bool,
    frontier_len: usize,
    /// Whether `visited` has bits that `queue` does not account for.
    went_wide: bool,
    /// The bit sets that wide steps write, one for each thread at work.
    proposals: Vec<BitVec>,
    batch: Vec<WordId>,
    depth: u32,
    /// The sources' components in ascending order, and how many of their words are unvisited.
    components: Vec<WordId>,
    remaining: usize,
}

impl Sweep {
    pub(crate) fn begin(&mut self, layer: &Layer, sources: &[WordId], depths: &mut [u32]) {
        let blocks = self.visited.as_raw_mut_slice();
        if std::mem::take(&mut self.went_wide) {
            blocks.fill(0);
        } else {
            self.queue
                .iter()
                .for_each(|word| blocks[steps::locate(*word).0] = 0);
        }
        self.visited
            .resize(layer.len().max(self.visited.len()), false);

        self.queue.clear();
        self.queue.extend(sources);
        for source in sources {
            self.visited.set(source.index(), true);
            depths[source.index()] = 0;
        }
        (self.frontier_is_wide, self.frontier_len, self.depth) = (false, sources.len(), 0);

        self.components.clear();
        self.components
            .extend(sources.iter().map(|&source| layer.component(source)));
        self.components.sort_unstable();
        self.components.dedup();
        let reachable: usize = self
            .components
            .iter()
            .map(|&id| layer.component_size(id))
            .sum();
        self.remaining = reachable - sources.len();
    }

    pub(crate) fn has_visited(&self, word: WordId) -> bool {
        self.visited[word.index()]
    }

    /// Visits the next level and writes its depths, or gives `false` if there is none.
    pub(crate) fn advance(
        &mut self,
        layer: &Layer,
        depths: &mut [u32],
        observer: &mut impl Observer,
    ) -> Result<bool, Error> {
        if self.remaining == 0 {
            return Ok(false);
        }
        self.take_step(self.cheapest_step(layer), layer, depths, observer)?;
        Ok(self.frontier_len > 0)
    }

    fn cheapest_step(&self, layer: &Layer) -> Step {
        if self.frontier_len < MIN_WIDE_FRONTIER + layer.len() / BITS_PER_EXPANSION {
            return Step::Serial;
        }
        // Going bottom-up costs about as much for each remaining word as top-down does for each
        // frontier word, and a little for each word of another component that it passes over.
        let reachable: usize = self
            .components
            .iter()
            .map(|&id| layer.component_size(id))
            .sum();
        let bottom_up_cost = self.remaining + (layer.len() - reachable) / 8;
        if bottom_up_cost < self.frontier_len {
            Step::BottomUp
        } else {
            Step::TopDown
        }
    }

    fn take_step(
        &mut self,
        step: Step,
        layer: &Layer,
        depths: &mut [u32],
        observer: &mut impl Observer,
    ) -> Result<(), Error> {
        self.report(step, layer, observer)?;
        self.depth += 1;
        self.frontier_len = match step {
            Step::Serial => self.step_serially(layer, depths, observer)?,
            Step::TopDown | Step::BottomUp => {
                self.step_widely(step, layer, depths, observer.deadline())?
            }
        };
        self.remaining = self.remaining.saturating_sub(self.frontier_len);
        Ok(())
    }

    /// Reports the words whose neighbours the step will read. Bottom-up those are the unvisited
    /// ones, each of which is tried as a word of the next level.
    fn report(&self, step: Step, layer: &Layer, observer: &mut impl Observer) -> Result<(), Error> {
        let (side, depth, count) = (Side::Start, self.depth, self.frontier_len);
        if step == Step::BottomUp {
            let is_reachable = |id| self.components.binary_search(&layer.component(id)).is_ok();
            let unvisited = layer
                .ids()
                .filter(|&id| !self.has_visited(id) && is_reachable(id));
            observer.expand_all(side, depth + 1, self.remaining, unvisited)
        } else if self.frontier_is_wide {
            let frontier = self.wide_frontier.iter_ones().map(WordId::from_index);
            observer.expand_all(side, depth, count, frontier)
        } else {
            let frontier = &self.queue[self.queue.len() - count..];
            observer.expand_all(side, depth, count, frontier.iter().copied())
        }
    }

    fn step_serially(
        &mut self,
        layer: &Layer,
        depths: &mut [u32],
        observer: &mut impl Observer,
    ) -> Result<usize, Error> {
        if std::mem::take(&mut self.frontier_is_wide) {
            self.queue
                .extend(self.wide_frontier.iter_ones().map(WordId::from_index));
        }
        let known = self.queue.len();
        let frontier = known - self.frontier_len..known;
        steps::serial(
            layer,
            &mut self.queue,
            frontier,
            &mut self.visited,
            &mut self.batch,
            observer,
        )?;
        self.queue[known..]
            .iter()
            .for_each(|word| depths[word.index()] = self.depth);
        Ok(self.queue.len() - known)
    }

    fn step_widely(
        &mut self,
        step: Step,
        layer: &Layer,
        depths: &mut [u32],
        deadline: &Deadline,
    ) -> Result<usize, Error> {
        self.wide_frontier.resize(layer.len(), false);
        if !std::mem::replace(&mut self.frontier_is_wide, true) {
            // Whole blocks, since the last may hold bits left over from a larger layer.
            self.wide_frontier.as_raw_mut_slice().fill(0);
            for word in self.queue.drain(..).rev().take(self.frontier_len) {
                self.wide_frontier.set(word.index(), true);
            }
        }
        self.went_wide = true;

        // Each proposal is one more bit set to scan, so a thread needs enough work to earn one.
        let earned = self
            .frontier_len
            .div_ceil(layer.len().div_ceil(BITS_PER_EXPANSION));
        let count = if step == Step::TopDown {
            earned.min(rayon::current_num_threads())
        } else {
            1
        };
        self.proposals
            .resize(count.max(self.proposals.len()), BitVec::new());
        let proposals = &mut self.proposals[..count];
        proposals
            .iter_mut()
            .for_each(|proposal| proposal.resize(layer.len(), false));

        if step == Step::TopDown {
            steps::top_down(layer, &self.wide_frontier, proposals, deadline)?;
        } else {
            steps::bottom_up(
                layer,
                &self.visited,
                &self.components,
                &mut proposals[0],
                deadline,
            )?;
        }
        Ok(steps::accept(
            proposals,
            &mut self.visited,
            &mut self.wide_frontier,
            depths,
            self.depth,
        ))
    }
}

#[cfg(test)]
mod tests {
    use word_ladder_core::{Dictionary, Meter, WordGraph};

    use super::*;

    fn plain_depths(layer: &Layer, source: WordId) -> Vec<u32> {
        let mut depths = vec![u32::MAX; layer.len()];
        depths[source.index()] = 0;
        let mut queue = std::collections::VecDeque::from([source]);
        while let Some(word) = queue.pop_front() {
            for next in layer.neighbours(word) {
                if depths[next.index()] == u32::MAX {
                    depths[next.index()] = depths[word.index()] + 1;
                    queue.push_back(*next);
                }
            }
        }
        depths
    }

    #[test]
    fn a_wide_step_watches_the_deadline_itself() {
        let words = Vec::from_iter((0..1000).map(|number| format!("{number:03}")));
        let graph = WordGraph::new(Dictionary::from_words(&words).unwrap());
        let (layer, mut depths) = (graph.layer(3).unwrap(), vec![0; 1000]);
        let passed = Deadline::after(std::time::Duration::ZERO);
        for step in [Step::TopDown, Step::BottomUp] {
            let mut sweep = Sweep::default();
            sweep.begin(layer, &[WordId::from_index(0)], &mut depths);
            let outcome = sweep.step_widely(step, layer, &mut depths, &passed);
            assert_eq!(outcome, Err(Error::TimedOut));
        }
    }

    #[test]
    fn any_mix_of_steps_gives_the_same_depths_on_any_number_of_threads() {
        let mut rng = fastrand::Rng::with_seed(7);
        let mut word = |letters| {
            (0..letters)
                .map(|_| rng.char('a'..='d'))
                .collect::<String>()
        };
        let words: Vec<String> = (0..3000)
            .map(|n| word(if n % 4 == 0 { 6 } else { 7 }))
            .collect();
        let graph = WordGraph::new(Dictionary::from_words(&words).unwrap());
        let mut sweep = Sweep::default();
        for threads in [1, 2, 8] {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap();
            for round in 0..40 {
                let layer = graph.layer(6 + round % 2).unwrap();
                let source = WordId::from_index(rng.usize(..layer.len()));
                let mut depths = vec![u32::MAX; layer.len()];
                // What a sweep of a larger layer may leave behind.
                sweep.wide_frontier = bitvec![1; 4096];
                sweep.begin(layer, &[source], &mut depths);
                while sweep.remaining > 0 {
                    let step = rng
                        .choice([Step::Serial, Step::TopDown, Step::BottomUp])
                        .unwrap();
                    pool.install(|| {
                        sweep.take_step(step, layer, &mut depths, &mut Meter::default())
                    })
                    .unwrap();
                    assert!(sweep.frontier_len > 0);
                }
                assert_eq!(depths, plain_depths(layer, source));
            }
        }
    }
}
