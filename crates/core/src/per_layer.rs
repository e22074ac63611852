//! Something built once for each layer, when it is first needed.

use std::convert::Infallible;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

use crate::MAX_LETTERS;

/// A slot for each layer of a graph, such as for a solver's index. Clones share the slots.
pub struct PerLayer<T>(Arc<[Slot<T>]>);

struct Slot<T> {
    value: OnceLock<Box<T>>,
    building: Mutex<()>,
    is_queued: AtomicBool,
}

impl<T> PerLayer<T> {
    #[inline]
    pub(crate) fn get(&self, key: usize) -> Option<&T> {
        self.0[key].value.get().map(|value| &**value)
    }

    /// The value for a layer's key, which `build` makes if there is none. It may use rayon.
    ///
    /// # Panics
    ///
    /// If the key is above [`MAX_LETTERS`], as no layer's is.
    #[inline]
    pub fn get_or_build(&self, key: usize, build: impl FnOnce() -> T) -> &T {
        let Ok(value) = self.get_or_try_build(key, || Ok::<_, Infallible>(build()));
        value
    }

    /// As [`get_or_build`](Self::get_or_build), but an error leaves the slot empty.
    #[inline]
    pub fn get_or_try_build<E>(
        &self,
        key: usize,
        build: impl FnOnce() -> Result<T, E>,
    ) -> Result<&T, E> {
        let slot = &self.0[key];
        match slot.value.get() {
            Some(value) => Ok(value),
            None => slot.fill(build),
        }
    }
}

impl<T: Send + Sync + 'static> PerLayer<T> {
    /// As [`get_or_build`](Self::get_or_build), with the work that `builder` gives. Unless the caller
    /// `can_wait`, that work is left to the rayon pool, and there is no value until it is done. A
    /// browser has no other thread, so there it is left to a caller who can.
    #[inline]
    pub fn get_in_time<B: FnOnce() -> T + Send + 'static>(
        &self,
        key: usize,
        can_wait: bool,
        builder: impl FnOnce() -> B,
    ) -> Option<&T> {
        if can_wait {
            return Some(self.get_or_build(key, || builder()()));
        }
        let value = self.get(key);
        let has_threads = !cfg!(target_family = "wasm");
        if value.is_none() && has_threads && !self.0[key].is_queued.swap(true, Relaxed) {
            let (slots, build) = (self.clone(), builder());
            rayon::spawn(move || {
                // With the turn taken, a caller outside the pool waits instead of building a copy.
                let turn = slots.0[key].building.try_lock();
                if turn.is_ok() {
                    slots.get_or_build(key, build);
                }
            });
        }
        value
    }
}

impl<T> Slot<T> {
    #[cold]
    fn fill<E>(&self, build: impl FnOnce() -> Result<T, E>) -> Result<&T, E> {
        // A pool thread must not wait for a build that may need that very thread, so it builds a
        // copy of its own, and the first to finish is kept. Other threads can take turns.
        let _turn = rayon::current_thread_index()
            .is_none()
            .then(|| self.building.lock());
        if let Some(value) = self.value.get() {
            return Ok(value);
        }
        let built = Box::new(build()?);
        Ok(self.value.get_or_init(|| built))
    }
}

impl<T> Default for PerLayer<T> {
    fn default() -> Self {
        let empty = |_| Slot {
            value: OnceLock::new(),
            building: Mutex::new(()),
            is_queued: AtomicBool::new(false),
        };
        Self((0..=MAX_LETTERS).map(empty).collect())
    }
}

impl<T> Clone for PerLayer<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> fmt::Debug for PerLayer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PerLayer").finish_non_exhaustive()
    }
}

#[test]
fn a_build_left_to_the_pool_is_not_repeated() {
    let slots = PerLayer::<&str>::default();
    let (started, has_started) = std::sync::mpsc::channel();
    let build = move || {
        started.send(()).unwrap();
        "by the pool"
    };
    assert_eq!(slots.get_in_time(1, false, || build), None);
    has_started.recv().unwrap();
    assert_eq!(*slots.get_or_build(1, || "again"), "by the pool");
}
