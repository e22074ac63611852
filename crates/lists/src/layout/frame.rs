//! What a table's rows have in common, which tells a row that opens with `#` from a comment.

use std::ops::RangeInclusive;

use crate::cells::{RowCutter, Separator};
use crate::columns::Column;
use crate::lines::Line;
use crate::number::is_number;

#[derive(Debug)]
pub(super) struct Frame {
    /// From the usual number of cells to the highest.
    widths: RangeInclusive<usize>,
    /// The columns of numbers.
    numbers: Vec<usize>,
}

impl Frame {
    /// The frame of some typical `rows`, which have these `columns`.
    pub(super) fn of(rows: &[Line<'_>], columns: &[Column], cutter: &mut RowCutter) -> Self {
        let mut widths = Vec::from_iter(rows.iter().map(|line| cutter.cut(line.row).count()));
        widths.sort_unstable();
        let usual = widths
            .get(widths.len() / 2)
            .map_or(2, |&usual| usual.max(2));
        let numbers = (0..columns.len()).filter(|&at| columns[at].is_numbers());
        Self {
            widths: usual..=columns.len(),
            numbers: numbers.collect(),
        }
    }

    pub(super) fn has_numbers(&self) -> bool {
        !self.numbers.is_empty()
    }

    /// Rows lack cells or numbers now and then, so two of the three signs of a row are enough.
    pub(super) fn is_comment(&self, line: Line<'_>, cutter: &mut RowCutter) -> bool {
        if !line.opens_with_hash() {
            return false;
        }
        let is_spaced = cutter.separator() == Separator::SPACES;
        let cells = Vec::from_iter(cutter.cut(line.row));
        let has_number = |&at: &usize| cells.get(at).is_some_and(|cell| is_number(cell));
        let is_sentence =
            line.text.contains(", ") && cells.first().is_some_and(|c| c.contains(' '));
        let signs = [
            self.widths.contains(&cells.len()),
            self.has_numbers() && self.numbers.iter().all(has_number),
            !is_spaced && !line.is_remark() && !is_sentence,
        ];
        signs.into_iter().filter(|&holds| holds).count() < 2
    }
}
