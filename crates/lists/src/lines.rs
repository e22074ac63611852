//! Cuts text into lines, which end in LF, CRLF or CR.

use std::borrow::Cow;

use memchr::{memchr_iter, memchr2, memchr2_iter};
use word_ladder_core::Split;

/// A line that is not blank, without the spaces around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'t> {
    /// Where the line starts in the file, its indent included.
    pub offset: usize,
    /// What stands before any ` #`.
    pub text: &'t str,
    /// The line as written. In a table, tabs at its ends stand for empty cells, and only the last
    /// cell has a comment.
    pub row: &'t str,
}

impl<'t> Line<'t> {
    /// `raw`, unless it is blank or opens with `#`.
    pub(crate) fn new(offset: usize, raw: &'t str) -> Option<Self> {
        Self::any(offset, raw).filter(|line| !line.opens_with_hash())
    }

    /// `raw`, unless it is blank or a row of bare separators, as spreadsheets leave.
    pub(crate) fn any(offset: usize, row: &'t str) -> Option<Self> {
        let text = trim(without_comment(trim(row)));
        (!text.chars().all(is_separator)).then_some(Self { offset, text, row })
    }

    /// Such a line is a comment, unless it has the shape of a table's rows: `#ff0000,red`.
    pub(crate) fn opens_with_hash(self) -> bool {
        self.text.starts_with('#')
    }

    /// Whether it opens as most comments do, with `#` and a space.
    pub(crate) fn is_remark(self) -> bool {
        let rest = self.text.trim_start_matches('#');
        self.opens_with_hash() && (rest.is_empty() || rest.starts_with(' '))
    }
}

/// A run of whole lines.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block<'t> {
    pub offset: usize,
    pub text: &'t str,
}

/// Small enough to share a mid-sized list among many threads. Being fixed, it keeps the lines that
/// are sampled, and so the result, the same for any number of them.
const BLOCK_BYTES: usize = 128 * 1024;

/// How many lines or records decide how a file is read.
pub(crate) const SAMPLE_LINES: usize = 2048;

/// Stands for a line end inside a row. It counts as a space.
pub(crate) const JOINT: &str = "\x0b";

/// See [`head`].
pub(crate) const HEAD_BYTES: usize = 8 * 1024;

impl<'t> Block<'t> {
    pub(crate) fn whole(text: &'t str) -> Self {
        Self { offset: 0, text }
    }

    pub(crate) fn end(self) -> usize {
        self.offset + self.text.len()
    }

    /// Cuts this block into pieces of work.
    pub(crate) fn split(self) -> Vec<Self> {
        let Self {
            mut offset,
            mut text,
        } = self;
        let mut blocks = Vec::new();
        while !text.is_empty() {
            let end = (text.as_bytes().get(BLOCK_BYTES..))
                .and_then(|tail| memchr2(b'\n', b'\r', tail))
                .map_or(text.len(), |line_end| BLOCK_BYTES + line_end + 1);
            let (head, tail) = text.split_at(end);
            blocks.push(Self { offset, text: head });
            (offset, text) = (offset + end, tail);
        }
        blocks
    }

    /// Every line that is not empty, as written, with its offset in the file.
    pub(crate) fn raw_lines(self) -> impl Iterator<Item = (usize, &'t str)> {
        let mut next = 0;
        memchr2_iter(b'\n', b'\r', self.text.as_bytes())
            .chain([self.text.len()])
            .filter_map(move |end| {
                let start = std::mem::replace(&mut next, end + 1);
                (start < end).then(|| (self.offset + start, &self.text[start..end]))
            })
    }

