//! The native module under the Python package.
//!
//! Options and answers are those of `word-ladder-requests`, as dicts, so they are the command's
//! own. `python/word_ladder` gives them keywords, classes and types.

#![cfg(feature = "extension")]

mod convert;
mod error;
mod graph;
mod stream;
mod threads;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::{graph::Graph, stream::Stream};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
