//! Finding the words that need a root as their hub, for hundreds of roots at once.
//!
//! **Idea.** A word is *covered* for a root if a higher hub lies on some shortest path between
//! them. That is so if the word is such a hub itself, or if a neighbour nearer the root is covered.
//! So a breadth-first search can carry it along as one more bit, and never reads a label. Each word
//! has those two bits for each root of a batch, and one pass over a link serves them all. A link of
//! `k` steps is followed `k` levels after its word was reached. A root drops out once no link leads
//! from its uncovered words to a word that could be another.
//!
//! **Invariant.** The uncovered words form a tree, which depends on the order of hubs alone, not on
//! batches or threads.
//!
//! **Cost.** For each root, the links within about the depth of its tree. Roots that lie close
//! together share most of that work.

use std::collections::VecDeque;

use multiversion::multiversion;
use word_ladder_core::{Error, Meter};

use super::bits::{Roots, WordSet};
use crate::labels::Hub;
use crate::{Rows, Word};

/// The place of a word that is not yet a hub: below all that are.
pub(super) const NO_HUB: Hub = Hub::MAX;

/// A word that joins the trees of some roots.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    /// Those roots, by their places in the batch.
    pub(super) roots: Roots,
    pub(super) word: Word,
    /// The word itself, if it is the root.
    pub(super) parent: Word,
    pub(super) steps: u32,
}

/// A graph, and each word's place in the order of hubs.
#[derive(Clone, Copy)]
pub(super) struct OrderedGraph<'a> {
    pub(super) rows: &'a Rows,
    /// The same links: those of one step, those of two, and so on.
    pub(super) rows_by_steps: &'a [Rows],
    pub(super) places: &'a [Hub],
}

/// The roots that have reached a word, and those for which it is covered.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct State {
    reached: Roots,
    covered: Roots,
}

impl State {
    #[inline(always)]
    fn uncovered(&self) -> Roots {
        self.reached & !self.covered
    }
}

/// The words that some root reached in one level, in ascending order, and which roots did.
#[derive(Default)]
struct Level {
    words: Vec<Word>,
    arrivals: Vec<State>,
    /// Those of the words that joined a tree, and whose.
    in_trees: Vec<(Word, Roots)>,
}

/// One thread's scratch space.
#[derive(Default)]
pub(super) struct Searcher {
    /// All that has come along each word's links. Once a word has been visited for a root it counts
    /// as covered here, so that it gets only one parent.
    incoming: Vec<State>,
    /// The roots that reached each word in finished levels.
    known: Vec<Roots>,
    /// The last levels, newest first: one for each length of link.
    levels: VecDeque<Level>,
    /// The words that a link led to in this level, and in any.
    active: WordSet,
    touched: WordSet,
    words: Vec<Word>,
}

/// Calls `visit` for every word in the tree of each of `roots`, level by level. After an error the
/// searcher is of no more use.
#[multiversion(targets = "simd")]
pub(super) fn search<F: FnMut(Visit)>(
    searcher: &mut Searcher,
    graph: OrderedGraph,
    roots: &[Word],
    meter: &mut Meter,
    mut visit: F,
) -> Result<(), Error> {
    searcher.reserve(graph);
    let ranking = Ranking::of(roots, graph.places);
    let mut growing = Roots::default();
    for (root, &word) in roots.iter().enumerate() {
        growing.insert(root);
        searcher.incoming[word as usize].reached.insert(root);
    }
    searcher.active.extend(roots);
    searcher.settle(growing, &ranking, graph.places);
    for &(word, roots) in &searcher.levels[0].in_trees {
        searcher.incoming[word as usize].covered = roots;
        let (parent, steps) = (word, 0);
        visit(Visit {
            roots,
            word,
            parent,
            steps,
        });
    }

    for steps in 1.. {
        growing = searcher.still_growing(graph, growing, &ranking);
        if growing.is_empty() {
            break;
        }
        searcher.follow_links(graph, meter)?;
        searcher.settle(growing, &ranking, graph.places);
        searcher.attach(graph, growing, steps, &mut visit);
    }
    searcher.clear();
    Ok(())
}

impl Searcher {
    fn reserve(&mut self, graph: OrderedGraph) {
        let words = graph.rows.words;
        self.incoming.resize(words, State::default());
        self.known.resize(words, Roots::default());
        // One more than links are long, since a new level's parents lie in all the others.
        (self.levels).resize_with(graph.rows_by_steps.len() + 1, Level::default);
        self.active.reserve(words);
        self.touched.reserve(words);
    }

    fn clear(&mut self) {
        self.levels.iter_mut().for_each(Level::clear);
        self.touched.drain_into(&mut self.words);
        for &word in &self.words {
            self.incoming[word as usize] = State::default();
            self.known[word as usize] = Roots::default();
        }
    }

