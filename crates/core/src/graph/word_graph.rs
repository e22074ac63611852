//! A dictionary and its moves, with a slot for each layer.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::layer::Layer;
use crate::dictionary::LayerWords;
use crate::linking::{Links, MAX_LINKS};
use crate::storage::store::Store;
use crate::{Dictionary, Error, Moves, PerLayer, WordId};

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
    layers: PerLayer<Layer>,
    /// Why a layer can never be built: it has too many links, or was saved and is damaged.
    failures: PerLayer<Error>,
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
            failures: PerLayer::default(),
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
        let key = self.moves().layer_key(letters);
        (self.0.layers).get_or_try_build(key, || self.build_layer(key, &AtomicU64::new(0)))
    }

    /// Every layer that has words, shortest words first. Those not yet built are built now.
    pub fn layers(&self) -> Result<Vec<&Layer>, Error> {
        let lengths = self.dictionary().lengths();
        let mut keys = Vec::from_iter(lengths.map(|letters| self.moves().layer_key(letters)));
        keys.dedup();
        let new_links = AtomicU64::new(0);
        let layer =
            |key| (self.0.layers).get_or_try_build(key, || self.build_layer(key, &new_links));
        let layers = keys.into_par_iter().with_max_len(1).map(layer);
        let layers: Vec<&Layer> = layers.collect::<Result<_, _>>()?;
        check_limit(
            layers.iter().map(|layer| layer.links()).sum(),
            self.max_links(),
        )?;
        Ok(layers)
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
        let key = self.moves().layer_key(letters);
        let build = || LayerWords::new(self.dictionary(), self.moves(), key);
        self.0.words.get_or_build(key, build)
    }

    #[inline]
    pub(super) fn linked_layer(&self, key: usize) -> Option<&Layer> {
        self.0.layers.get(key)
    }

    pub(super) fn lookups(&self, key: usize) -> &AtomicUsize {
        self.0.lookups.get_or_build(key, AtomicUsize::default)
    }

    /// A word's neighbours straight from the saved index, if it has them and they are sound.
    pub(crate) fn saved_neighbours(&self, words: &LayerWords, id: WordId) -> Option<&[WordId]> {
        let row = self.store()?.row(words.key(), id)?;
        let is_in_layer = row.last().is_none_or(|&last| (last as usize) < words.len());
        (is_in_layer && row.is_sorted_by(|a, b| a < b)).then(|| WordId::from_numbers(row))
    }

    /// Loads a layer or links it. Its links are added to `new_links` before they are stored, so that
    /// layers built together stop at the limit too. A key is also a length of its layer.
    #[cold]
    fn build_layer(&self, key: usize, new_links: &AtomicU64) -> Result<Layer, Error> {
        if let Some(error) = self.0.failures.get(key) {
            return Err(error.clone());
        }
        let remember = |error: &Error| _ = self.0.failures.get_or_build(key, || error.clone());
        let (words, limit) = (self.words(key).clone(), self.max_links().min(MAX_LINKS));
        if let Some(store) = self.store().filter(|_| words.len() > 0) {
            let layer = Layer::load(words, store).inspect_err(remember)?;
            check_limit(layer.links(), limit).inspect_err(remember)?;
            return Ok(layer);
        }
        let links = Links::find(words.spans(), self.moves())?;
        let count = links.count();
        check_limit(count, limit).inspect_err(remember)?;
        check_limit(
            new_links.fetch_add(count, Relaxed) + count,
            self.max_links(),
        )?;
        Layer::new(words, links)
    }
}

fn check_limit(links: u64, limit: u64) -> Result<(), Error> {
    (links <= limit)
        .then_some(())
        .ok_or(Error::TooManyLinks { limit })
}

impl fmt::Debug for WordGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("WordGraph").field(&self.0.settings).finish()
    }
}
