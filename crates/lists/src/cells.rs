//! Cuts one line of a table into cells.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::lines::{HEAD_BYTES, Separators, trim, unquote, without_comment};

const MAX_COLUMNS: usize = 256;

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Separator {
    Tab,
    Semicolon,
    Comma,
    Spaces,
}

impl Separator {
    /// Those least likely to occur inside a cell come first.
    pub(crate) fn among(separators: Separators) -> impl Iterator<Item = Self> {
        let all = [Self::Tab, Self::Semicolon, Self::Comma, Self::Spaces].into_iter();
        all.filter(move |one| separators.contains(one.byte().into()))
    }

    pub(crate) fn byte(self) -> u8 {
        match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Spaces => b' ',
        }
    }
}

/// A CSV parser that is shown one line at a time, so that a stray quote, common in lists made from
/// running text, spoils its own row instead of swallowing the rest of the file. Cells that span
/// lines have been [joined](crate::layout::join_rows) before.
pub(crate) struct RowCutter {
    separator: Separator,
    parser: Box<Reader>,
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl RowCutter {
    pub(crate) fn new(separator: Separator) -> Self {
        Self {
            separator,
            parser: Box::new(ReaderBuilder::new().delimiter(separator.byte()).build()),
            bytes: vec![0; HEAD_BYTES + 1],
            ends: vec![0; MAX_COLUMNS],
        }
    }

    pub(crate) fn separator(&self) -> Separator {
        self.separator
    }

    /// The trimmed cells of `line`. One whose quote never closes is left out.
    pub(crate) fn cut(&mut self, line: &str) -> impl Iterator<Item = &str> + Clone + use<'_> {
        let runs_are_one = self.separator == Separator::Spaces;
        let line = if runs_are_one {
            without_comment(line)
        } else {
            line
        };
        let head = &line.as_bytes()[..line.len().min(HEAD_BYTES)];
        self.parser.reset();
        let (_, read, written, mut cells) =
            (self.parser).read_record(head, &mut self.bytes, &mut self.ends);
        if read == line.len() {
            let (bytes, ends) = (&mut self.bytes[written..], &mut self.ends[cells..]);
            if let (ReadRecordResult::Record, _, _, last) =
                self.parser.read_record(b"\n", bytes, ends)
            {
                cells += last;
            }
        }
        let (bytes, ends) = (&self.bytes, &self.ends[..cells]);
        std::iter::once(&0)
            .chain(ends)
            .zip(ends)
            .map(|(&start, &end)| str::from_utf8(&bytes[start..end]).unwrap_or_default())
            .filter(move |cell| !(runs_are_one && cell.is_empty()))
            .map(|cell| unquote(trim(without_comment(cell))))
    }
}
