//! The pairs, in chunks that never wait for more input than has arrived.

use std::io::Read;

use anyhow::{Context, Result};
use word_ladder::{Query, Split};
use word_ladder_lists::{PairLine, PairReader};

use crate::stream::{Chunk, InputFile, Source};

pub(super) struct Pairs {
    reader: PairReader<Box<dyn Read + Send>>,
    unreadable: String,
    require_end: bool,
}

impl Pairs {
    pub(super) fn new(file: InputFile, split: Split, require_end: bool) -> Self {
        Self {
            reader: PairReader::new(file.bytes).split(split),
            unreadable: file.unreadable,
            require_end,
        }
    }
}

impl Source for Pairs {
    type Question = Query;

    fn next_chunk(&mut self, mut note: impl FnMut(String)) -> Result<Option<Chunk<Query>>> {
        let mut chunk = Chunk::new();
        while chunk.is_empty() || self.reader.has_buffered() {
            let Some(line) = self.reader.next() else {
                return Ok(None);
            };
            match line.with_context(|| self.unreadable.clone())? {
                PairLine::Pair { line, start, end } => {
                    chunk.push(
                        line,
                        Ok(Query::new(start, end).require_end(self.require_end)),
                    );
                }
                PairLine::Bad { line, fault } => chunk.push(line, Err(fault.to_string())),
                PairLine::Heading { line, text } => {
                    note(format!("line {line} is taken for a heading: \"{text}\""));
                }
            }
        }
        Ok(Some(chunk))
    }
}
