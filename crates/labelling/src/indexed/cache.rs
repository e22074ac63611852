//! The indexes that a solver and its forks share.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustc_hash::FxHashMap;
use word_ladder_core::{Deadline, Error, Layer, Meter, WordGraph, WordId};

use super::ComponentIndex;
use crate::{BuildOptions, Workers};

/// A smaller component is indexed in a few milliseconds, on the thread that asks. Two forks may
/// then both index it, which costs less than making one wait.
const LARGE_COMPONENT: usize = 1024;

/// How often a fork that waits for another's build looks at its own deadline.
const DEADLINE_POLL: Duration = Duration::from_millis(5);

/// Names a component within a graph: its layer and its lowest word.
pub(crate) type Key = (usize, WordId);

/// A component to be indexed.
#[derive(Clone, Copy)]
pub(crate) struct Request<'g> {
    pub(crate) layer: &'g Layer,
    pub(crate) root: WordId,
    pub(crate) deadline: &'g Deadline,
}

impl Request<'_> {
    pub(crate) fn key(&self) -> Key {
        (self.layer.key(), self.root)
    }

    pub(crate) fn words(&self) -> usize {
        self.layer.component_size(self.root)
    }

    pub(crate) fn is_large(&self) -> bool {
        self.words() >= LARGE_COMPONENT
    }
}

/// Each component's index, or the reason it can have none.
pub(crate) struct Cache<I> {
    graph: WordGraph,
    pub(crate) budget: u64,
    state: Mutex<State<I>>,
    turn_ended: Condvar,
}

struct State<I> {
    verdicts: FxHashMap<Key, Result<Arc<I>, Error>>,
    bytes: u64,
    /// Large builds take turns, since each uses every thread.
    turn_taken: bool,
}

/// The right to run a large build. Dropping it wakes the waiting forks, also after a panic.
struct Turn<'a, I: ComponentIndex>(&'a Cache<I>);

impl<I: ComponentIndex> Drop for Turn<'_, I> {
    fn drop(&mut self) {
        self.0.state().turn_taken = false;
        self.0.turn_ended.notify_all();
    }
}

impl<I: ComponentIndex> Cache<I> {
    pub(crate) fn new(graph: &WordGraph, budget: u64) -> Self {
        Self {
            graph: graph.clone(),
            budget,
            state: Mutex::new(State {
                verdicts: FxHashMap::default(),
                bytes: 0,
                turn_taken: false,
            }),
            turn_ended: Condvar::new(),
        }
    }

    /// The memory held by all the indexes so far.
    pub(crate) fn bytes(&self) -> u64 {
        self.state().bytes
    }

    /// The index of a component, opened or built now if nobody has done so.
    pub(crate) fn index(
        &self,
        request: Request,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Arc<I>, Error> {
        let takes_turn = request.is_large() && !self.is_saved(request);
        let mut state = self.state();
        loop {
            if let Some(verdict) = state.verdicts.get(&request.key()) {
                return verdict.clone();
            }
            if !(takes_turn && state.turn_taken) {
                break;
            }
            request.deadline.check()?;
            let woken = self.turn_ended.wait_timeout(state, DEADLINE_POLL);
            state = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
        state.turn_taken |= takes_turn;
        drop(state);

        let _turn = takes_turn.then(|| Turn(self));
        match self.open_or_build(request, progress) {
            // The next query may have more time; it will never have more memory.
            Err(error @ (Error::TimedOut | Error::Cancelled)) => Err(error),
            outcome => self.record(request.key(), outcome),
        }
    }

    /// What an earlier request for this component came to.
    pub(crate) fn verdict(&self, key: Key) -> Option<Result<Arc<I>, Error>> {
        self.state().verdicts.get(&key).cloned()
    }

    fn is_saved(&self, request: Request) -> bool {
        let (layer, root) = request.key();
        (self.graph.store()).is_some_and(|store| store.has_index(I::KIND, layer, root))
    }

    /// A component's index, which is not kept.
    pub(crate) fn open_or_build(
        &self,
        request: Request,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<I, Error> {
        let Request {
            layer,
            root,
            deadline,
        } = request;
        if let Some(store) = self.graph.store()
            && let Some(columns) = store.index(I::KIND, layer.key(), root)?
        {
            return I::from_columns(layer, root, &columns, &mut Meter::new(deadline));
        }
        let threads = if request.is_large() {
            rayon::current_num_threads()
        } else {
            1
        };
        Workers::run(threads, |workers| {
            let options = BuildOptions {
                workers,
                budget: self.budget,
                deadline,
                progress,
            };
            I::build(layer, root, options)
        })
    }

    fn record(&self, key: Key, outcome: Result<I, Error>) -> Result<Arc<I>, Error> {
        let State {
            verdicts, bytes, ..
        } = &mut *self.state();
        let verdict = verdicts.entry(key).or_insert_with(|| {
            *bytes += outcome.as_ref().map_or(0, I::bytes);
            outcome.map(Arc::new)
        });
        verdict.clone()
    }

    fn state(&self) -> MutexGuard<'_, State<I>> {
        // No update spans code that can panic, so the state is sound even then.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
