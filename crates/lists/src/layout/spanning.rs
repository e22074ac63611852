//! Puts each row of a table on one line, so that rows can be sampled and shared among threads.

use std::borrow::Cow;

use memchr::memchr;

use crate::cells::{RowCutter, Separator, has_odd_quotes};
use crate::lines::{Block, Separators};

/// Stands for a line end inside a row. It counts as a space.
pub(super) const JOINT: &str = "\x0b";

/// `text` with a [`JOINT`] for each line end inside a quoted cell.
pub(crate) fn join_rows(text: &str) -> Cow<'_, str> {
    let mut joined = Cow::Borrowed(text);
    if memchr(b'"', text.as_bytes()).is_none() {
        return joined;
    }
    let usual = Separator::among(Separators::default()).filter(|&one| one != Separator::SPACES);
    let mut cutters: Vec<RowCutter> = match Separator::named_by(text) {
        Some(named) => vec![RowCutter::new(named)],
        None => usual.map(RowCutter::new).collect(),
    };
    let lines = Block::whole(text).raw_lines();
    let mut opened = None;
    for (offset, line) in lines.filter(|(_, line)| has_odd_quotes(line.as_bytes())) {
        let row = opened.map(|start| start..offset + line.len());
        opened = Some(offset);
        if let Some(row) = row
            && (cutters.iter_mut()).any(|cutter| cutter.is_one_row(&text[row.clone()]))
        {
            let on_one_line = text[row.clone()].replace(['\n', '\r'], JOINT);
            joined.to_mut().replace_range(row, &on_one_line);
            opened = None;
        }
    }
    joined
}
