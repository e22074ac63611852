//! The pairs, in chunks that never wait for more input than has arrived.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::iter;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use word_ladder::Query;
use word_ladder_lists::{PairFault, PairLine, PairReader};

/// The lines of a longer file are estimated from this much of it.
const SAMPLE_BYTES: u64 = 1 << 20;

/// A line that gets a row of output.
struct Line {
    number: u64,
    fault: Option<PairFault>,
}

/// Lines in order, and a query for each that has no fault.
#[derive(Default)]
pub(super) struct Chunk {
    lines: Vec<Line>,
    queries: Vec<Query>,
}

impl Chunk {
    pub(super) fn len(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn queries(&self) -> &[Query] {
        &self.queries
    }

    /// Cuts the chunk into pieces of `size` lines.
    pub(super) fn split(self, size: usize) -> impl Iterator<Item = Self> {
        let (mut lines, mut queries) = (self.lines.into_iter(), self.queries.into_iter());
        iter::from_fn(move || {
            let lines: Vec<Line> = lines.by_ref().take(size).collect();
            let pairs = lines.iter().filter(|line| line.fault.is_none()).count();
            let queries = queries.by_ref().take(pairs).collect();
            (!lines.is_empty()).then_some(Self { lines, queries })
        })
    }

    /// Each line's number, with its query or its fault.
    pub(super) fn into_lines(self) -> impl Iterator<Item = (u64, Result<Query, PairFault>)> {
        let mut queries = self.queries.into_iter();
        self.lines
            .into_iter()
            .filter_map(move |line| match line.fault {
                Some(fault) => Some((line.number, Err(fault))),
                None => Some((line.number, Ok(queries.next()?))),
            })
    }
}

pub(super) struct Input {
    pairs: PairReader<Box<dyn Read + Send>>,
    name: String,
    expected_lines: Option<u64>,
    require_end: bool,
}

impl Input {
    /// Opens a file, or else standard input.
    pub(super) fn open(path: Option<&Path>, require_end: bool) -> Result<Self> {
        let name = path
            .map_or("standard input".into(), Path::to_string_lossy)
            .into_owned();
        let (source, expected_lines): (Box<dyn Read + Send>, _) = match path {
            Some(path) => {
                ensure!(
                    !path.is_dir(),
                    "{name}: this is a folder; name a file of pairs"
                );
                let mut file = File::open(path).with_context(|| unreadable(&name))?;
                let lines = estimate_lines(&mut file).with_context(|| unreadable(&name))?;
                (Box::new(file), lines)
            }
            None => (Box::new(io::stdin()), None),
        };
        Ok(Self {
            pairs: PairReader::new(source),
            name,
            expected_lines,
            require_end,
        })
    }

    pub(super) fn expected_lines(&self) -> Option<u64> {
        self.expected_lines
    }

    /// Waits for one line, and takes with it those that have already been read.
    pub(super) fn next_chunk(
        &mut self,
        mut on_heading: impl FnMut(String),
    ) -> Result<Option<Chunk>> {
        let mut chunk = Chunk::default();
        while chunk.lines.is_empty() || self.pairs.has_buffered() {
            let Some(line) = self.pairs.next() else {
                return Ok(None);
            };
            let (number, fault) = match line.with_context(|| unreadable(&self.name))? {
                PairLine::Pair { line, start, end } => {
                    chunk
                        .queries
                        .push(Query::new(start, end).require_end(self.require_end));
                    (line, None)
                }
                PairLine::Bad { line, fault } => (line, Some(fault)),
                PairLine::Heading { line, text } => {
                    on_heading(format!("line {line} is taken for a heading: \"{text}\""));
                    continue;
                }
            };
            chunk.lines.push(Line { number, fault });
        }
        Ok(Some(chunk))
    }
}

fn unreadable(name: &str) -> String {
    format!("{name}: cannot read the pairs")
}

/// `None` for a pipe or a device, which can be read only once.
fn estimate_lines(file: &mut File) -> io::Result<Option<u64>> {
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Ok(None);
    }
    let mut sample = Vec::new();
    file.take(SAMPLE_BYTES).read_to_end(&mut sample)?;
    file.rewind()?;
    let count = |end: u8| sample.iter().filter(|&&byte| byte == end).count() as u64;
    let lines = count(b'\n').max(count(b'\r')).max(1);
    Ok(lines
        .saturating_mul(metadata.len())
        .checked_div(sample.len() as u64))
}
