//! Options from Python's values, and answers to them.

use std::fmt::Display;
use std::path::PathBuf;

use numpy::PyArray1;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBool, PyDict, PyString};
use pythonize::pythonize;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Number, Value};
use word_ladder_lists::ListSource;
use word_ladder_requests::{
    Deadline, Naming, Note, RequestError, WordRow, WordTable, read_options,
};

use crate::error;
use crate::threads::{Timeout, search};

/// An answer, and the notes that the command prints beside it.
pub(crate) type Noted<'py> = (Bound<'py, PyAny>, Vec<String>);

/// Where a list's words come from.
#[derive(FromPyObject)]
pub(crate) enum Source {
    Bytes(PyBackedBytes),
    Words(Vec<String>),
    Path(PathBuf),
}

impl From<Source> for ListSource {
    fn from(source: Source) -> Self {
        match source {
            Source::Bytes(bytes) => Self::Bytes(bytes.to_vec()),
            Source::Words(words) => Self::Words(words),
            Source::Path(path) => Self::Path(path),
        }
    }
}

/// A question's keywords, from a dict.
pub(crate) struct Call<'py> {
    /// All but the timeout.
    pub(crate) options: Bound<'py, PyDict>,
    pub(crate) timeout: Timeout,
}

impl<'py> FromPyObject<'_, 'py> for Call<'py> {
    type Error = PyErr;

    fn extract(keywords: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let seconds = keywords.call_method1(intern!(keywords.py(), "pop"), ("timeout",))?;
        Ok(Self {
            options: keywords.extract()?,
            timeout: Timeout::new(seconds.extract()?)?,
        })
    }
}

impl<'py> Call<'py> {
    pub(crate) fn py(&self) -> Python<'py> {
        self.options.py()
    }

    /// Reads the options, and asks the question without the GIL.
    pub(crate) fn run<O: DeserializeOwned + Sync, T: Send>(
        &self,
        question: impl Fn(&O, Deadline) -> Result<T, RequestError> + Sync,
    ) -> PyResult<T> {
        let (options, timeout) = (options(&self.options)?, self.timeout);
        (self.py()).detach(|| search(timeout, |deadline| question(&options, deadline)))
    }

    pub(crate) fn noted(&self, answer: &impl Serialize, notes: &[Note]) -> PyResult<Noted<'py>> {
        Ok((pythonize(self.py(), answer)?, reworded(notes)))
    }
}

/// Reads a call's options. An error names the option at fault.
pub(crate) fn options<T: DeserializeOwned>(options: &Bound<'_, PyDict>) -> PyResult<T> {
    let given = options.iter().filter(|(_, value)| !value.is_none());
    let given = given.map(|(name, value)| Ok((name.extract()?, plain(&value, 2)?)));
    read_options(given.collect::<PyResult<_>>()?).map_err(error::of_request)
}

/// Integers are whatever has `__index__`, as NumPy's do. Arrays may be nested `depth` deep.
fn plain(value: &Bound<'_, PyAny>, depth: u8) -> PyResult<Value> {
    Ok(if let Ok(text) = value.cast::<PyString>() {
        text.to_cow()?.into()
    } else if let Ok(flag) = value.cast::<PyBool>() {
        flag.is_true().into()
    } else if depth > 0
        && let Ok(items) = value.try_iter()
    {
        items
            .map(|item| plain(&item?, depth - 1))
            .collect::<PyResult<_>>()?
    } else if let Ok(number) = value.extract::<u64>() {
        number.into()
    } else if let Ok(number) = value.extract::<i64>() {
        number.into()
    } else if let Ok(flag) = value.extract::<bool>() {
        flag.into()
    } else {
        // No option takes a fraction or an object, so reading either gives an error that names it.
        let fraction = value.extract().ok().and_then(Number::from_f64);
        fraction.map_or_else(|| Map::new().into(), Value::Number)
    })
}

pub(crate) fn reworded(notes: &[impl Display]) -> Vec<String> {
    notes
        .iter()
        .map(|note| Naming::Python.reword(note))
        .collect()
}

/// Each column of words as a list, and each of numbers as an array. Counts are signed, so that
/// their differences do not wrap around.
pub(crate) fn columns<'py>(py: Python<'py>, table: &WordTable) -> PyResult<Bound<'py, PyDict>> {
    let rows = Vec::from_iter(table.rows());
    let words = |cell: fn(&WordRow) -> &str| Vec::from_iter(rows.iter().map(cell));
    let reals = |cell: fn(&WordRow) -> f64| PyArray1::from_iter(py, rows.iter().map(cell));
    let counts =
        |cell: fn(&WordRow) -> u32| PyArray1::from_iter(py, rows.iter().map(cell).map(i64::from));
    let columns = PyDict::new(py);
    columns.set_item("word", words(|row| &row.word))?;
    columns.set_item("letters", counts(|row| row.letters))?;
    columns.set_item("rank", counts(|row| row.rank))?;
    columns.set_item("neighbours", counts(|row| row.neighbours))?;
    columns.set_item("clustering", reals(|row| row.clustering))?;
    columns.set_item("component_size", counts(|row| row.component_size))?;
    if table.has_distances() {
        let farthest = |row: &WordRow| row.remoteness.map_or(0, |far| far.eccentricity);
        let mean =
            |row: &WordRow| (row.remoteness.and_then(|far| far.mean_steps)).unwrap_or(f64::NAN);
        columns.set_item("eccentricity", counts(farthest))?;
        columns.set_item("mean_steps", reals(mean))?;
    }
    columns.set_item("component", words(|row| &row.component))?;
    Ok(columns)
}
