//! Breadth-first search a level at a time, by the cheapest kind of step for each.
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

use std::borrow::Cow;

use bitvec::prelude::*;
use word_ladder_core::{Error, Layer, Observer, Side, WordId};

use crate::steps;

/// Below this frontier, waking the threads costs more than they give.
const MIN_SHARED_FRONTIER: usize = 2048;

/// Expanding a word costs about as much as scanning this many bits of a set.
const BITS_PER_EXPANSION: usize = 512;

#[derive(Clone, Copy, Debug)]
enum Step {
    Serial,
    TopDown { threads: usize },
    BottomUp,
}

/// The last level, in the form that its step gave.
enum Frontier {
    List(Vec<WordId>),
    /// With the number of its words.
    Set(BitVec, usize),
}

impl Frontier {
    fn len(&self) -> usize {
        match self {
            Self::List(words) => words.len(),
            Self::Set(_, len) => *len,
        }
    }

    fn as_list(&self) -> Cow<'_, [WordId]> {
        match self {
            Self::List(words) => Cow::Borrowed(words),
            Self::Set(set, _) => set.iter_ones().map(WordId::from_index).collect(),
        }
    }

    fn as_set(&self, layer: &Layer) -> Cow<'_, BitVec> {
        match self {
            Self::Set(set, _) => Cow::Borrowed(set),
            Self::List(words) => {
                let mut set = bitvec![0; layer.len()];
                words.iter().for_each(|word| set.set(word.index(), true));
                Cow::Owned(set)
            }
        }
    }
}

/// A search in progress.
pub(crate) struct Sweep<'a> {
    layer: &'a Layer,
    visited: BitVec,
    unvisited: usize,
    /// The words of other components than the sources' largest.
    elsewhere: usize,
    frontier: Frontier,
    depth: u32,
    /// Written for each word as it is visited, and left alone for the others.
    depths: &'a mut [u32],
}

impl<'a> Sweep<'a> {
    pub(crate) fn new(layer: &'a Layer, sources: &[WordId], depths: &'a mut [u32]) -> Self {
        let mut visited = bitvec![0; layer.len()];
        for source in sources {
            visited.set(source.index(), true);
            depths[source.index()] = 0;
        }
        let sizes = sources.iter().map(|&source| layer.component_size(source));
        Self {
            layer,
            elsewhere: layer.len() - sizes.max().unwrap_or(0),
            visited,
            unvisited: layer.len() - sources.len(),
            frontier: Frontier::List(sources.to_vec()),
            depth: 0,
            depths,
        }
    }

    /// The steps from the sources to a word, once it is visited.
    pub(crate) fn depth_of(&self, word: WordId) -> Option<u32> {
        self.visited[word.index()].then(|| self.depths[word.index()])
    }

    /// Visits the next level, or gives `false` if there is none.
    pub(crate) fn advance(&mut self, observer: &mut impl Observer) -> Result<bool, Error> {
        let frontier = self.frontier.len();
        let scan_cost = self.layer.len().div_ceil(BITS_PER_EXPANSION);
        // Words of small components have few links, so going bottom-up soon passes over them.
        let bottom_up_cost = self.unvisited.saturating_sub(self.elsewhere) + self.elsewhere / 8;
        let step = if frontier < MIN_SHARED_FRONTIER + scan_cost {
            Step::Serial
        } else if frontier > bottom_up_cost {
            Step::BottomUp
        } else {
            // Each thread adds a set to scan, so it needs enough work to earn one.
            let threads = rayon::current_num_threads().min(frontier.div_ceil(scan_cost));
            Step::TopDown { threads }
        };
        self.take(step, observer)?;
        Ok(self.frontier.len() > 0)
    }

    fn take(&mut self, step: Step, observer: &mut impl Observer) -> Result<(), Error> {
        let (layer, count, depth) = (self.layer, self.frontier.len(), self.depth + 1);
        self.frontier = match step {
            Step::Serial => {
                let frontier = self.frontier.as_list();
                observer.expand_all(Side::Start, self.depth, count, frontier.iter().copied())?;
                let next = steps::serial(layer, &frontier, &mut self.visited, observer)?;
                next.iter()
                    .for_each(|word| self.depths[word.index()] = depth);
                Frontier::List(next)
            }
            Step::TopDown { threads } => {
                let frontier = self.frontier.as_set(layer);
                let words = frontier.iter_ones().map(WordId::from_index);
                observer.expand_all(Side::Start, self.depth, count, words)?;
                let found = steps::top_down(layer, &frontier, threads, observer.deadline())?;
                let (next, count) = steps::merge(&found, &mut self.visited, self.depths, depth);
                Frontier::Set(next, count)
            }
            Step::BottomUp => {
                // It reads the neighbours of the unvisited words, trying each at the next depth.
                let words = self.visited.iter_zeros().map(WordId::from_index);
                observer.expand_all(Side::Start, depth, self.unvisited, words)?;
                let found = steps::bottom_up(layer, &self.visited, observer.deadline())?;
                let (next, count) = steps::merge(&[found], &mut self.visited, self.depths, depth);
                Frontier::Set(next, count)
            }
        };
        self.depth = depth;
        self.unvisited -= self.frontier.len();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use word_ladder_bfs::Bfs;
    use word_ladder_conformance::fixtures::{graph, on_threads, random_words};
    use word_ladder_core::Meter;

    use super::*;

    #[test]
    fn any_mix_of_steps_gives_the_same_depths_on_any_number_of_threads() {
        let graph = graph(&[random_words(750, 6, 'd'), random_words(2250, 7, 'd')].concat());
        let (mut rng, mut expected) = (fastrand::Rng::with_seed(7), Vec::new());
        for threads in [1, 2, 8] {
            for round in 0..40 {
                let layer = graph.layer(6 + round % 2).unwrap();
                let source = WordId::from_index(rng.usize(..layer.len()));
                let mut depths = vec![u32::MAX; layer.len()];
                let mut sweep = Sweep::new(layer, &[source], &mut depths);
                on_threads(threads, || {
                    while sweep.frontier.len() > 0 {
                        let step =
                            rng.choice([Step::Serial, Step::TopDown { threads }, Step::BottomUp]);
                        sweep.take(step.unwrap(), &mut Meter::default()).unwrap();
                    }
                });
                Bfs::new(&graph).distances(layer, source, &mut expected);
                assert_eq!(depths, expected);
            }
        }
    }
}
