//! The calls on a word graph.

use std::path::PathBuf;

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use word_ladder::{Dictionary, Split};
use word_ladder_lists::{ListArgs, ListSource};
use word_ladder_requests::{Engine, Loaded, load_source};

use crate::convert::{self, Call, Noted, Source};
use crate::error;
use crate::stream::Stream;
use crate::threads::with_live_pool;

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
    fn new(py: Python<'_>, source: Option<Source>, options: &Bound<PyDict>) -> PyResult<Self> {
        let source = source.map_or(ListSource::BuiltIn, Into::into);
        let options: ListArgs = convert::options(options)?;
        let loaded = py.detach(|| with_live_pool(|| load_source(&source, &options)));
        let loaded = loaded.map_err(error::of_loading)?;
        let engine = Engine::new(loaded.graph.clone());
        Ok(Self { engine, loaded })
    }

    /// What reading the list had to say.
    fn notes(&self) -> Vec<String> {
        convert::reworded(&self.loaded.notes)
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

    fn solve<'py>(&self, start: &str, end: &str, call: Call<'py>) -> PyResult<Noted<'py>> {
        let solution = call.run(|options, by| self.engine.solve(start, end, options, by))?;
        call.noted(&solution.ladder, &solution.notes)
    }

    fn all<'py>(&self, start: &str, end: &str, call: Call<'py>) -> PyResult<(Noted<'py>, Stream)> {
        let (listing, ladders) =
            call.run(|options, by| self.engine.all(start, end, options, by))?;
        let ladders = Stream::of_ladders(ladders, call.timeout);
        Ok((call.noted(&listing, &listing.notes)?, ladders))
    }

    fn hint<'py>(&self, word: &str, end: &str, call: Call<'py>) -> PyResult<Noted<'py>> {
        let hint = call.run(|options, by| self.engine.hint(word, end, options, by))?;
        call.noted(&hint, &hint.notes)
    }

    fn check<'py>(&self, words: Vec<String>, call: Call<'py>) -> PyResult<Noted<'py>> {
        let checked = call.run(|rules, by| self.engine.check(&words, rules, by))?;
        call.noted(&checked, &checked.notes)
    }

    fn puzzles(&self, call: Call) -> PyResult<Stream> {
        let (options, timeout) = (convert::options(&call.options)?, call.timeout);
        (call.py()).detach(|| Stream::of_puzzles(self.engine.clone(), options, timeout))
    }

    fn read_pairs(&self, path: PathBuf) -> PyResult<Vec<[String; 2]>> {
        let split = self.engine.graph().dictionary().rules().get_split();
        word_ladder_lists::read_pairs(&path, split).map_err(error::of_pairs)
    }

    fn reachable<'py>(&self, word: &str, call: Call<'py>) -> PyResult<Noted<'py>> {
        let reachable = call.run(|options, by| self.engine.reachable(word, options, by))?;
        call.noted(&reachable, &reachable.notes)
    }

    fn steps<'py>(
        &self,
        pairs: Vec<(String, String)>,
        call: Call<'py>,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let steps = call.run(|options, by| self.engine.steps(&pairs, options, by))?;
        let steps = steps.into_iter().map(|steps| steps.map_or(-1, i64::from));
        Ok(PyArray1::from_iter(call.py(), steps))
    }

    fn table<'py>(&self, call: Call<'py>) -> PyResult<Bound<'py, PyDict>> {
        let table = call.run(|options, by| self.engine.table(options, by, |_, _| ()))?;
        convert::columns(call.py(), &table)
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
