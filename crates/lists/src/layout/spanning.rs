//! Puts each row of a table on one line, so that rows can be sampled and shared among threads.

use std::borrow::Cow;

use memchr::{memchr, memchr2};

use super::number::is_number;
use crate::lines::{DELIMITERS, head, is_separator};

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Room for the 32,767 characters that a spreadsheet allows in a cell.
const MAX_CELL_BYTES: usize = 128 * 1024;

/// `text` with spaces in place of the line ends inside its quoted cells.
pub(crate) fn join_rows(text: &str) -> Cow<'_, str> {
    let mut joined = Cow::Borrowed(text);
    if !head(text).contains(DELIMITERS) {
        return joined;
    }
    let mut next = 0;
    while let Some(skip) = memchr(b'"', &text.as_bytes()[next..]) {
        let open = next + skip;
        let cell = quoted_cell(text, open);
        next = open + cell.map_or(1, str::len);
        if let Some(cell) = cell.filter(|cell| memchr2(b'\n', b'\r', cell.as_bytes()).is_some()) {
            let on_one_line = cell.replace(LINE_ENDS, " ");
            joined.to_mut().replace_range(open..next, &on_one_line);
        }
    }
    joined
}

/// The cell, with its quotes, that opens at this offset.
///
/// Lists made from running text are full of stray quotes, and two of them must not swallow the rows
/// between. So a cell has to fill the place between its delimiters and, unless it ends its row, may
/// not open as a word and its number do.
fn quoted_cell(text: &str, open: usize) -> Option<&str> {
    let before = text[..open].trim_end_matches(' ');
    let starts_line = before.is_empty() || before.ends_with(LINE_ENDS);
    if !starts_line && !before.ends_with(DELIMITERS) {
        return None;
    }
    let rest = &text.as_bytes()[open..text.len().min(open + MAX_CELL_BYTES)];
    let mut length = 1;
    loop {
        length += memchr(b'"', &rest[length..])? + 1;
        if rest.get(length) != Some(&b'"') {
            break;
        }
        length += 1;
    }
    let (cell, after) = text[open..].split_at(length);
    let ends_line = after.is_empty() || after.starts_with(LINE_ENDS);
    let is_stray = cell.split_once(LINE_ENDS).is_some_and(|(first_line, _)| {
        let separates = |c: char| DELIMITERS.contains(&c) || starts_line && is_separator(c);
        let mut cells = first_line.split(separates);
        let (word, next) = (cells.next(), cells.next());
        next.is_some_and(|next| word == Some("\"") || is_number(next))
    });
    (after.starts_with(DELIMITERS) && !is_stray || ends_line && !starts_line).then_some(cell)
}