    /// Sends what arrived in earlier levels along the links that end in the next.
    #[inline(always)]
    fn follow_links(&mut self, graph: OrderedGraph, meter: &mut Meter) -> Result<(), Error> {
        let incoming = &mut *self.incoming;
        for (level, rows) in self.levels.iter().zip(graph.rows_by_steps) {
            for (&word, sent) in level.words.iter().zip(&level.arrivals) {
                let targets = rows.packed_row(word);
                meter.work(1 + targets.len())?;
                self.active.extend(targets);
                for &target in targets {
                    let state = &mut incoming[target as usize];
                    state.reached = state.reached | sent.reached;
                    state.covered = state.covered | sent.covered;
                }
            }
        }
        Ok(())
    }

    /// Makes a new level of the words that a growing root has now reached for the first time.
    #[inline(always)]
    fn settle(&mut self, growing: Roots, ranking: &Ranking, places: &[Hub]) {
        self.levels.rotate_right(1);
        let level = &mut self.levels[0];
        level.clear();
        self.active.drain_into(&mut self.words);
        self.touched.extend(&self.words);
        for &word in &self.words {
            let state = &mut self.incoming[word as usize];
            let known = &mut self.known[word as usize];
            let reached = state.reached & growing & !*known;
            *known = *known | reached;
            if !(reached & !state.covered).is_empty() {
                state.covered = state.covered | ranking.below(places[word as usize]);
                let uncovered = reached & !state.covered;
                if !uncovered.is_empty() {
                    level.in_trees.push((word, uncovered));
                }
            }
            // Whether anything arrived is hard to foresee, so write in any case and cut back.
            let kept = level.words.len() + usize::from(!reached.is_empty());
            let covered = reached & state.covered;
            level.words.push(word);
            level.arrivals.push(State { reached, covered });
            level.words.truncate(kept);
            level.arrivals.truncate(kept);
        }
    }

    /// Finds a parent for each word that joined a tree in the newest level, and visits it.
    #[inline(always)]
    fn attach(
        &mut self,
        graph: OrderedGraph,
        growing: Roots,
        steps: u32,
        visit: &mut impl FnMut(Visit),
    ) {
        for (level, rows) in self.levels.iter().skip(1).zip(graph.rows_by_steps) {
            for &(parent, trees) in &level.in_trees {
                for &word in rows.packed_row(parent) {
                    let state = &mut self.incoming[word as usize];
                    let roots = trees & growing & state.uncovered();
                    if !roots.is_empty() {
                        state.covered = state.covered | roots;
                        visit(Visit {
                            roots,
                            word,
                            parent,
                            steps,
                        });
                    }
                }
            }
        }
    }

    /// The roots whose trees have a link, not yet followed, to a lower word that they have not reached.
    #[inline(always)]
    fn still_growing(&self, graph: OrderedGraph, growing: Roots, ranking: &Ranking) -> Roots {
        let mut in_doubt = growing;
        for (age, level) in (0..).zip(&self.levels) {
            for &(word, trees) in &level.in_trees {
                if (trees & in_doubt).is_empty() {
                    continue;
                }
                for link in graph.rows.row(word).filter(|link| link.steps > age) {
                    let next = link.to as usize;
                    let unreached = trees & in_doubt & !self.known[next];
                    if !unreached.is_empty() {
                        in_doubt = in_doubt & (!unreached | ranking.below(graph.places[next]));
                    }
                }
            }
        }
        growing & !in_doubt
    }
}

impl Level {
    fn clear(&mut self) {
        self.words.clear();
        self.arrivals.clear();
        self.in_trees.clear();
    }
}

/// The roots of a batch in the order of hubs.
struct Ranking {
    /// Their places, ascending.
    places: Vec<Hub>,
    /// For each of those, its root and all later ones; and last, none.
    rest: Vec<Roots>,
}

impl Ranking {
    fn of(roots: &[Word], places: &[Hub]) -> Self {
        let mut ranked = Vec::from_iter(roots.iter().map(|&word| places[word as usize]).zip(0..));
        ranked.sort_unstable();
        let mut rest = vec![Roots::default(); roots.len() + 1];
        for (rank, &(_, root)) in ranked.iter().enumerate().rev() {
            rest[rank] = rest[rank + 1];
            rest[rank].insert(root);
        }
        let places = ranked.iter().map(|&(place, _)| place).collect();
        Self { places, rest }
    }

    /// The roots that are lower than the hub in this place.
    #[inline(always)]
    fn below(&self, place: Hub) -> Roots {
        match self.places.last() {
            Some(&lowest) if place >= lowest => Roots::default(),
            _ => self.rest[self.places.partition_point(|&root| root <= place)],
        }
    }
}
