//! Reads numbers as spreadsheets write them, with either decimal mark.

/// No number in a table is longer, and the bound keeps reading one off the heap.
const MAX_CHARS: usize = 64;

/// How a column writes its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Notation {
    /// `1,234.5`
    DecimalPoint,
    /// `1.234,5`
    DecimalComma,
}

impl Notation {
    pub(super) fn parse(self, cell: &str) -> Option<f64> {
        // A rank may be written `1)`, and a share `5%`.
        let cell = cell.strip_suffix([')', '%']).unwrap_or(cell).trim_end();
        let (decimal_mark, group_mark) = match self {
            Self::DecimalPoint => ('.', ','),
            Self::DecimalComma => (',', '.'),
        };
        let is_group_mark = |c: char| c == group_mark || c == '\'' || c.is_whitespace();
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

/// Whether the whole part of a number is in one piece, or else in thousands.
fn is_well_grouped<'t>(mut groups: impl Iterator<Item = &'t str>) -> bool {
    let first = groups.next().unwrap_or_default();
    let may_lead = (1..=3).contains(&first.len()) && !first.starts_with('0');
    groups.all(|group| may_lead && group.len() == 3)
}

/// Whether `cell` is a number in either notation.
pub(super) fn is_number(cell: &str) -> bool {
    [Notation::DecimalPoint, Notation::DecimalComma]
        .iter()
        .any(|notation| notation.parse(cell).is_some())
}
