//! Reads numbers as spreadsheets write them, with either decimal mark.

use std::cmp::Ordering;

use crate::Note;
use crate::lines::without_comment;
use crate::printable::excerpt;

/// No number in a table is longer, and the bound keeps reading one off the heap.
const MAX_CHARS: usize = 64;

/// How a column writes its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `1,234.5`
    DecimalPoint,
    /// `1.234,5`
    DecimalComma,
}

impl Notation {
    /// The notation that fits more of a column's cells. If both fit alike and they differ, says so.
    pub(crate) fn of(cells: &[String], notes: &mut Vec<Note>) -> Self {
        use Notation::{DecimalComma, DecimalPoint};
        let fitting = |notation: Self| cells.iter().filter_map(|cell| notation.parse(cell)).count();
        match fitting(DecimalPoint).cmp(&fitting(DecimalComma)) {
            Ordering::Greater => return DecimalPoint,
            Ordering::Less => return DecimalComma,
            Ordering::Equal => {}
        }
        let differs = |cell: &&String| DecimalPoint.parse(cell) != DecimalComma.parse(cell);
        let Some(doubtful) = cells.iter().find(differs) else {
            return DecimalPoint;
        };
        // Exactly three digits follow every mark, which thousands explain better than chance.
        let notation = match doubtful.contains('.') {
            true => DecimalComma,
            false => DecimalPoint,
        };
        notes.extend(notation.parse(doubtful).map(|value| Note::AmbiguousNumber {
            written: excerpt(doubtful),
            value,
        }));
        notation
    }

    pub(crate) fn parse(self, cell: &str) -> Option<f64> {
        let cell = without_comment(cell).trim_end();
        // A rank may be written `1)` or `#1`, and a share `5%`.
        let cell = cell.strip_suffix([')', '%']).unwrap_or(cell).trim_end();
        let cell = cell.strip_prefix('#').unwrap_or(cell);
        let (decimal_mark, group_mark) = match self {
            Self::DecimalPoint => ('.', ','),
            Self::DecimalComma => (',', '.'),
        };
        let is_group_mark =
            |c: char| c == group_mark || matches!(c, '\'' | '’') || c.is_whitespace();
        let whole = cell.split(decimal_mark).next()?;
        if !is_well_grouped(whole.trim_start_matches(['-', '+']).split(is_group_mark)) {
            return None;
        }
        let digits = whole.chars().filter(|&c| !is_group_mark(c));
        let fraction = cell[whole.len()..].chars();
        let mut plain = [0; MAX_CHARS];
        let mut length = 0;
        for c in digits.chain(fraction.map(|c| if c == decimal_mark { '.' } else { c })) {
            *plain.get_mut(length)? = u8::try_from(c).ok()?;
            length += 1;
        }
        let number: f64 = str::from_utf8(&plain[..length]).ok()?.parse().ok()?;
        // "nan" and "infinity" are words.
        number.is_finite().then_some(number)
    }
}

/// Whether the whole part of a number is in one piece, in thousands, or else in the Indian way,
/// with pairs of digits before the last three.
fn is_well_grouped<'t>(mut groups: impl DoubleEndedIterator<Item = &'t str> + Clone) -> bool {
    let first = groups.next().unwrap_or_default();
    let Some(last) = groups.next_back() else {
        return true;
    };
    let is_in = |size| (1..=size).contains(&first.len()) && groups.clone().all(|g| g.len() == size);
    !first.starts_with('0') && last.len() == 3 && (is_in(3) || is_in(2))
}

/// Whether `cell` is a number in either notation.
pub(crate) fn is_number(cell: &str) -> bool {
    [Notation::DecimalPoint, Notation::DecimalComma]
        .iter()
        .any(|notation| notation.parse(cell).is_some())
}
