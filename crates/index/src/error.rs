//! Why an index could not be opened or saved.

use std::io;

use crate::format::VERSION;

/// Why an index could not be opened or saved. The caller knows the path, so no message repeats it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum IndexError {
    /// The system refused to read or write.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The bytes do not begin as an index does.
    #[error("it is not a saved index; make one with `word-ladder index`")]
    NotAnIndex,
    /// The file ends too soon.
    #[error("the saved index is cut short; rebuild it with `word-ladder index`")]
    CutShort,
    /// A later release wrote the file.
    #[error(
        "the saved index has format version {0}, and this release reads only version {VERSION}; \
         upgrade, or rebuild it with `word-ladder index`"
    )]
    NewerFormat(u32),
    /// Saving would have replaced something else.
    #[error("it exists and is not a saved index, so it was left alone; choose another name")]
    WouldOverwrite,
    /// A part of the file is [damaged](word_ladder_core::Error::Damaged), or the graph to be saved
    /// could not be built.
    #[error(transparent)]
    Graph(#[from] word_ladder_core::Error),
}

pub(crate) fn damaged(part: &'static str) -> word_ladder_core::Error {
    word_ladder_core::Error::Damaged { part }
}
