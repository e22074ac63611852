//! Puts each row of a table on one line, so that rows can be sampled and shared among threads.
//!
//! Two stray quotes look just like a quoted cell of many lines, and would swallow the rows between
//! them. The lines around and between the quotes tell the two cases apart.

use std::borrow::Cow;
use std::cell::LazyCell;

use memchr::{memchr, memchr_iter};

use crate::Note;
use crate::cells::{RowCutter, Separator, has_odd_quotes};
use crate::lines::{Block, JOINT, Separators, is_delimited, line_number};

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// `text` with a [`JOINT`] for each line end inside a quoted cell.
pub(crate) fn join_rows<'t>(text: &'t str, notes: &mut Vec<Note>) -> Cow<'t, str> {
    let mut joined = Cow::Borrowed(text);
    if memchr(b'"', text.as_bytes()).is_none() {
        return joined;
    }
    let usual = Separator::among(Separators::default()).filter(|&one| one != Separator::SPACES);
    let mut cutters: Vec<RowCutter> = match Separator::named_by(text) {
        Some(named) => vec![RowCutter::new(named)],
        None => usual.map(RowCutter::new).collect(),
    };
    let lines = || Block::whole(text).raw_lines();
    let tabs_in_rows = LazyCell::new(|| {
        let whole_rows = lines().filter(|(_, line)| !has_odd_quotes(line.as_bytes()));
        let mut counts = Vec::from_iter(whole_rows.map(|(_, line)| tabs(line)));
        counts.retain(|&count| count > 0);
        counts.sort_unstable();
        counts
    });
    let (mut opened, mut doubtful) = (None, None);
    for (offset, line) in lines().filter(|(_, line)| has_odd_quotes(line.as_bytes())) {
        let (Some(start), end) = (opened.replace(offset), offset + line.len()) else {
            continue;
        };
        let (row, inside) = (&text[start..end], || {
            Block::whole(&text[start..end]).lines()
        });
        // In a plain list made from running text, quotes open and close all the time.
        let is_in_table = has_row_beside(&text[..start], &text[end..]);
        let is_row = |cutter: &mut RowCutter| {
            cutter.is_one_row(row)
                && (is_in_table || cutter.cut(row).filter(|cell| !cell.is_empty()).count() > 1)
        };
        if cutters.iter_mut().any(is_row)
            && !(row.contains('\t') && are_tabbed_rows(row, &tabs_in_rows))
        {
            let like_rows = inside().filter(|line| is_delimited(line.row)).count();
            if like_rows > 2 && like_rows * 10 > inside().count() * 9 {
                doubtful.get_or_insert([start, end]);
            }
            (joined.to_mut()).replace_range(start..end, &row.replace(LINE_ENDS, JOINT));
            opened = None;
        }
    }
    if let Some(offsets) = doubtful {
        let [first, last] = offsets.map(|offset| line_number(&text.as_bytes()[..offset]));
        notes.push(Note::DoubtfulQuote { first, last });
    }
    joined
}

/// Whether each of `lines` has the tabs of a row, given the other rows' in ascending order. A quoted
/// cell seldom holds tabs, so the pieces of its row all fall short of the usual number.
fn are_tabbed_rows(lines: &str, tabs_in_rows: &[usize]) -> bool {
    let counts = || Block::whole(lines).lines().map(|line| tabs(line.row));
    let usual = tabs_in_rows.get(tabs_in_rows.len() / 2).copied();
    counts().all(|count| tabs_in_rows.binary_search(&count).is_ok()) && counts().max() >= usual
}

fn tabs(line: &str) -> usize {
    memchr_iter(b'\t', line.as_bytes()).count()
}

/// Whether the last line of `above` or the first of `below` has several cells.
fn has_row_beside(above: &str, below: &str) -> bool {
    let above = above.trim_end().rsplit(LINE_ENDS).take(1);
    (above.chain(below.trim_start().split(LINE_ENDS).take(1))).any(is_delimited)
}