    /// The lines that are not blank and do not open with `#`.
    pub(crate) fn lines(self) -> impl Iterator<Item = Line<'t>> {
        self.all_lines().filter(|line| !line.opens_with_hash())
    }

    /// The lines that are not blank.
    pub(crate) fn all_lines(self) -> impl Iterator<Item = Line<'t>> {
        (self.raw_lines()).filter_map(|(offset, raw)| Line::any(offset, raw))
    }

    /// What `pick` makes of about [`SAMPLE_LINES`] lines, in order and from all over this block.
    pub(crate) fn sample<T>(self, mut pick: impl FnMut(Line<'t>) -> Option<T>) -> Vec<T> {
        let (blocks, mut sample) = (self.split(), Vec::new());
        for block in &blocks {
            let share = SAMPLE_LINES.div_ceil(blocks.len()).max(2);
            sample.extend(block.all_lines().filter_map(&mut pick).take(share));
        }
        sample
    }

    /// The rest of this block below one of its lines.
    pub(crate) fn after(self, line: Line<'_>) -> Self {
        let (offset, text) = (line.offset, &self.text[line.offset - self.offset..]);
        let end = memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
        let (offset, text) = (offset + end, &text[end..]);
        Self { offset, text }
    }
}

/// `text` up to the first `#` that follows a space.
pub(crate) fn without_comment(text: &str) -> &str {
    let comment = memchr_iter(b'#', text.as_bytes()).find(|&at| text[..at].ends_with(' '));
    &text[..comment.unwrap_or(text.len())]
}

/// Trims spaces, and the byte-order marks that joining files leaves inside a text.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// What stands between two cells of a table, other than spaces.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// Whether `line` has two cells, with something other than spaces between them.
pub(crate) fn is_delimited(line: &str) -> bool {
    let is_delimiter = |c: char| DELIMITERS.contains(&c) || c == '|';
    line.trim_matches(is_separator).contains(is_delimiter)
}

/// What may stand between two words on a line, or around one.
pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// What stands between two words on a line, under one kind of letters.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Separators {
    /// Spaces then stand between letters, and separate nothing else.
    pub spaces_are_in_words: bool,
}

impl Separators {
    pub(crate) fn under(split: Split) -> Self {
        let spaces_are_in_words = split == Split::Spaces;
        Self {
            spaces_are_in_words,
        }
    }

    pub(crate) fn contains(self, c: char) -> bool {
        if self.spaces_are_in_words {
            DELIMITERS.contains(&c)
        } else {
            is_separator(c)
        }
    }

    pub(crate) fn are_in(self, text: &str) -> bool {
        text.contains(|c| self.contains(c))
    }

    /// The pieces of `line` between the separators.
    pub(crate) fn tokens(self, line: &str) -> impl Iterator<Item = &str> {
        let pieces = line.split(move |c| self.contains(c));
        pieces.map(str::trim).filter(|token| !token.is_empty())
    }
}

/// `text` without a pair of double quotes around it.
pub(crate) fn unquote(text: &str) -> &str {
    text.strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .map_or(text, trim)
}

/// `text` without a pair of single or double quotes around it.
pub(crate) fn unquote_either(text: &str) -> &str {
    let inside = text
        .strip_prefix('\'')
        .and_then(|rest| rest.strip_suffix('\''));
    inside.unwrap_or_else(|| unquote(text))
}

/// A word without the quotes and trailing separator that a one-column export gives it. Single
/// quotes count only before a separator, since a word may have apostrophes at both ends.
pub(crate) fn lone_cell(line: &str) -> &str {
    let cell = line.trim_matches(is_separator);
    if line.ends_with([',', ';']) {
        unquote_either(cell)
    } else {
        unquote(cell)
    }
}

/// The number, from 1, of the line that `bytes` end in.
pub(crate) fn line_number(bytes: &[u8]) -> u64 {
    let ends = memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
    ends.count() as u64 + 1
}

/// The start of `text`: more than any word, and enough to tell what kind of line it is.
pub(crate) fn head(text: &str) -> &str {
    prefix(text, HEAD_BYTES)
}

/// As much of `text` as fits in this many bytes.
pub(crate) fn prefix(text: &str, bytes: usize) -> &str {
    let mut end = text.len().min(bytes);
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

/// A quoted string's value. An escape that JSON lacks is left as written, and so is skipped as a symbol.
pub(crate) fn unescape(quoted: &str) -> Cow<'_, str> {
    if !quoted.contains('\\') {
        return Cow::Borrowed(quoted);
    }
    let parse = |text: &str| serde_json::from_str(&format!("\"{text}\""));
    (parse(quoted).or_else(|_| parse(&quoted.replace("\\'", "'"))))
        .map_or(Cow::Borrowed(quoted), Cow::Owned)
}
