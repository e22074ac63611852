//! A lazy iterator whose items are found on another thread.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use pythonize::pythonize;
use serde::Serialize;
use word_ladder::{CancelToken, Deadline, Ladder};
use word_ladder_requests::{Puzzle, RequestError};

use crate::threads::{receive, with_live_pool};
use crate::{convert, error};

/// Enough that the two threads seldom wait for each other.
const ITEMS_AHEAD: usize = 64;

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Item {
    Ladder(Ladder),
    Puzzle(Puzzle),
}

/// Ladders or puzzles. Ctrl-C or a timeout ends a wait for the next, and loses none.
#[pyclass(frozen, module = "word_ladder._native")]
pub(crate) struct Stream {
    items: Mutex<Receiver<Result<Item, RequestError>>>,
    longest_wait: Option<Duration>,
    _stops_the_search_when_dropped: CancelToken,
}

impl Stream {
    /// `start` gives an iterator that obeys the deadline.
    pub(crate) fn spawn<I>(
        timeout: Option<f64>,
        start: impl FnOnce(Deadline) -> I,
    ) -> PyResult<Self>
    where
        I: Iterator<Item = Result<Item, RequestError>> + Send + 'static,
    {
        let token = CancelToken::new();
        let mut items = start(Deadline::NONE.or_cancelled_by(&token));
        let (sender, receiver) = mpsc::sync_channel(ITEMS_AHEAD);
        thread::Builder::new().spawn(move || {
            std::iter::from_fn(|| with_live_pool(|| items.next()))
                .try_for_each(|item| sender.send(item).ok())
        })?;
        Ok(Self {
            items: Mutex::new(receiver),
            longest_wait: convert::time_limit(timeout)?,
            _stops_the_search_when_dropped: token,
        })
    }
}

#[pymethods]
impl Stream {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let item = py.detach(|| {
            let items = self.items.lock().unwrap_or_else(PoisonError::into_inner);
            receive(&items, self.longest_wait)
        })?;
        let item = item.transpose().map_err(error::of_request)?;
        Ok(item.map(|item| pythonize(py, &item)).transpose()?)
    }
}
