//! Cuts a row of delimited text into cells, with the `csv` crate.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};
use memchr::memchr_iter;

use crate::lines::{Separators, prefix, trim, unquote, without_comment};

/// Room for the 32,767 characters that a spreadsheet allows in a cell.
pub(crate) const MAX_ROW_BYTES: usize = 128 * 1024;
pub(crate) const MAX_COLUMNS: usize = 256;

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Separator(u8);

impl Separator {
    pub(crate) const TAB: Self = Self(b'\t');
    /// A run of these counts as one.
    pub(crate) const SPACES: Self = Self(b' ');
    /// Those least likely to occur inside a cell come first.
    const USUAL: [Self; 5] = [Self::TAB, Self(b';'), Self(b','), Self(b'|'), Self::SPACES];

    /// Those that a file may have without saying so.
    pub(crate) fn among(separators: Separators) -> impl Iterator<Item = Self> + Clone {
        let usual = Self::USUAL.into_iter();
        usual.filter(move |one| *one != Self::SPACES || !separators.spaces_are_in_words)
    }

    /// The one that a spreadsheet's first line, such as `sep=;`, names.
    pub(crate) fn named_by(line: &str) -> Option<Self> {
        match line
            .trim_start_matches('"')
            .strip_prefix("sep=")?
            .as_bytes()
        {
            &[byte, ..] if byte.is_ascii() && !b"\"\r\n".contains(&byte) => Some(Self(byte)),
            _ => None,
        }
    }

    pub(crate) fn is_in(self, text: &str) -> bool {
        text.as_bytes().contains(&self.0)
    }

    /// The pieces of `text` between these, whatever quotes it has.
    pub(crate) fn split(self, text: &str) -> impl Iterator<Item = &str> + Clone {
        text.split(char::from(self.0))
    }
}

/// Whether a quoted cell may open or close on this line and not do both.
pub(crate) fn has_odd_quotes(line: &[u8]) -> bool {
    memchr_iter(b'"', line).count() % 2 == 1
}

/// A CSV reader that is shown one row at a time. So rows can be shared among threads, and a stray
/// quote, common in lists made from running text, spoils its own row and not the rest of the file.
pub(crate) struct RowCutter {
    separator: Separator,
    reader: Reader<Cursor<Vec<u8>>>,
    record: StringRecord,
}

impl RowCutter {
    pub(crate) fn new(separator: Separator) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator.0).has_headers(false);
        Self {
            separator,
            reader: builder.flexible(true).from_reader(Cursor::default()),
            record: StringRecord::new(),
        }
    }

    pub(crate) fn separator(&self) -> Separator {
        self.separator
    }

    /// Reads the first record of `row`, and says whether that is all of it and its quotes close.
    fn read(&mut self, row: &str) -> bool {
        let input = self.reader.get_mut().get_mut();
        input.clear();
        input.extend(prefix(row, MAX_ROW_BYTES).bytes());
        // The record ends at the first of these, unless a quote is open.
        input.extend(b"\n\n");
        let read = (self.reader.seek_raw(SeekFrom::Start(0), Position::new()))
            .and_then(|()| self.reader.read_record(&mut self.record));
        if read.is_err() {
            self.record.clear();
        }
        self.reader.position().byte() == row.len() as u64 + 1
    }

    /// The trimmed cells of `row`, without a comment at its end.
    pub(crate) fn cut(&mut self, row: &str) -> impl Iterator<Item = &str> + Clone + use<'_> {
        let last_cell = match self.separator {
            Separator::SPACES => row.trim_start(),
            Separator(byte) => row.rsplit(char::from(byte)).next().unwrap_or(row),
        };
        let comment = &last_cell[without_comment(last_cell).len()..];
        let is_in_quotes = has_odd_quotes(comment.as_bytes()) && !has_odd_quotes(row.as_bytes());
        self.cut_header(&row[..row.len() - if is_in_quotes { 0 } else { comment.len() }])
    }

    /// The trimmed cells of a row that has no comment. A quote that never closes spoils its own
    /// cell and, unless tabs separate them, those after it.
    pub(crate) fn cut_header(&mut self, row: &str) -> impl Iterator<Item = &str> + Clone + use<'_> {
        if !self.read(row) {
            let whole_cells = self.record.len().saturating_sub(1);
            self.record.truncate(whole_cells);
            if self.separator == Separator::TAB && row.len() < MAX_ROW_BYTES {
                self.record.push_field("");
                self.record.extend(row.split('\t').skip(whole_cells + 1));
            }
        }
        let runs_are_one = self.separator == Separator::SPACES;
        (self.record.iter().take(MAX_COLUMNS))
            .filter(move |cell| !(runs_are_one && cell.is_empty()))
            .map(|cell| unquote(trim(cell)))
    }

    /// The column of the quoted cell that is still open at the end of `line`.
    pub(crate) fn open_column(&mut self, line: &str) -> Option<usize> {
        (!self.read(line)).then(|| self.record.len().checked_sub(1))?
    }

    /// Whether `lines` are one row, with its line ends quoted as RFC 4180 asks.
    pub(crate) fn is_one_row(&mut self, lines: &str) -> bool {
        let is_quoted = |cell: &str| lines.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        self.read(lines)
            && (self.record.iter().take(MAX_COLUMNS))
                .filter(|cell| cell.contains(['\n', '\r']))
                .all(is_quoted)
    }
}
