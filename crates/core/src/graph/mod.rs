//! The word graph, built a layer at a time when first needed.

mod batch;
mod cliques;
mod components;
mod deletions;
mod layer;
mod links;
mod lower_bound;
mod matcher;
mod rows;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex, OnceLock};

use rayon::prelude::*;

pub use layer::{Layer, WordId};
pub use lower_bound::LowerBound;

use crate::{Dictionary, Error, MAX_LETTERS, Moves};

const DEFAULT_MAX_LINKS: u64 = 500_000_000;

/// A dictionary, the moves allowed, and the links that those moves make between its words.
///
/// Making one costs nothing: each [`Layer`] is built when first needed, on the current rayon
/// pool. Clones share the layers, so threads and solvers can all hold one.
#[derive(Clone)]
pub struct WordGraph(Arc<Shared>);

struct Shared {
    settings: GraphBuilder,
    /// Indexed by [`Layer::key`].
    slots: Vec<Slot>,
}

#[derive(Default)]
struct Slot {
    layer: OnceLock<Result<Box<Layer>, Error>>,
    building: Mutex<()>,
    links: AtomicU64,
}

/// The settings of a [`WordGraph`].
#[derive(Clone, Debug)]
#[must_use]
pub struct GraphBuilder {
    dictionary: Dictionary,
    moves: Moves,
    max_links: u64,
}

impl GraphBuilder {
    /// The steps allowed; by default, changing a letter.
    pub fn moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// The most links that all layers together may have; by default 500 million. A link takes 8
    /// bytes, and links are counted before they are stored. One layer never holds 2³¹ or more.
    pub fn max_links(self, max_links: u64) -> Self {
        Self { max_links, ..self }
    }

    /// The graph, with no layer built yet.
    pub fn build(self) -> WordGraph {
        let slots = (0..=MAX_LETTERS).map(|_| Slot::default()).collect();
        WordGraph(Arc::new(Shared {
            settings: self,
            slots,
        }))
    }
}

impl WordGraph {
    /// The graph in which a step changes one letter.
    pub fn new(dictionary: Dictionary) -> Self {
        Self::builder(dictionary).build()
    }

    /// Starts a graph with other moves or another limit on links.
    pub fn builder(dictionary: Dictionary) -> GraphBuilder {
        GraphBuilder {
            dictionary,
            moves: Moves::default(),
            max_links: DEFAULT_MAX_LINKS,
        }
    }

    /// The words.
    #[inline]
    pub fn dictionary(&self) -> &Dictionary {
        &self.0.settings.dictionary
    }

    /// The steps allowed.
    #[inline]
    pub fn moves(&self) -> Moves {
        self.0.settings.moves
    }

    /// The layer where words of this length belong, which is empty if there are none.
    /// Edit moves join all lengths into one layer.
    pub fn layer(&self, letters: usize) -> Result<&Layer, Error> {
        let has_own_layer = self.moves() == Moves::Change && letters <= MAX_LETTERS;
        let key = if has_own_layer { letters } else { 0 };
        let slot = &self.0.slots[key];
        let outcome = slot.layer.get().unwrap_or_else(|| {
            // A pool thread must not wait for a build that may need that very thread, so it builds
            // a copy of its own, and the first to finish is kept. Other threads can take turns.
            let _turn = rayon::current_thread_index()
                .is_none()
                .then(|| slot.building.lock());
            slot.layer.get().unwrap_or_else(|| {
                let built = Layer::build(self, key).map(Box::new);
                slot.layer.get_or_init(|| built)
            })
        });
        outcome.as_deref().map_err(Error::clone)
    }

    /// Every layer that has words, shortest words first. Those not yet built are built now.
    pub fn layers(&self) -> Result<Vec<&Layer>, Error> {
        let mut lengths: Vec<usize> = self.dictionary().lengths().collect();
        if self.moves() == Moves::Edit {
            lengths.truncate(1);
        }
        lengths
            .into_par_iter()
            .with_max_len(1)
            .map(|letters| self.layer(letters))
            .collect()
    }

    /// Claims room for a layer's links. Claiming twice for one layer counts once.
    fn reserve_links(&self, key: usize, links: u64) -> Result<(), Error> {
        let Shared { settings, slots } = &*self.0;
        if links > rows::MAX_LINKS {
            return Err(Error::TooManyLinks {
                limit: settings.max_links.min(rows::MAX_LINKS),
            });
        }
        slots[key].links.store(links, SeqCst);
        if slots
            .iter()
            .map(|slot| slot.links.load(SeqCst))
            .sum::<u64>()
            > settings.max_links
        {
            slots[key].links.store(0, SeqCst);
            return Err(Error::TooManyLinks {
                limit: settings.max_links,
            });
        }
        Ok(())
    }
}

impl fmt::Debug for WordGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("WordGraph").field(&self.0.settings).finish()
    }
}
