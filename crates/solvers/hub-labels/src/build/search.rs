//! Finding the words that need a root as their hub, for hundreds of roots at once.
//!
//! **Idea.** A word is *covered* for a root if a higher hub lies on some shortest path between
//! them. That is so if the word is such a hub itself, or if a neighbour nearer the root is covered.
//! So a breadth-first search can carry it along as one more bit, and never reads a label. Each word
//! has those two bits for each root of a batch, and one pass over a link serves them all. A root
//! drops out after a level in which all its words were covered.
//!
//! **Invariant.** The uncovered words form a tree, which depends on the order of hubs alone, not on
//! batches or threads.
//!
//! **Cost.** For each root, the links within one step more than its tree is deep. Roots that lie
//! close together share most of that work.

use multiversion::multiversion;
use word_ladder_core::{Deadline, Error, Meter};

use super::bits::{BATCH_SIZE, Roots, WordSet};
use crate::component::{Component, Word};
use crate::entry::Hub;
use crate::prefetch::prefetch_line;

/// The place of a word that is not yet a hub: below all that are.
pub(super) const NO_HUB: Hub = Hub::MAX;

/// The words that go through the steps of a level together, while their states are in the cache.
const WORDS_PER_GROUP: usize = 64;

/// What the searches know of one word.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct State {
    reached: Roots,
    covered: Roots,
}

impl State {
    #[inline(always)]
    fn union(&self, other: &Self) -> Self {
        Self {
            reached: self.reached | other.reached,
            covered: self.covered | other.covered,
        }
    }
}

/// A word of a root's tree.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    /// The root's place in the batch.
    pub(super) root: usize,
    pub(super) word: Word,
    /// Which of the word's neighbours is its parent; 0 for the root.
    pub(super) hop: u32,
    pub(super) steps: u32,
}

/// A component, and each word's place in the order of hubs.
#[derive(Clone, Copy)]
pub(super) struct OrderedGraph<'a> {
    pub(super) component: &'a Component,
    pub(super) places: &'a [Hub],
    pub(super) deadline: &'a Deadline,
}

/// One thread's scratch space.
#[derive(Default)]
pub(super) struct Searcher {
    /// A level reads neighbours' states in one of these and writes to the other. So each may lag a
    /// word's true state, which is their union, but only by bits that its neighbours have too.
    states: Vec<State>,
    next_states: Vec<State>,
    /// The words whose state is not empty.
    touched: WordSet,
    /// The neighbours of the words that changed in the last level.
    active: WordSet,
    words: Vec<Word>,
}

/// Calls `visit` for every word in the tree of each of `roots`, level by level. After an error the
/// searcher is of no more use.
#[multiversion(targets = "simd")]
pub(super) fn search<F: FnMut(Visit)>(
    searcher: &mut Searcher,
    graph: OrderedGraph,
    roots: &[Word],
    mut visit: F,
) -> Result<(), Error> {
    let mut meter = Meter::new(graph.deadline);
    searcher.reserve(graph.component.len());
    let mut level = Level {
        graph,
        root_places: [NO_HUB; BATCH_SIZE],
        growing: Roots::default(),
        steps: 0,
    };
    for (root, &word) in roots.iter().enumerate() {
        level.root_places[root] = graph.places[word as usize];
        level.growing.insert(root);
        searcher.states[word as usize].reached.insert(root);
        searcher.note_change(graph.component, word);
        let (hop, steps) = (0, 0);
        visit(Visit {
            root,
            word,
            hop,
            steps,
        });
    }
    while !level.growing.is_empty() {
        level.steps += 1;
        level.growing = searcher.advance(&level, &mut visit, &mut meter)?;
    }
    searcher.clear();
    Ok(())
}

/// What stays the same through one level.
struct Level<'a> {
    graph: OrderedGraph<'a>,
    root_places: [Hub; BATCH_SIZE],
    /// The roots whose trees grew in the level before.
    growing: Roots,
    steps: u32,
}

