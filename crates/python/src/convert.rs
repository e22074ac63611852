//! Options from Python's values, and answers to them.

use std::path::PathBuf;
use std::time::Duration;

use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyDict;
use pythonize::{Depythonizer, pythonize};
use serde::Serialize;
use serde::de::DeserializeOwned;
use word_ladder_lists::ListSource;
use word_ladder_requests::{Note, WordTable};

use crate::error;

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

/// Reads a call's options. An error names the option at fault.
pub(crate) fn options<T: DeserializeOwned>(options: &Bound<'_, PyDict>) -> PyResult<T> {
    serde_path_to_error::deserialize(&mut Depythonizer::from_object(options))
        .map_err(error::of_value)
}

pub(crate) fn time_limit(seconds: Option<f64>) -> PyResult<Option<Duration>> {
    (seconds.map(Duration::try_from_secs_f64).transpose())
        .map_err(|_| error::of_value("timeout: expected a number of seconds, 0 or more"))
}

pub(crate) fn noted<'py>(
    py: Python<'py>,
    answer: &impl Serialize,
    notes: &[Note],
) -> PyResult<Noted<'py>> {
    let notes = notes.iter().map(ToString::to_string).collect();
    Ok((pythonize(py, answer)?, notes))
}

/// The words as a list, and each column of numbers as an array. Counts are signed, so that their
/// differences do not wrap around.
pub(crate) fn columns(py: Python<'_>, table: WordTable) -> PyResult<Bound<'_, PyDict>> {
    let counts =
        |column: Vec<u32>| Vec::from_iter(column.into_iter().map(i64::from)).into_pyarray(py);
    let columns = PyDict::new(py);
    columns.set_item("word", table.word)?;
    columns.set_item("letters", counts(table.letters))?;
    columns.set_item("rank", counts(table.rank))?;
    columns.set_item("neighbours", counts(table.neighbours))?;
    columns.set_item("clustering", table.clustering.into_pyarray(py))?;
    columns.set_item("component_size", counts(table.component_size))?;
    if let Some((eccentricity, means)) = table.eccentricity.zip(table.mean_steps) {
        let means = Vec::from_iter(means.into_iter().map(|mean| mean.unwrap_or(f64::NAN)));
        columns.set_item("eccentricity", counts(eccentricity))?;
        columns.set_item("mean_steps", means.into_pyarray(py))?;
    }
    Ok(columns)
}
