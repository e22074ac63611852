//! The solver: finds the components a query touches, and reads their labels.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::fmt;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use word_ladder_core::{Deadline, Error, Ladder, Plan, Query, Search, Solver, WordGraph, WordId};

use crate::index::{Index, Reader};
use crate::store::{Key, Request, Store};

/// Small components labelled side by side between two reports of progress.
const SMALL_COMPONENTS_PER_REPORT: usize = 1024;

type Progress = Arc<dyn Fn(u64, u64) + Send + Sync>;

/// Answers from hub labels, which it builds for each component when first needed.
///
/// Forks share the labels and the memory budget. No query expands a word, so
/// [`Solver::expanded`] is always 0.
pub struct HubLabels {
    shared: Arc<Shared>,
    /// The indexes this fork has used, so that a query takes no lock.
    known: FxHashMap<Key, Arc<Index>>,
    reader: Reader,
    roots: Vec<WordId>,
    path: Vec<WordId>,
}

struct Shared {
    graph: WordGraph,
    store: Store,
    progress: Option<Progress>,
}

/// Options for [`HubLabels`].
#[must_use]
pub struct HubLabelsBuilder {
    graph: WordGraph,
    budget: u64,
    progress: Option<Progress>,
}

impl HubLabelsBuilder {
    /// Limits the labels of all components together to `bytes`.
    ///
    /// A query whose component would pass the limit fails with [`Error::IndexTooLarge`]. While it
    /// runs, a build also needs working memory in proportion to its component.
    pub fn budget(mut self, bytes: u64) -> Self {
        self.budget = bytes;
        self
    }

    /// Calls `progress(done, total)` while labels are built, possibly from another thread.
    ///
    /// `total` is the number of words that this query or this call of [`Solver::prepare`] has to
    /// label, and `done` rises to it about evenly in time.
    pub fn on_progress(mut self, progress: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.progress = Some(Arc::new(progress));
        self
    }

    /// Makes the solver. No labels are built yet.
    pub fn build(self) -> HubLabels {
        let Self {
            graph,
            budget,
            progress,
        } = self;
        HubLabels::sharing(Arc::new(Shared {
            graph,
            store: Store::new(budget),
            progress,
        }))
    }
}

impl HubLabels {
    /// The memory that labels may take unless told otherwise: 1 GiB.
    pub const DEFAULT_BUDGET: u64 = 1 << 30;

    /// A solver with the default budget.
    pub fn new(graph: &WordGraph) -> Self {
        Self::builder(graph).build()
    }

    /// Starts a solver with a budget of its own or a progress callback.
    pub fn builder(graph: &WordGraph) -> HubLabelsBuilder {
        HubLabelsBuilder {
            graph: graph.clone(),
            budget: Self::DEFAULT_BUDGET,
            progress: None,
        }
    }

    /// The memory held by the labels that this solver and its forks have built.
    pub fn label_bytes(&self) -> u64 {
        self.shared.store.spent()
    }

    fn sharing(shared: Arc<Shared>) -> Self {
        let (known, reader, roots, path) = Default::default();
        Self {
            shared,
            known,
            reader,
            roots,
            path,
        }
    }
}

impl Solver for HubLabels {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        let Self {
            shared,
            known,
            reader,
            roots,
            path,
        } = self;
        let search = match shared.graph.plan(query)? {
            Plan::Settled(answer) => return Ok(answer),
            Plan::Search(search) => search,
        };
        let (sources, targets) = (search.sources(), search.targets());
        let mut fewest = None;
        for request in requests(&search, query.deadline(), roots) {
            let index = shared.index(known, request)?;
            // Trace a second component's path only if it is shorter than the first's.
            if fewest.is_none() || reader.read(index, sources, targets, None) < fewest {
                fewest = reader.read(index, sources, targets, Some(path));
            }
        }
        Ok(fewest.map(|_| search.ladder(path)))
    }

    fn length(&mut self, query: &Query) -> Result<usize, Error> {
        let Self {
            shared,
            known,
            reader,
            roots,
            ..
        } = self;
        let search = match shared.graph.plan(query)? {
            Plan::Settled(answer) => return Ok(answer.map_or(0, |ladder| ladder.length())),
            Plan::Search(search) => search,
        };
        let mut fewest = None;
        for request in requests(&search, query.deadline(), roots) {
            let index = shared.index(known, request)?;
            let steps = reader.read(index, search.sources(), search.targets(), None);
            fewest = fewest.into_iter().chain(steps).min();
        }
        Ok(fewest.map_or(0, |steps| search.length(steps as usize + 1)))
    }

    /// Labels every component these queries need, each by the deadline of the first that needs it.
    fn prepare(&mut self, queries: &[Query]) -> Result<(), Error> {
        let shared = &*self.shared;
        shared.graph.prepare(queries)?;
        let mut needed = FxHashMap::default();
        for query in queries {
            // A query that is wrong in itself fails when it is asked.
            if let Ok(Plan::Search(search)) = shared.graph.plan(query) {
                for request in requests(&search, query.deadline(), &mut self.roots) {
                    needed.entry(request.key()).or_insert(request);
                }
            }
        }
        let mut needed: Vec<_> = needed.into_values().collect();
        needed.sort_unstable_by_key(|request| (Reverse(request.words()), request.key()));
        let mut missing = Vec::new();
        for request in needed {
            match shared.store.verdict(request.key()) {
                Some(verdict) => drop(verdict?),
                None => missing.push(request),
            }
        }
        shared.label_all(&missing)
    }

    fn expanded(&self) -> u64 {
        0
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(Self::sharing(Arc::clone(&self.shared)))
    }
}

impl Shared {
    fn index<'k>(
        &self,
        known: &'k mut FxHashMap<Key, Arc<Index>>,
        request: Request,
    ) -> Result<&'k Index, Error> {
        Ok(match known.entry(request.key()) {
            Entry::Occupied(slot) => slot.into_mut(),
            Entry::Vacant(slot) => slot.insert(self.label(request, 0, request.words())?),
        })
    }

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
            group
                .par_iter()
                .try_for_each(|&request| self.store.index(request, &|_| ()).map(drop))?;
            done += words(group);
            self.report(done, total);
        }
        Ok(())
    }

    /// Labels one component, as the part of `total` words that follows the first `done`.
    fn label(&self, request: Request, done: usize, total: usize) -> Result<Arc<Index>, Error> {
        let words = request.words() as f64;
        self.store.index(request, &|share| {
            self.report(done + (share * words) as usize, total)
        })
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
    deadline: Deadline,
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

impl fmt::Debug for HubLabels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HubLabels")
            .field("label_bytes", &self.label_bytes())
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for HubLabelsBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HubLabelsBuilder")
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
