//! Finds the components that a query touches, and reads their indexes.

use std::collections::hash_map::Entry;
use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use word_ladder_core::{
    Deadline, Error, Layer, Observer, Plan, Query, Search, Strategy, WordGraph, WordId,
};

use super::ComponentIndex;
use super::cache::{Cache, Key, Request};

/// The strategy of answering from an `I` for each component. Clones share the indexes.
pub struct Indexed<I: ComponentIndex> {
    cache: Arc<Cache<I>>,
    /// The indexes this clone has used, so that a query takes no lock.
    known: FxHashMap<Key, Arc<I>>,
    reader: I::Reader,
    roots: Vec<WordId>,
}

impl<I: ComponentIndex> Indexed<I> {
    pub(super) fn sharing(cache: Arc<Cache<I>>) -> Self {
        Self {
            cache,
            known: FxHashMap::default(),
            reader: I::Reader::default(),
            roots: Vec::new(),
        }
    }

    /// The memory held by the indexes that this strategy and its clones have built or opened.
    pub fn bytes(&self) -> u64 {
        self.cache.bytes()
    }

    /// The index of the component of `word`, for saving. It is not kept.
    pub fn build_one(&self, layer: &Layer, word: WordId) -> Result<I, Error> {
        let request = Request::new(layer, layer.component(word), &Deadline::NONE);
        self.cache.build_one(request)
    }

    /// The fewest steps from a source to a target, and into `path`, if given, the words on the way.
    fn read(
        &mut self,
        search: &Search,
        observer: &mut impl Observer,
        mut path: Option<&mut Vec<WordId>>,
    ) -> Result<Option<u32>, Error> {
        let (layer, mut fewest) = (search.layer(), None);
        find_roots(search, &mut self.roots);
        for &root in &self.roots {
            let request = Request::new(layer, root, observer.deadline());
            let index = match self.known.entry(request.key()) {
                Entry::Occupied(slot) => slot.into_mut(),
                Entry::Vacant(slot) => slot.insert(self.cache.index_one(request)?),
            };
            let mut read = |path| index.read(&mut self.reader, search, observer, path);
            // Walk a second component's path only if it is shorter than the first's.
            if fewest.is_none() || Some(read(None)?) < fewest {
                fewest = Some(read(path.as_deref_mut())?);
            }
        }
        Ok(fewest)
    }
}

impl<I: ComponentIndex> Strategy for Indexed<I> {
    fn shortest_path(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let mut path = Vec::new();
        let steps = self.read(search, observer, Some(&mut path))?;
        Ok(steps.map(|_| path))
    }

    fn path_words(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<usize>, Error> {
        let steps = self.read(search, observer, None)?;
        Ok(steps.map(|steps| steps as usize + 1))
    }

    /// Indexes every component these queries need, each by the deadline of the first that needs it.
    fn build_index(&mut self, graph: &WordGraph, queries: &[Query]) -> Result<(), Error> {
        let mut needed = FxHashMap::default();
        for query in queries {
            // A query that is wrong in itself fails when it is asked.
            if let Ok(Plan::Search(search)) = graph.plan(query) {
                find_roots(&search, &mut self.roots);
                for &root in &self.roots {
                    let request = Request::new(search.layer(), root, query.deadline());
                    needed.entry(request.key()).or_insert(request);
                }
            }
        }
        self.cache.index_all(needed.into_values().collect())
    }
}

/// Names the components that `search` touches: one, unless an end is unlisted.
fn find_roots(search: &Search, roots: &mut Vec<WordId>) {
    let component = |&source| search.layer().component(source);
    roots.clear();
    roots.extend(search.sources().iter().map(component));
    roots.sort_unstable();
    roots.dedup();
}

impl<I: ComponentIndex> Clone for Indexed<I> {
    fn clone(&self) -> Self {
        Self::sharing(Arc::clone(&self.cache))
    }
}

impl<I: ComponentIndex> fmt::Debug for Indexed<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Indexed").field(&self.cache).finish()
    }
}
