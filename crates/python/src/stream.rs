//! Lazy iterators. Nothing runs between their items, so they survive a `fork`.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use pyo3::prelude::*;
use pythonize::pythonize;
use serde::Serialize;
use word_ladder::{Deadline, Ladder};
use word_ladder_requests::{
    Engine, LadderStream, Naming, Puzzle, PuzzleOptions, PuzzleSequence, RequestError,
};

use crate::threads::{Timeout, on_other_thread, on_this_thread, search};

/// Long, since interrupting a search for puzzles is costly, but too short to notice at Ctrl-C.
const FIRST_TRY: Duration = Duration::from_millis(100);

#[derive(Serialize)]
#[serde(untagged)]
enum Item {
    Ladder(Ladder),
    Puzzle(Puzzle),
    /// Why the puzzles end here.
    Note(String),
}

type Draw = dyn FnMut() -> PyResult<Option<Item>> + Send;

/// Ladders or puzzles. Ctrl-C or a timeout ends a wait for the next, and loses none.
#[pyclass(frozen, module = "word_ladder._native")]
pub(crate) struct Stream(Mutex<Box<Draw>>);

impl Stream {
    pub(crate) fn of_ladders(mut ladders: LadderStream, timeout: Timeout) -> Self {
        // Kept here, since Ctrl-C may come just as it is found.
        let mut found = None;
        let draw = move || {
            if found.is_none() {
                search(timeout, |by| ladders.draw(by).map(|ladder| found = ladder))?;
            }
            Ok(found.take().map(Item::Ladder))
        };
        Self(Mutex::new(Box::new(draw)))
    }

    pub(crate) fn of_puzzles(
        engine: Engine,
        options: PuzzleOptions,
        timeout: Timeout,
    ) -> PyResult<Self> {
        let mut puzzles = Puzzles {
            rest: Some(search(timeout, |by| engine.puzzles(&options, by))?),
            engine,
            options,
            given: 0,
            is_slow: false,
        };
        let mut has_ended = false;
        let draw = move || match puzzles.next(timeout)? {
            Some(puzzle) => Ok(Some(Item::Puzzle(puzzle))),
            None if std::mem::replace(&mut has_ended, true) => Ok(None),
            None => Ok(puzzles.shortfall().map(Item::Note)),
        };
        Ok(Self(Mutex::new(Box::new(draw))))
    }
}

#[pymethods]
impl Stream {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let item = py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner)())?;
        Ok(item.map(|item| pythonize(py, &item)).transpose()?)
    }
}

/// A sequence of puzzles cannot go on once interrupted. But it is the same every time, so it is
/// then made again, and drawn up to where it was.
struct Puzzles {
    engine: Engine,
    options: PuzzleOptions,
    rest: Option<PuzzleSequence>,
    given: usize,
    /// Whether a first try was ever too short, after which none is made.
    is_slow: bool,
}

impl Puzzles {
    fn next(&mut self, timeout: Timeout) -> PyResult<Option<Puzzle>> {
        let mut rest = self.rest.take();
        // The first puzzle is the likeliest to be slow.
        if let Some(puzzles) = rest.as_mut().filter(|_| self.given > 0 && !self.is_slow) {
            match on_this_thread(timeout.start().or_after(FIRST_TRY), |by| {
                self.draw(puzzles, by)
            }) {
                Some(puzzle) => return Ok(self.give(puzzle?, rest)),
                None => (self.is_slow, rest) = (true, None),
            }
        }
        let mut rest = match rest {
            Some(rest) => rest,
            None => on_other_thread(Deadline::NONE, |by| self.start_again(by))?,
        };
        let puzzle = on_other_thread(timeout.start(), |by| self.draw(&mut rest, by))?;
        Ok(self.give(puzzle, Some(rest)))
    }

    fn give(&mut self, puzzle: Option<Puzzle>, rest: Option<PuzzleSequence>) -> Option<Puzzle> {
        self.given += usize::from(puzzle.is_some());
        self.rest = rest;
        puzzle
    }

    fn start_again(&self, deadline: Deadline) -> Result<PuzzleSequence, RequestError> {
        let mut puzzles = self.engine.puzzles(&self.options, deadline)?;
        (puzzles.by_ref().take(self.given)).try_for_each(|puzzle| puzzle.map(drop))?;
        Ok(puzzles)
    }

    fn draw(
        &self,
        rest: &mut PuzzleSequence,
        by: Deadline,
    ) -> Result<Option<Puzzle>, RequestError> {
        rest.set_deadline(by);
        self.engine.next_puzzle(rest)
    }

    fn shortfall(&self) -> Option<String> {
        let note = self.engine.shortfall(self.rest.as_ref()?)?;
        Some(Naming::Python.reword(note))
    }
}
