//! Finds the components that a query touches, and reads their indexes.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::fmt;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use word_ladder_core::{
    Deadline, Error, Layer, Observer, Plan, Query, Search, Strategy, WordGraph, WordId,
};

use super::ComponentIndex;
use super::cache::{Cache, Key, Request};

/// Small components indexed side by side between two reports of progress.
const SMALL_COMPONENTS_PER_REPORT: usize = 1024;

pub(crate) type Progress = Box<dyn Fn(u64, u64) + Send + Sync>;

/// The strategy of answering from an `I` for each component. Clones share the indexes.
pub struct Indexed<I: ComponentIndex> {
    shared: Arc<Shared<I>>,
    /// The indexes this clone has used, so that a query takes no lock.
    known: FxHashMap<Key, Arc<I>>,
    reader: I::Reader,
    roots: Vec<WordId>,
}

struct Shared<I> {
    cache: Cache<I>,
    progress: Option<Progress>,
}

impl<I: ComponentIndex> Indexed<I> {
    pub(crate) fn new(cache: Cache<I>, progress: Option<Progress>) -> Self {
        Self::sharing(Arc::new(Shared { cache, progress }))
    }

    fn sharing(shared: Arc<Shared<I>>) -> Self {
        Self {
            shared,
            known: FxHashMap::default(),
            reader: I::Reader::default(),
            roots: Vec::new(),
        }
    }

    /// The memory held by the indexes that this strategy and its clones have built or opened.
    pub fn bytes(&self) -> u64 {
        self.shared.cache.bytes()
    }

    /// The index of the component of `word`, for saving. It is not kept.
    pub fn build_one(&self, layer: &Layer, word: WordId) -> Result<I, Error> {
        let request = Request {
            layer,
            root: layer.component(word),
            deadline: &Deadline::NONE,
        };
        let progress = self.shared.progress_of(request, 0, request.words());
        self.shared.cache.open_or_build(request, &progress)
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
            let deadline = observer.deadline();
            let request = Request {
                layer,
                root,
                deadline,
            };
            let index = match self.known.entry(request.key()) {
                Entry::Occupied(slot) => slot.into_mut(),
                Entry::Vacant(slot) => {
                    slot.insert(self.shared.index(request, 0, request.words())?)
                }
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
                let (layer, deadline) = (search.layer(), query.deadline());
                find_roots(&search, &mut self.roots);
                for &root in &self.roots {
                    let request = Request {
                        layer,
                        root,
                        deadline,
                    };
                    needed.entry(request.key()).or_insert(request);
                }
            }
        }
        let mut needed: Vec<_> = needed.into_values().collect();
        needed.sort_unstable_by_key(|request| (Reverse(request.words()), request.key()));
        let mut missing = Vec::new();
        for request in needed {
            match self.shared.cache.verdict(request.key()) {
                Some(verdict) => drop(verdict?),
                None => missing.push(request),
            }
        }
        self.shared.index_all(&missing)
    }
}

impl<I: ComponentIndex> Shared<I> {
    /// Indexes components given largest first: the large in turn, the small side by side.
    fn index_all(&self, requests: &[Request]) -> Result<(), Error> {
        let words = |requests: &[Request]| requests.iter().map(Request::words).sum::<usize>();
        let (large, small) = requests.split_at(requests.partition_point(Request::is_large));
        let (mut done, total) = (0, words(requests));
        for &request in large {
            self.index(request, done, total)?;
            done += request.words();
        }
        for group in small.chunks(SMALL_COMPONENTS_PER_REPORT) {
            let failure = |&request| self.cache.index(request, &|_| ()).err();
            if let Some(error) = group.par_iter().find_map_first(failure) {
                return Err(error);
            }
            done += words(group);
            self.report(done, total);
        }
        Ok(())
    }

    fn index(&self, request: Request, done: usize, total: usize) -> Result<Arc<I>, Error> {
        (self.cache).index(request, &self.progress_of(request, done, total))
    }

    /// Reports one component's progress, as the part of `total` words that follows the first `done`.
    fn progress_of(&self, request: Request, done: usize, total: usize) -> impl Fn(f64) + Sync {
        let words = request.words() as f64;
        move |share| self.report(done + (share * words) as usize, total)
    }

    fn report(&self, done: usize, total: usize) {
        if let Some(progress) = &self.progress {
            progress(done as u64, total as u64);
        }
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
        Self::sharing(Arc::clone(&self.shared))
    }
}

impl<I: ComponentIndex> fmt::Debug for Indexed<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Indexed")
            .field("budget", &self.shared.cache.budget)
            .field("bytes", &self.bytes())
            .finish_non_exhaustive()
    }
}
