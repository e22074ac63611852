//! The graph as a peer sees it, with its words counted and its deadline kept.

use std::cell::{Cell, RefCell};

use word_ladder::{Error, Observer, Search, Side, WordId};

/// A library's search cannot be interrupted. So at the deadline every word loses its neighbours,
/// and the search soon ends by itself.
pub(super) struct Watched<'a, O> {
    pub search: &'a Search<'a>,
    observer: RefCell<&'a mut O>,
    stopped: Cell<bool>,
}

impl<'a, O: Observer> Watched<'a, O> {
    pub(super) fn new(search: &'a Search<'a>, observer: &'a mut O) -> Self {
        Self {
            search,
            observer: RefCell::new(observer),
            stopped: Cell::new(false),
        }
    }

    #[inline]
    pub(super) fn neighbours(&self, word: WordId) -> &'a [WordId] {
        let expand = || self.observer.borrow_mut().expand(Side::Start, 0, word);
        if self.stopped.get() || expand().is_err() {
            self.stopped.set(true);
            return &[];
        }
        self.search.layer().neighbours(word)
    }

    /// The bound of our own A*, on the steps from a word to the nearest target.
    pub(super) fn bound(&self) -> impl Fn(WordId) -> u32 + 'a {
        let bound = self.search.layer().lower_bound_to(self.search.end());
        let beyond_targets = u32::from(self.search.listed(Side::End).is_none());
        move |word| bound.steps_from(word).saturating_sub(beyond_targets)
    }

    /// What the search found, unless it was stopped.
    pub(super) fn finish<T>(&self, found: T) -> Result<T, Error> {
        if self.stopped.get() {
            return Err(Error::TimedOut);
        }
        Ok(found)
    }
}
