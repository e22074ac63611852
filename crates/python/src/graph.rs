//! The calls on a word graph. Each takes its options as a dict, and a time limit in seconds.

use std::mem;

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use word_ladder::{Dictionary, Split};
use word_ladder_index::{Loaded, load_source};
use word_ladder_lists::{ListArgs, ListSource};
use word_ladder_requests::Engine;

use crate::convert::{self, Noted, Source, noted};
use crate::error;
use crate::stream::{Item, Stream};
use crate::threads::{search, with_live_pool};

type Options<'a, 'py> = &'a Bound<'py, PyDict>;

/// A word list and its moves.
#[pyclass(frozen, module = "word_ladder._native")]
pub(crate) struct Graph {
    engine: Engine,
    loaded: Loaded,
}

#[pymethods]
impl Graph {
    /// Reads a list or opens a saved index; `None` is the built-in list.
    #[new]
    fn new(py: Python<'_>, source: Option<Source>, options: Options) -> PyResult<Self> {
        let source = source.map_or(ListSource::BuiltIn, Into::into);
        let options: ListArgs = convert::options(options)?;
        let loaded = py.detach(|| with_live_pool(|| load_source(&source, &options)));
        let loaded = loaded.map_err(error::of_loading)?;
        let engine = Engine::new(loaded.graph.clone());
        Ok(Self { engine, loaded })
    }

    /// What reading the list had to say.
    fn notes(&self) -> Vec<String> {
        self.loaded.notes.clone()
    }

    fn moves(&self) -> String {
        self.engine.graph().moves().to_string()
    }

    fn splits_at_spaces(&self) -> bool {
        self.dictionary().rules().get_split() == Split::Spaces
    }

    fn words(&self) -> Vec<String> {
        self.dictionary().words().collect()
    }

    fn __len__(&self) -> usize {
        self.dictionary().len()
    }

    fn __contains__(&self, word: &str) -> bool {
        let dictionary = self.dictionary();
        dictionary.contains(&dictionary.normalise(word))
    }

    /// The bytes of a saved index.
    fn to_bytes(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        py.detach(|| with_live_pool(|| self.loaded.writer().to_bytes()))
            .map_err(error::of_saving)
    }

    fn solve<'py>(
        &self,
        start: &str,
        end: &str,
        options: Options<'_, 'py>,
        timeout: Option<f64>,
    ) -> PyResult<Noted<'py>> {
        let (py, options) = (options.py(), convert::options(options)?);
        let solution = search(py, timeout, |by| {
            self.engine.solve(start, end, &options, by)
        })?;
        noted(py, &solution.ladder, &solution.notes)
    }

    fn all<'py>(
        &self,
        start: &str,
        end: &str,
        options: Options<'_, 'py>,
        timeout: Option<f64>,
    ) -> PyResult<(Noted<'py>, Stream)> {
        let (py, options) = (options.py(), convert::options(options)?);
        let mut listing = search(py, timeout, |by| self.engine.all(start, end, &options, by))?;
        let mut ladders = mem::take(&mut listing.ladders);
        let stream = Stream::spawn(timeout, |deadline| {
            ladders.set_deadline(deadline);
            ladders.map(|ladder| ladder.map(Item::Ladder))
        })?;
        Ok((noted(py, &listing, &listing.notes)?, stream))
    }

    fn hint<'py>(
        &self,
        word: &str,
        end: &str,
        options: Options<'_, 'py>,
        timeout: Option<f64>,
    ) -> PyResult<Noted<'py>> {
        let (py, options) = (options.py(), convert::options(options)?);
        let hint = search(py, timeout, |by| self.engine.hint(word, end, &options, by))?;
        noted(py, &hint, &hint.notes)
    }

    fn check<'py>(
        &self,
        words: Vec<String>,
        options: Options<'_, 'py>,
        timeout: Option<f64>,
    ) -> PyResult<Noted<'py>> {
        let (py, options) = (options.py(), convert::options(options)?);
        let verdict = search(py, timeout, |by| self.engine.check(&words, &options, by))?;
        noted(py, &verdict, &verdict.notes)
    }

    fn puzzles(&self, options: Options, timeout: Option<f64>) -> PyResult<Stream> {
        let (py, options) = (options.py(), convert::options(options)?);
        let mut puzzles = search(py, timeout, |by| self.engine.puzzles(&options, by, |_| ()))?;
        Stream::spawn(timeout, |deadline| {
            puzzles.set_deadline(deadline);
            puzzles.map(|puzzle| puzzle.map(Item::Puzzle))
        })
    }

    fn reachable<'py>(
        &self,
        word: &str,
        options: Options<'_, 'py>,
        timeout: Option<f64>,
    ) -> PyResult<Noted<'py>> {
        let (py, options) = (options.py(), convert::options(options)?);
        let reachable = search(py, timeout, |by| self.engine.reachable(word, &options, by))?;
        noted(py, &reachable, &reachable.notes)
    }

    fn steps<'py>(
        &self,
        pairs: Vec<(String, String)>,
        options: Options<'_, 'py>,
        timeout: Option<f64>,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let (py, options) = (options.py(), convert::options(options)?);
        let steps = search(py, timeout, |by| self.engine.steps(&pairs, &options, by))?;
        let steps = steps.into_iter().map(|steps| steps.map_or(-1, i64::from));
        Ok(PyArray1::from_iter(py, steps))
    }

    fn table<'py>(
        &self,
        options: Options<'_, 'py>,
        timeout: Option<f64>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (py, options) = (options.py(), convert::options(options)?);
        let table = search(py, timeout, |by| self.engine.table(&options, by, |_, _| ()))?;
        convert::columns(py, table)
    }

    /// The two ends of one link after those of another.
    fn edges<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<u32>>> {
        let edges =
            py.detach(|| with_live_pool(|| word_ladder_explore::edges(self.engine.graph())));
        let edges = edges.map_err(error::of_request)?;
        Ok(edges.into_flattened().into_pyarray(py))
    }
}

impl Graph {
    fn dictionary(&self) -> &Dictionary {
        self.engine.graph().dictionary()
    }
}
