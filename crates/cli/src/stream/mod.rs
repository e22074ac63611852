//! Answers a question on each line of a file or pipe, on all threads and in the input's order.

mod chunk;
mod file;
mod pipeline;
mod rows;

pub(crate) use chunk::Chunk;
pub(crate) use file::InputFile;
pub(crate) use pipeline::{Source, run};
pub(crate) use rows::Rows;
