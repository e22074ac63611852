//! The indexes that a solver and its forks share, and building them.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;
use std::{fmt, thread};

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use word_ladder_core::{Deadline, Error, Layer, Meter, WordGraph, WordId};

use super::ComponentIndex;
use crate::{BuildOptions, Workers};

/// A smaller component is indexed in a few milliseconds, on the thread that asks. Two forks may
/// then both index it, which costs less than making one wait.
const LARGE_COMPONENT: usize = 1024;

/// Small components indexed side by side between two reports of progress.
const SMALL_COMPONENTS_PER_REPORT: usize = 1024;

/// How long a fork that waits for another's build sleeps between looks at its own deadline.
const WAIT: Duration = Duration::from_millis(1);

/// Names a component within a graph: its layer and its lowest word.
pub(super) type Key = (usize, WordId);

/// A component's index, or the reason it can have none.
type Verdict<I> = Result<Arc<I>, Error>;

/// A component to be indexed.
#[derive(Clone, Copy)]
pub(super) struct Request<'g> {
    layer: &'g Layer,
    root: WordId,
    deadline: &'g Deadline,
}

impl<'g> Request<'g> {
    pub(super) fn new(layer: &'g Layer, root: WordId, deadline: &'g Deadline) -> Self {
        Self {
            layer,
            root,
            deadline,
        }
    }

    pub(super) fn key(&self) -> Key {
        (self.layer.key(), self.root)
    }

    fn words(&self) -> usize {
        self.layer.component_size(self.root)
    }

    fn is_large(&self) -> bool {
        self.words() >= LARGE_COMPONENT
    }
}

pub(super) struct Cache<I> {
    pub(super) graph: WordGraph,
    pub(super) budget: u64,
    pub(super) progress: Box<dyn Fn(u64, u64) + Send + Sync>,
    verdicts: Mutex<FxHashMap<Key, Verdict<I>>>,
    /// Large builds take turns, since each uses every thread.
    turn: Mutex<()>,
}

impl<I: ComponentIndex> Cache<I> {
    pub(super) fn new(graph: &WordGraph, budget: u64) -> Self {
        Self {
            graph: graph.clone(),
            budget,
            progress: Box::new(|_, _| ()),
            verdicts: Mutex::default(),
            turn: Mutex::default(),
        }
    }

    /// The memory held by all the indexes so far.
    pub(super) fn bytes(&self) -> u64 {
        self.verdicts()
            .values()
            .flatten()
            .map(|index| index.bytes())
            .sum()
    }

    /// Indexes the components that have no verdict yet: the large in turn, the small side by side.
    pub(super) fn index_all(&self, mut requests: Vec<Request>) -> Result<(), Error> {
        requests.sort_unstable_by_key(|request| (Reverse(request.words()), request.key()));
        let mut missing = Vec::new();
        for request in requests {
            match self.verdicts().get(&request.key()) {
                Some(verdict) => drop(verdict.clone()?),
                None => missing.push(request),
            }
        }
        let words = |requests: &[Request]| requests.iter().map(Request::words).sum::<usize>();
        let (large, small) = missing.split_at(missing.partition_point(Request::is_large));
        let (mut done, total) = (0, words(&missing));
        for &request in large {
            self.index(request, &self.progress_of(request, done, total))?;
            done += request.words();
        }
        for group in small.chunks(SMALL_COMPONENTS_PER_REPORT) {
            let failure = |&request| self.index(request, &|_| ()).err();
            if let Some(error) = group.par_iter().find_map_first(failure) {
                return Err(error);
            }
            done += words(group);
            (self.progress)(done as u64, total as u64);
        }
        Ok(())
    }

    /// The index of a component, opened or built now if nobody has done so.
    pub(super) fn index_one(&self, request: Request) -> Verdict<I> {
        self.index(request, &self.progress_of(request, 0, request.words()))
    }

    /// A component's index, which is not kept.
    pub(super) fn build_one(&self, request: Request) -> Result<I, Error> {
        self.open_or_build(request, &self.progress_of(request, 0, request.words()))
    }

    fn index(&self, request: Request, progress: &(dyn Fn(f64) + Sync)) -> Verdict<I> {
        let key @ (layer, root) = request.key();
        let is_saved = (self.graph.store()).is_some_and(|it| it.has_index(I::KIND, layer, root));
        let _turn = loop {
            // The turn is tried first, so that the verdict of a build that has just ended is seen.
            let turn = (request.is_large() && !is_saved).then(|| self.turn.try_lock());
            if let Some(verdict) = self.verdicts().get(&key) {
                return verdict.clone();
            }
            if !matches!(turn, Some(Err(TryLockError::WouldBlock))) {
                break turn;
            }
            request.deadline.check()?;
            thread::sleep(WAIT);
        };
        match self.open_or_build(request, progress).map(Arc::new) {
            // The next query may have more time; it will never have more memory.
            Err(error @ (Error::TimedOut | Error::Cancelled)) => Err(error),
            verdict => self.verdicts().entry(key).or_insert(verdict).clone(),
        }
    }

    fn open_or_build(&self, request: Request, progress: &(dyn Fn(f64) + Sync)) -> Result<I, Error> {
        let (layer, root, deadline) = (request.layer, request.root, request.deadline);
        if let Some(store) = self.graph.store()
            && let Some(columns) = store.index(I::KIND, layer.key(), root)?
        {
            return I::from_columns(layer, root, &columns, &mut Meter::new(deadline));
        }
        let threads = request.is_large().then(rayon::current_num_threads);
        Workers::run(threads.unwrap_or(1), |workers| {
            let options = BuildOptions {
                workers,
                budget: self.budget,
                deadline,
                progress,
            };
            I::build(layer, root, options)
        })
    }

    /// Reports one component's progress, as the part of `total` words that follows the first `done`.
    fn progress_of(&self, request: Request, done: usize, total: usize) -> impl Fn(f64) + Sync {
        let words = request.words() as f64;
        move |share| (self.progress)(done as u64 + (share * words) as u64, total as u64)
    }

    fn verdicts(&self) -> MutexGuard<'_, FxHashMap<Key, Verdict<I>>> {
        // No update spans code that can panic, so the map is sound even then.
        self.verdicts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<I> fmt::Debug for Cache<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache")
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
