//! Reads a whole file of pairs, of which none may be lost.

use std::fs::File;
use std::io;
use std::path::Path;

use word_ladder_core::Split;

use super::{PairFault, PairLine, PairReader};
use crate::printable;

/// Why [`read_pairs`] failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PairsError {
    /// The file could not be opened or read.
    #[error("cannot read the pairs in \"{path}\": {error}")]
    Unreadable {
        /// The file, made printable.
        path: String,
        /// What the system said.
        error: io::Error,
    },
    /// A line is no pair.
    #[error("line {line} of \"{path}\": {fault}")]
    BadLine {
        /// The file, made printable.
        path: String,
        /// The line's number.
        line: u64,
        /// What is wrong with it.
        fault: PairFault,
    },
}

/// Every pair in a file, as a [`PairReader`] with this `split` reads it.
pub fn read_pairs(path: &Path, split: Split) -> Result<Vec<[String; 2]>, PairsError> {
    let name = || printable(&path.to_string_lossy()).to_string();
    let unreadable = |error| PairsError::Unreadable {
        path: name(),
        error,
    };
    let mut pairs = Vec::new();
    for line in PairReader::new(File::open(path).map_err(unreadable)?).split(split) {
        match line.map_err(unreadable)? {
            PairLine::Pair { start, end, .. } => pairs.push([start, end]),
            PairLine::Heading { .. } => {}
            PairLine::Bad { line, fault } => {
                let path = name();
                return Err(PairsError::BadLine { path, line, fault });
            }
        }
    }
    Ok(pairs)
}
