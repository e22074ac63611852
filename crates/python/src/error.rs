//! The command's messages, with Python's keywords and under its usual exceptions.

use std::fmt::Display;
use std::io;

use pyo3::PyErr;
use pyo3::exceptions::{PyMemoryError, PyTimeoutError, PyValueError};
use word_ladder::Error;
use word_ladder_index::IndexError;
use word_ladder_lists::{ListFault, PairsError};
use word_ladder_requests::{LoadError, Naming, RequestError};

pub(crate) fn of_request(error: impl Into<RequestError>) -> PyErr {
    let error = error.into();
    let message = Naming::Python.reword(&error);
    match error.cause() {
        Some(Error::TimedOut) => PyTimeoutError::new_err(message),
        Some(Error::UnsupportedMoves { .. }) => PyValueError::new_err(message),
        Some(cause) if cause.is_refusal() => PyMemoryError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

pub(crate) fn of_loading(error: LoadError) -> PyErr {
    let kind = match &error {
        LoadError::List(error) => match error.fault() {
            ListFault::Io(error) => Some(error.kind()),
            ListFault::Folder => Some(io::ErrorKind::IsADirectory),
            _ => None,
        },
        LoadError::Index {
            error: IndexError::Io(error),
            ..
        } => Some(error.kind()),
        _ => None,
    };
    match kind {
        Some(kind) => io::Error::new(kind, Naming::Python.reword(error)).into(),
        None => of_value(error),
    }
}

pub(crate) fn of_pairs(error: PairsError) -> PyErr {
    match &error {
        PairsError::Unreadable { error: cause, .. } => {
            io::Error::new(cause.kind(), error.to_string()).into()
        }
        _ => of_value(error),
    }
}

pub(crate) fn of_saving(error: IndexError) -> PyErr {
    match error {
        IndexError::Graph(error) => of_request(error),
        error => of_value(error),
    }
}

pub(crate) fn of_value(error: impl Display) -> PyErr {
    PyValueError::new_err(Naming::Python.reword(error))
}
