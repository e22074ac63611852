//! Streams pairs of words, one pair a line.

mod file;
mod interpret;

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::memchr2;
use word_ladder_core::Split;

pub use self::file::{PairsError, read_pairs};
use self::interpret::Interpreter;
use crate::cells::{MAX_ROW_BYTES, has_odd_quotes};
use crate::lines::Separators;

/// As much as a pipe holds.
const BUFFER_BYTES: usize = 64 * 1024;

/// A line of a pairs file that is neither blank nor a comment. Lines are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PairLine {
    /// Two words, as written.
    Pair {
        /// The line's number.
        line: u64,
        /// The first word.
        start: String,
        /// The second word.
        end: String,
    },
    /// A title or a header above the first pair. It deserves a note, but is no error.
    Heading {
        /// The line's number.
        line: u64,
        /// Its text, shortened and made printable.
        text: String,
    },
    /// Anything else. The lines after it are still read.
    Bad {
        /// The line's number.
        line: u64,
        /// What is wrong with it.
        fault: PairFault,
    },
}

/// Why a line is not a pair.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PairFault {
    /// It has fewer or more than two words.
    #[error(
        "expected two words with a space, tab, comma or semicolon between them, \
         but found {found} in \"{text}\""
    )]
    NotTwoWords {
        /// How many it has.
        found: usize,
        /// The line, shortened and made printable.
        text: String,
    },
    /// A column that the header gave to a word is empty.
    #[error("expected a word in both of the header's word columns, but found \"{text}\"")]
    EmptyColumn {
        /// The line, shortened and made printable.
        text: String,
    },
    /// It opens as a JSON object, and is not one with both words.
    #[error("expected a JSON object on one line, with a start and an end, but found \"{text}\"")]
    NotARecord {
        /// The line, shortened and made printable.
        text: String,
    },
    /// It is in another encoding, is damaged, or is not text.
    #[error("the line is not UTF-8 text, or is damaged; save the pairs as UTF-8")]
    NotUtf8,
    /// It is longer than any pair.
    #[error("the line is longer than the limit of {MAX_ROW_BYTES} bytes")]
    TooLong,
    /// A quoted cell opens on it, and does not close where a cell may end.
    #[error("a quote opens on this line and never closes its cell")]
    OpenQuote,
    /// It has fewer or more than two words, where spaces stand between letters.
    #[error("expected two words with a tab, comma or semicolon between them, but found \"{text}\"")]
    #[non_exhaustive]
    NotTwoSpacedWords {
        /// The line, shortened and made printable.
        text: String,
    },
}

/// Reads pairs from a file or a pipe of any length, in flat memory.
///
/// The text is UTF-8, or UTF-16 with a byte-order mark. The iterator ends after an I/O error.
///
/// ```
/// use word_ladder_lists::{PairLine, PairReader};
///
/// let mut pairs = PairReader::new("start,end\r\n\"cold\",warm\r\n".as_bytes());
/// assert!(matches!(pairs.next(), Some(Ok(PairLine::Heading { line: 1, .. }))));
/// assert!(matches!(pairs.next(), Some(Ok(PairLine::Pair { start, .. })) if start == "cold"));
/// ```
pub struct PairReader<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    parser: Parser,
    ended: bool,
}

impl<R: Read> PairReader<R> {
    /// Reads nothing yet. `input` need not be buffered.
    pub fn new(input: R) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let input = decoder.utf8_passthru(true).strip_bom(true).build(input);
        Self {
            input: BufReader::with_capacity(BUFFER_BYTES, input),
            parser: Parser::default(),
            ended: false,
        }
    }

    /// Says what a letter is in the list. Under [`Split::Spaces`], spaces separate no words.
    #[must_use]
    pub fn split(mut self, split: Split) -> Self {
        self.parser.interpreter.separators = Separators::under(split);
        self
    }

    /// Whether [`next`](Iterator::next) has a line ready, and so will not wait for input.
    ///
    /// Gather lines while this holds, then answer them: a file is then handled in large batches,
    /// and a program that sends one pair and waits gets its answer at once.
    pub fn has_buffered(&self) -> bool {
        !self.parser.ready.is_empty()
    }
}

impl<R: Read> Iterator for PairReader<R> {
    type Item = io::Result<PairLine>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_buffered() && !self.ended {
            match self.input.fill_buf() {
                Ok([]) => {
                    self.ended = true;
                    self.parser.end_line();
                    self.parser.give_up_row();
                }
                Ok(bytes) => {
                    let length = bytes.len();
                    self.parser.feed(bytes);
                    self.input.consume(length);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    self.ended = true;
                    return Some(Err(error));
                }
            }
        }
        self.parser.ready.pop_front().map(Ok)
    }
}

/// Turns bytes into lines as they arrive, wherever the reads happen to cut them.
#[derive(Default)]
struct Parser {
    ready: VecDeque<PairLine>,
    /// The unfinished line, up to one byte past the limit.
    partial: Vec<u8>,
    lines_ended: u64,
    /// The number of a row's first line, and its lines so far, while a quoted cell in it is open.
    open_row: Option<(u64, Vec<u8>)>,
    /// A CR ends its line at once, since waiting to see whether an LF follows could block.
    after_cr: bool,
    interpreter: Interpreter,
}

impl Parser {
    fn feed(&mut self, mut bytes: &[u8]) {
        while let Some(end) = memchr2(b'\n', b'\r', bytes) {
            self.extend_line(&bytes[..end]);
            if !(self.after_cr && bytes[end] == b'\n') {
                self.end_line();
            }
            self.after_cr = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
        self.extend_line(bytes);
    }

    fn extend_line(&mut self, bytes: &[u8]) {
        let room = MAX_ROW_BYTES + 1 - self.partial.len();
        self.partial.extend(&bytes[..bytes.len().min(room)]);
        self.after_cr &= bytes.is_empty();
    }

    fn end_line(&mut self) {
        self.lines_ended += 1;
        let line = std::mem::take(&mut self.partial);
        self.take_line(&line);
        self.partial = line;
        self.partial.clear();
    }

    fn take_line(&mut self, line: &[u8]) {
        if let Some((first, row)) = &mut self.open_row {
            let (is_last, before) = (has_odd_quotes(line), row.len());
            row.push(b'\n');
            row.extend(line);
            if is_last && self.interpreter.is_one_row(row) {
                self.ready.extend(self.interpreter.row(row, *first));
                self.open_row = None;
                return;
            } else if !is_last && row.len() <= MAX_ROW_BYTES {
                return;
            }
            row.truncate(before);
            self.give_up_row();
        }
        if has_odd_quotes(line) && self.interpreter.opens_cell(line) {
            self.open_row = Some((self.lines_ended, line.to_owned()));
        } else {
            (self.ready).extend(self.interpreter.row(line, self.lines_ended));
        }
    }

    /// Takes the open quote for a stray one, which spoils only its own line.
    fn give_up_row(&mut self) {
        if let Some((line, row)) = self.open_row.take() {
            let fault = PairFault::OpenQuote;
            self.ready.push_back(PairLine::Bad { line, fault });
            for (number, line) in (line..).zip(row.split(|&byte| byte == b'\n')).skip(1) {
                self.ready.extend(self.interpreter.row(line, number));
            }
        }
    }
}