impl Searcher {
    fn reserve(&mut self, words: usize) {
        self.states.resize(words, State::default());
        self.next_states.resize(words, State::default());
        self.touched.reserve(words);
        self.active.reserve(words);
    }

    fn clear(&mut self) {
        self.active.drain_into(&mut self.words);
        self.touched.drain_into(&mut self.words);
        for &word in &self.words {
            self.states[word as usize] = State::default();
            self.next_states[word as usize] = State::default();
        }
    }

    #[inline(always)]
    fn note_change(&mut self, component: &Component, word: Word) {
        self.touched.extend(&[word]);
        self.active.extend(component.neighbours(word));
    }

    /// Runs one level, and gives the roots whose trees grew.
    #[inline(always)]
    fn advance(
        &mut self,
        level: &Level,
        visit: &mut impl FnMut(Visit),
        meter: &mut Meter,
    ) -> Result<Roots, Error> {
        let component = level.graph.component;
        let mut words = std::mem::take(&mut self.words);
        self.active.drain_into(&mut words);
        let mut grown = Roots::default();
        let mut changed = [0; WORDS_PER_GROUP];
        let mut uncovered = [(0, Roots::default()); WORDS_PER_GROUP];
        for group in words.chunks(WORDS_PER_GROUP) {
            for &word in group {
                prefetch_line(self.states.as_ptr().wrapping_add(word as usize));
                prefetch_line(self.next_states.as_ptr().wrapping_add(word as usize));
                for &next in component.neighbours(word) {
                    prefetch_line(self.states.as_ptr().wrapping_add(next as usize));
                }
            }
            // No branch here depends on a state, so the waits for many states overlap.
            let (mut changes, mut finds, mut links) = (0, 0, 0);
            for &word in group {
                let neighbours = component.neighbours(word);
                let (arrived, covered) = self.pull(word, neighbours, level.growing);
                (changed[changes], uncovered[finds]) = (word, (word, arrived & !covered));
                changes += usize::from(!arrived.is_empty());
                finds += usize::from(!(arrived & !covered).is_empty());
                links += neighbours.len();
            }
            meter.work(links)?;
            for &word in &changed[..changes] {
                self.note_change(component, word);
            }
            for &(word, roots) in &uncovered[..finds] {
                self.attach(level, word, roots, visit);
                grown = grown | (roots & !self.next_states[word as usize].covered);
            }
        }
        self.words = words;
        std::mem::swap(&mut self.states, &mut self.next_states);
        Ok(grown)
    }

    /// Takes in what the neighbours know. Gives the roots that now reach the word, and those of them
    /// that come through a covered neighbour.
    #[inline(always)]
    fn pull(&mut self, word: Word, neighbours: &[Word], growing: Roots) -> (Roots, Roots) {
        let mut around = State::default();
        for &next in neighbours {
            around = around.union(&self.states[next as usize]);
        }
        let state = &mut self.next_states[word as usize];
        let known = state.union(&self.states[word as usize]);
        // A neighbour with a root that the word lacks is exactly one step nearer to that root.
        let reached = around.reached & growing & !known.reached;
        let covered = around.covered & reached;
        *state = known.union(&State { reached, covered });
        (reached, covered)
    }

    /// Joins the word to the trees of these roots, but covers it for those that it is above.
    #[inline(always)]
    fn attach(
        &mut self,
        level: &Level,
        word: Word,
        mut roots: Roots,
        visit: &mut impl FnMut(Visit),
    ) {
        let (place, steps) = (level.graph.places[word as usize], level.steps);
        let covered = &mut self.next_states[word as usize].covered;
        for (hop, &next) in (0..).zip(level.graph.component.neighbours(word)) {
            let parent_of = roots & self.states[next as usize].reached;
            if parent_of.is_empty() {
                continue;
            }
            parent_of.for_each(|root| {
                if place < level.root_places[root] {
                    covered.insert(root);
                } else {
                    visit(Visit {
                        root,
                        word,
                        hop,
                        steps,
                    });
                }
            });
            roots = roots & !parent_of;
            if roots.is_empty() {
                break;
            }
        }
    }
}
