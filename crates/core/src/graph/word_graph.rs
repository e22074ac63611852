//! A dictionary and its moves, with a slot for each layer.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::layer::Layer;
use crate::dictionary::LayerWords;
use crate::linking::{Components, Links, MAX_LINKS, Rows, is_consistent};
use crate::storage::store::{LayerArrays, Store};
use crate::{Dictionary, Error, Moves, PerLayer};

const DEFAULT_MAX_LINKS: u64 = 500_000_000;

/// A dictionary, the moves allowed, and the links that those moves make between its words.
///
/// Making one costs nothing: each [`Layer`] is built when first needed, on the current rayon
/// pool. Clones share the layers, so threads and solvers can all hold one.
#[derive(Clone)]
pub struct WordGraph(Arc<Shared>);

struct Shared {
    settings: GraphBuilder,
    store: Option<Box<dyn Store>>,
    words: PerLayer<LayerWords>,
    /// An error here is final: the layer has too many links, or was saved and is damaged.
    layers: PerLayer<Result<Layer, Error>>,
    /// How many words have had their neighbours found without links.
    lookups: PerLayer<AtomicUsize>,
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

    /// The most links that a layer may have, and that [`WordGraph::layers`] gives in all; by
    /// default 500 million. A link takes 8 bytes, and links are counted before they are stored.
    /// One layer never holds 2³¹ or more.
    pub fn max_links(self, max_links: u64) -> Self {
        Self { max_links, ..self }
    }

    /// The graph, with no layer built yet.
    pub fn build(self) -> WordGraph {
        self.build_on(None)
    }

    pub(crate) fn build_on(self, store: Option<Box<dyn Store>>) -> WordGraph {
        WordGraph(Arc::new(Shared {
            settings: self,
            store,
            words: PerLayer::default(),
            layers: PerLayer::default(),
            lookups: PerLayer::default(),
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

    /// Whether one move joins two normalised words, listed or not.
    pub fn is_step(&self, from: &str, to: &str) -> bool {
        let [from, to] = self.dictionary().codes().encode([from, to]);
        self.moves().is_step(&from, &to)
    }

    /// The layer where words of this length belong, which is empty if there are none.
    /// Moves that add and remove letters join all lengths into one layer.
    #[inline]
    pub fn layer(&self, letters: usize) -> Result<&Layer, Error> {
        self.layer_if(letters, |_| Ok(()))
    }

    /// Every layer that has words, shortest words first. Those not yet built are built now.
    pub fn layers(&self) -> Result<Vec<&Layer>, Error> {
        let mut lengths: Vec<usize> = self.dictionary().lengths().collect();
        lengths.dedup_by_key(|&mut letters| LayerWords::key_for(self.moves(), letters));
        let (total, limit) = (AtomicU64::new(0), self.0.settings.max_links);
        let count = |links: u64| {
            let fits = total.fetch_add(links, Relaxed) + links <= limit;
            fits.then_some(()).ok_or(Error::TooManyLinks { limit })
        };
        let counted_layer = |letters| {
            let mut is_counted = false;
            let layer = self.layer_if(letters, |links| {
                is_counted = true;
                count(links)
            })?;
            count(if is_counted { 0 } else { layer.links() }).map(|()| layer)
        };
        let lengths = lengths.into_par_iter().with_max_len(1);
        lengths.map(counted_layer).collect()
    }

    /// What [`GraphBuilder::max_links`] set.
    pub fn max_links(&self) -> u64 {
        self.0.settings.max_links
    }

    /// The saved index that this graph was opened from.
    pub fn store(&self) -> Option<&dyn Store> {
        self.0.store.as_deref()
    }

    /// The words of [`layer`](Self::layer), for which no link is needed.
    pub(crate) fn words(&self, letters: usize) -> &LayerWords {
        let key = LayerWords::key_for(self.moves(), letters);
        let build = || LayerWords::new(self.dictionary(), self.moves(), key);
        self.0.words.get_or_build(key, build)
    }

    #[inline]
    pub(super) fn linked_layer(&self, key: usize) -> Option<&Layer> {
        self.0.layers.get(key)?.as_ref().ok()
    }

    pub(super) fn lookups(&self, key: usize) -> &AtomicUsize {
        self.0.lookups.get_or_build(key, AtomicUsize::default)
    }

    /// A layer that, if it has to be built, is first shown to `admit` as a number of links.
    #[inline]
    fn layer_if(
        &self,
        letters: usize,
        admit: impl FnOnce(u64) -> Result<(), Error>,
    ) -> Result<&Layer, Error> {
        let key = LayerWords::key_for(self.moves(), letters);
        let verdict = self.0.layers.get_or_try_build(key, || {
            let words = self.words(letters);
            let limit = self.0.settings.max_links.min(MAX_LINKS);
            if let Some(store) = self.store().filter(|_| words.len() > 0) {
                let saved = store
                    .layer(key)
                    .and_then(|arrays| saved_layer(words, arrays));
                return Ok(saved.and_then(|layer| {
                    let fits = layer.links() <= limit;
                    fits.then_some(layer).ok_or(Error::TooManyLinks { limit })
                }));
            }
            let links = Links::find(words.spans(), self.moves())?;
            if links.count() > limit {
                return Ok(Err(Error::TooManyLinks { limit }));
            }
            admit(links.count())?;
            let rows = Rows::new(words.len(), links)?;
            let components = Components::new(&rows)?;
            Ok(Ok(Layer::new(words.clone(), rows, components)))
        })?;
        verdict.as_ref().map_err(Error::clone)
    }
}

fn saved_layer(words: &LayerWords, arrays: LayerArrays) -> Result<Layer, Error> {
    let rows = Rows {
        bounds: arrays.bounds,
        neighbours: arrays.neighbours,
    };
    let components = Components(arrays.components);
    is_consistent(words.len(), &rows, &components)
        .then(|| Layer::new(words.clone(), rows, components))
        .ok_or(Error::Damaged { part: "links" })
}

impl fmt::Debug for WordGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("WordGraph").field(&self.0.settings).finish()
    }
}
