//! A table of plain text, and the way figures are written in one.

use std::fmt;

use word_ladder_lists::printable;

use super::{Estimate, Interval, Spread};

/// Stands for an empty cell.
const ABSENT: &str = "-";
const LOWER_BOUND: &str =
    "≥ is \"at least\": a query was cut off, and counts with what it had used.";

/// Cells are raw text, which may hold a user's file name: whoever draws a table escapes it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Table {
    pub title: String,
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub notes: Vec<String>,
}

impl Table {
    /// Each cell comes with its column's name. A column of empty cells is left out.
    pub(crate) fn new<'a, Row: IntoIterator<Item = (&'a str, String)>>(
        title: impl Into<String>,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        let rows = Vec::from_iter(rows.into_iter().map(Vec::from_iter));
        let is_used = |&column: &usize| rows.iter().any(|row| !row[column].1.is_empty());
        let used = Vec::from_iter((0..rows.first().map_or(0, Vec::len)).filter(is_used));
        let shown = |text: &str| if text.is_empty() { ABSENT } else { text }.to_owned();
        let cells = |row: &Vec<(_, String)>| used.iter().map(|&at| shown(&row[at].1)).collect();
        let has_bounds = rows.iter().flatten().any(|(_, cell)| cell.starts_with('≥'));
        Self {
            title: title.into(),
            header: used.iter().map(|&at| rows[0][at].0.to_owned()).collect(),
            rows: rows.iter().map(cells).collect(),
            notes: Vec::from_iter(has_bounds.then(|| LOWER_BOUND.to_owned())),
        }
    }

    pub(crate) fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Whether a column mostly holds figures, and so is set flush right.
    pub(crate) fn is_numeric(&self, column: usize) -> bool {
        let cells = self.rows.iter().map(|row| &row[column]);
        let is_figure = |first: char| first.is_ascii_digit() || first == '≥';
        let (figures, texts): (Vec<_>, Vec<_>) =
            (cells.filter(|cell| *cell != ABSENT)).partition(|cell| cell.starts_with(is_figure));
        figures.len() > texts.len()
    }
}

/// For a terminal, after a blank line. A table with no rows shows nothing.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rows.is_empty() {
            return Ok(());
        }
        let lines: Vec<Vec<_>> = std::iter::once(&self.header)
            .chain(&self.rows)
            .map(|row| row.iter().map(|cell| printable(cell)).collect())
            .collect();
        let layout = |column: usize| {
            let width = lines.iter().map(|line| line[column].chars().count()).max();
            (width.unwrap_or(0), self.is_numeric(column))
        };
        let columns: Vec<(usize, bool)> = (0..self.header.len()).map(layout).collect();
        writeln!(f, "\n{}", printable(&self.title))?;
        for line in &lines {
            let padded = line
                .iter()
                .zip(&columns)
                .map(|(cell, &layout)| match layout {
                    (width, true) => format!("  {cell:>width$}"),
                    (width, false) => format!("  {cell:width$}"),
                });
            writeln!(f, "{}", padded.collect::<String>().trim_end())?;
        }
        (self.notes.iter()).try_for_each(|note| writeln!(f, "  {}", printable(note)))
    }
}

/// A whole number with commas between the thousands.
pub(crate) fn count(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// Three significant digits, or all those before the point.
pub(crate) fn figure(value: f64) -> String {
    match value {
        ..9.995 => format!("{value:.2}"),
        ..99.95 => format!("{value:.1}"),
        _ => count(value.round() as u64),
    }
}

/// A figure that may be a lower bound.
pub(crate) fn at_least(is_bound: bool, figure: String) -> String {
    if is_bound {
        format!("≥ {figure}")
    } else {
        figure
    }
}

/// A share, as in `2.50%`.
pub(crate) fn percent(share: f64) -> String {
    match share {
        ..1e-4 => format!("{:.1e}%", share * 100.0),
        _ => figure(share * 100.0) + "%",
    }
}

/// A ratio, as in `2.50×`.
pub(crate) fn times(ratio: f64) -> String {
    figure(ratio) + "×"
}

/// A time in the unit that suits it.
pub(crate) fn seconds(seconds: f64) -> String {
    scaled(seconds * 1e9, &["ns", "µs", "ms", "s"])
}

/// A size in the decimal unit that suits it.
pub(crate) fn bytes(bytes: f64) -> String {
    scaled(bytes, &["B", "kB", "MB", "GB"])
}

fn scaled(mut value: f64, units: &[&str]) -> String {
    let mut unit = 0;
    while value >= 999.5 && unit + 1 < units.len() {
        value /= 1000.0;
        unit += 1;
    }
    format!("{} {}", figure(value), units[unit])
}

/// Two significant figures: a crossing point is known no better.
pub(crate) fn roughly(queries: f64) -> String {
    let unit = 10f64.powf((queries.log10().floor() - 1.0).max(0.0));
    count(((queries / unit).ceil() * unit) as u64)
}

/// The interval of a ratio, and whether it leaves the two sides level.
pub(crate) fn interval(ratio: Estimate) -> String {
    let Some(interval @ Interval { low, high }) = ratio.interval else {
        return "one run".to_owned();
    };
    let range = format!("{} to {}", figure(low), figure(high));
    match interval.contains(1.0) {
        true if low == high => "the fastest".to_owned(),
        true => range + ": no difference",
        false => range,
    }
}

/// The least and the most of some runs, each written by `show`.
pub(crate) fn range(spread: Spread, show: fn(f64) -> String) -> String {
    match spread.runs {
        ..=1 => "one run".to_owned(),
        runs => format!("{} to {} in {runs}", show(spread.min), show(spread.max)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_keep_three_digits_across_unit_borders() {
        let shown = [1.234e-6, 0.000_999_9, 0.05, 1234.0].map(seconds);
        assert_eq!(shown, ["1.23 µs", "1.00 ms", "50.0 ms", "1,234 s"]);
        assert_eq!(bytes(200e6), "200 MB");
    }

    #[test]
    fn an_interval_that_spans_one_is_no_difference() {
        let shown = [[0.9, 1.2], [1.1, 1.2]].map(|runs| interval(Spread::of(runs).estimate()));
        assert_eq!(shown, ["0.90 to 1.20: no difference", "1.10 to 1.20"]);
    }

    #[test]
    fn a_file_name_cannot_steer_the_terminal() {
        let name = "\u{1b}[2J.txt";
        let text = Table::new(name, [[("list", name.to_owned())]])
            .note(name)
            .to_string();
        assert!(!text.contains('\u{1b}'));
        assert_eq!(text.matches("[2J.txt").count(), 3);
    }
}
