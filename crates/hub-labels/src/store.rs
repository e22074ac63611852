//! The labels that a solver and its forks share.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustc_hash::FxHashMap;
use word_ladder_core::{Deadline, Error, Layer, WordId};

use crate::build::{Budget, Terms, build};
use crate::index::Index;

/// A smaller component is labelled in a few milliseconds, on the thread that asks. Two forks may
/// then both label it, which costs less than making one wait.
const LARGE_COMPONENT: usize = 1024;

/// How often a fork that waits for another's build looks at its own deadline.
const DEADLINE_POLL: Duration = Duration::from_millis(5);

/// Names a component within a graph: its layer and its lowest word.
pub(crate) type Key = (usize, WordId);

/// A component to be labelled.
#[derive(Clone, Copy)]
pub(crate) struct Request<'g> {
    pub(crate) layer: &'g Layer,
    pub(crate) root: WordId,
    pub(crate) deadline: Deadline,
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
pub(crate) struct Store {
    limit: u64,
    state: Mutex<State>,
    turn_ended: Condvar,
}

#[derive(Default)]
struct State {
    verdicts: FxHashMap<Key, Result<Arc<Index>, Error>>,
    spent: u64,
    /// Large builds take turns: each uses every thread and may use all the budget that is left.
    turn_taken: bool,
}

/// The right to run a large build. Dropping it wakes the waiting forks, also after a panic.
struct Turn<'a>(&'a Store);

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.state().turn_taken = false;
        self.0.turn_ended.notify_all();
    }
}

impl Store {
    pub(crate) fn new(limit: u64) -> Self {
        Self {
            limit,
            state: Mutex::default(),
            turn_ended: Condvar::new(),
        }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.state().spent
    }

    /// The index of a component, built now if nobody has built it.
    pub(crate) fn index(
        &self,
        request: Request,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Arc<Index>, Error> {
        let Request {
            layer,
            root,
            deadline,
        } = request;
        let is_large = request.is_large();
        let mut state = self.state();
        loop {
            if let Some(verdict) = state.verdicts.get(&request.key()) {
                return verdict.clone();
            }
            if !(is_large && state.turn_taken) {
                break;
            }
            deadline.check()?;
            let woken = self.turn_ended.wait_timeout(state, DEADLINE_POLL);
            state = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
        state.turn_taken |= is_large;
        let budget = self.budget(&state);
        drop(state);

        let _turn = is_large.then(|| Turn(self));
        let threads = if is_large {
            rayon::current_num_threads()
        } else {
            1
        };
        match build(
            layer,
            root,
            Terms {
                threads,
                budget,
                deadline,
                progress,
            },
        ) {
            // The next query may have more time; it will never have more memory.
            Err(Error::TimedOut) => Err(Error::TimedOut),
            outcome => self.record(request.key(), outcome),
        }
    }

    /// What an earlier build of this component came to.
    pub(crate) fn verdict(&self, key: Key) -> Option<Result<Arc<Index>, Error>> {
        self.state().verdicts.get(&key).cloned()
    }

    fn record(&self, key: Key, outcome: Result<Index, Error>) -> Result<Arc<Index>, Error> {
        let outcome = outcome.map(|index| (index.bytes(), Arc::new(index)));
        let mut state = self.state();
        if let Some(earlier) = state.verdicts.get(&key) {
            return earlier.clone();
        }
        // Small components may have been added since the build began.
        let verdict = outcome.and_then(|(bytes, index)| {
            self.budget(&state).admit(bytes)?;
            state.spent += bytes;
            Ok(index)
        });
        state.verdicts.insert(key, verdict.clone());
        verdict
    }

    fn budget(&self, state: &State) -> Budget {
        Budget {
            limit: self.limit,
            spent: state.spent,
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        // No update spans code that can panic, so the state is sound even then.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
