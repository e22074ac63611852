//! Finds the components that a query touches, and reads their labels.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::fmt;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use word_ladder_core::storage::Column;
use word_ladder_core::{
    Deadline, Error, Observer, Plan, Query, Search, Strategy, WordGraph, WordId,
};

use crate::cache::{Cache, Key, Request};
use crate::index::Index;
use crate::query::Reader;
use crate::saved;

/// Small components labelled side by side between two reports of progress.
const SMALL_COMPONENTS_PER_REPORT: usize = 1024;

pub(crate) type Progress = Box<dyn Fn(u64, u64) + Send + Sync>;

/// What [`HubLabels`](crate::HubLabels) does in place of a search. Clones share the labels.
pub struct LabelStrategy {
    shared: Arc<Shared>,
    /// The indexes this clone has used, so that a query takes no lock.
    known: FxHashMap<Key, Arc<Index>>,
    reader: Reader,
    roots: Vec<WordId>,
}

struct Shared {
    cache: Cache,
    progress: Option<Progress>,
}

impl LabelStrategy {
    pub(crate) fn new(cache: Cache, progress: Option<Progress>) -> Self {
        Self::sharing(Arc::new(Shared { cache, progress }))
    }

    fn sharing(shared: Arc<Shared>) -> Self {
        Self {
            shared,
            known: FxHashMap::default(),
            reader: Reader::default(),
            roots: Vec::new(),
        }
    }

    /// The memory held by the labels that this strategy and its clones have built or opened.
    pub fn label_bytes(&self) -> u64 {
        self.shared.cache.bytes()
    }

    /// One component's labels as a saved index holds them. They are not kept.
    pub(crate) fn columns(&self, request: Request) -> Result<Vec<Column>, Error> {
        let progress = self.shared.progress_of(request, 0, request.words());
        let index = self.shared.cache.open_or_build(request, &progress)?;
        Ok(saved::to_columns(&index))
    }

    /// The fewest steps from a source to a target, and into `path`, if given, the words on the way.
    fn read(
        &mut self,
        search: &Search,
        deadline: &Deadline,
        mut path: Option<&mut Vec<WordId>>,
    ) -> Result<Option<u32>, Error> {
        let (sources, targets) = (search.sources(), search.targets());
        let mut fewest = None;
        for request in requests(search, deadline, &mut self.roots) {
            let index = match self.known.entry(request.key()) {
                Entry::Occupied(slot) => slot.into_mut(),
                Entry::Vacant(slot) => {
                    slot.insert(self.shared.label(request, 0, request.words())?)
                }
            };
            let mut read = |path| self.reader.read(index, sources, targets, path);
            // Walk a second component's path only if it is shorter than the first's.
            if fewest.is_none() || Some(read(None)?) < fewest {
                fewest = Some(read(path.as_deref_mut())?);
            }
        }
        Ok(fewest)
    }
}

impl Strategy for LabelStrategy {
    fn shortest_path(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let mut path = Vec::new();
        let steps = self.read(search, observer.deadline(), Some(&mut path))?;
        Ok(steps.map(|_| path))
    }

    fn path_words(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<usize>, Error> {
        let steps = self.read(search, observer.deadline(), None)?;
        Ok(steps.map(|steps| steps as usize + 1))
    }

    /// Labels every component these queries need, each by the deadline of the first that needs it.
    fn build_index(&mut self, graph: &WordGraph, queries: &[Query]) -> Result<(), Error> {
        let mut needed = FxHashMap::default();
        for query in queries {
            // A query that is wrong in itself fails when it is asked.
            if let Ok(Plan::Search(search)) = graph.plan(query) {
                for request in requests(&search, query.deadline(), &mut self.roots) {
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
        self.shared.label_all(&missing)
    }
}

impl Shared {
    /// Labels components given largest first: the large in turn, the small side by side.
    fn label_all(&self, requests: &[Request]) -> Result<(), Error> {
        let words = |requests: &[Request]| requests.iter().map(Request::words).sum::<usize>();
        let (large, small) = requests.split_at(requests.partition_point(Request::is_large));
        let (mut done, total) = (0, words(requests));
        for &request in large {
            self.label(request, done, total)?;
            done += request.words();
        }
        for group in small.chunks(SMALL_COMPONENTS_PER_REPORT) {
            let label = |&request| self.cache.index(request, &|_| ()).err();
            if let Some(error) = group.par_iter().find_map_first(label) {
                return Err(error);
            }
            done += words(group);
            self.report(done, total);
        }
        Ok(())
    }

    fn label(&self, request: Request, done: usize, total: usize) -> Result<Arc<Index>, Error> {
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

/// The components that `search` touches: one, unless an end is unlisted.
fn requests<'g>(
    search: &Search<'g>,
    deadline: &'g Deadline,
    roots: &mut Vec<WordId>,
) -> impl Iterator<Item = Request<'g>> {
    let layer = search.layer();
    roots.clear();
    roots.extend(
        search
            .sources()
            .iter()
            .map(|&source| layer.component(source)),
    );
    roots.sort_unstable();
    roots.dedup();
    roots.iter().map(move |&root| Request {
        layer,
        root,
        deadline,
    })
}

impl Clone for LabelStrategy {
    fn clone(&self) -> Self {
        Self::sharing(Arc::clone(&self.shared))
    }
}

impl fmt::Debug for LabelStrategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LabelStrategy")
            .field("budget", &self.shared.cache.budget)
            .field("label_bytes", &self.label_bytes())
            .finish_non_exhaustive()
    }
}
