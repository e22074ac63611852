//! Finds a table's columns, and reads its rows.

use super::glossary::is_header;
use super::number::{Notation, is_number};
use crate::cells::{RowCutter, Separator};
use crate::collect::{Collector, Count};
use crate::columns::{names_counts, names_words};
use crate::lines::{Block, Line, is_separator};
use crate::printable::excerpt;
use crate::{Note, SkipReason};

/// Some typical rows of a table.
pub(super) struct Rows<'t> {
    pub separator: Separator,
    pub header: Option<Header<'t>>,
    pub lines: Vec<Line<'t>>,
}

/// A header that names the word column.
#[derive(Clone, Copy)]
pub(super) struct Header<'t> {
    pub line: Line<'t>,
    pub word_column: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Table {
    separator: Separator,
    word_column: usize,
    /// The column that is commonness.
    count_column: Option<usize>,
    /// A column of numbers before the word.
    rank_column: Option<usize>,
    /// How many cells a row with a rank and no count has, where spaces separate them.
    width: usize,
    notation: Notation,
}

impl Table {
    /// Finds the columns from `rows`, and the header among the first lines of `file`. Returns the
    /// table and the part of the file that holds its rows.
    pub(super) fn survey<'t>(
        rows: &Rows<'t>,
        file: Block<'t>,
        headings: &mut Collector<'_>,
        notes: &mut Vec<Note>,
    ) -> (Self, Block<'t>) {
        let mut cutter = RowCutter::new(rows.separator);
        let columns = columns(&mut cutter, &rows.lines);
        let is_numbers = |column: &usize| columns.get(*column).is_some_and(Column::is_numbers);
        let word_column = (rows.header.map(|header| header.word_column))
            .or_else(|| columns.iter().position(Column::is_text))
            .unwrap_or(0);
        // After one number, more text is likelier the rest of a phrase than a tag.
        let has_tags = rows.header.is_some() || word_column > 1;
        let is_usual =
            |column: &&Column| (column.numbers.len() + column.texts) * 2 > rows.lines.len();
        let mut table = Self {
            separator: rows.separator,
            word_column,
            count_column: (word_column + 1..columns.len()).find(is_numbers),
            rank_column: (0..word_column).find(is_numbers),
            width: if has_tags {
                columns.iter().take_while(is_usual).count()
            } else {
                word_column + 1
            },
            notation: Notation::DecimalPoint,
        };

        let (header, body) = match rows.header {
            Some(Header { line, .. }) => {
                for title in file.lines().take_while(|title| title.offset < line.offset) {
                    headings.skip(title.text, SkipReason::OtherShape);
                }
                (Some(line), file.after(line))
            }
            None => table.split_off_headings(&mut cutter, file, headings),
        };
        if let Some(header) = header {
            notes.push(Note::Header(excerpt(header.text)));
            let named_counts = (cutter.cut(header.row).enumerate())
                .filter(|(column, name)| names_counts(name) && is_numbers(column))
                .map(|(column, _)| column);
            let best = named_counts.min_by_key(|&column| column < word_column);
            table.count_column = best.or(table.count_column);
        }
        if !headings.filter().ranked {
            match (table.count_column, table.rank_column) {
                (Some(column), _) => table.notation = columns[column].notation(notes),
                (None, Some(_)) => notes.push(Note::NumbersBeforeWords),
                (None, None) => notes.extend(rows.header.is_none().then_some(Note::FirstWords)),
            }
        }
        (table, table.split_off_total(&mut cutter, body, headings))
    }

    /// Skips the lines above the first row with a number. The last of them with text in place of
    /// that number is the header.
    fn split_off_headings<'t>(
        self,
        cutter: &mut RowCutter,
        file: Block<'t>,
        headings: &mut Collector<'_>,
    ) -> (Option<Line<'t>>, Block<'t>) {
        let Some(number_column) = self.count_column.or(self.rank_column) else {
            let header = file.lines().next().filter(|line| is_header(line.text));
            return (header, header.map_or(file, |header| file.after(header)));
        };
        let mut header = None;
        let mut is_settled = false;
        for line in file.lines() {
            let mut cells = cutter.cut(line.row);
            let word = cells.clone().nth(self.word_column).unwrap_or_default();
            let has_word = !word.is_empty();
            let title = match cells.nth(number_column).unwrap_or_default() {
                cell if has_word && is_number(cell) => return (header, file.starting_at(line)),
                // Below a header that names the words, a row without a number is still data.
                cell if has_word && is_settled && !cell.is_empty() => {
                    return (header, file.starting_at(line));
                }
                cell if has_word && !cell.is_empty() => {
                    is_settled = names_words(word).is_some();
                    header.replace(line)
                }
                _ => Some(line),
            };
            if let Some(title) = title {
                headings.skip(title.text, SkipReason::OtherShape);
            }
        }
        (header, Block::whole(""))
    }

    /// Skips a spreadsheet's closing `Total` row, which would be the commonest word of all.
    fn split_off_total<'t>(
        self,
        cutter: &mut RowCutter,
        body: Block<'t>,
        headings: &mut Collector<'_>,
    ) -> Block<'t> {
        let trimmed = body.text.trim_end_matches(is_separator);
        match trimmed.rsplit_once(['\n', '\r']) {
            Some((text, last))
                if self.count_column.is_some() && cutter.cut(last).any(|c| c == "Total") =>
            {
                headings.skip(last, SkipReason::OtherShape);
                Block { text, ..body }
            }
            _ => body,
        }
    }

    pub(super) fn collect(self, block: Block<'_>, collector: &mut Collector<'_>) {
        let mut cutter = RowCutter::new(self.separator);
        for line in block.lines() {
            match self.read_row(cutter.cut(line.row)) {
                Some((word, count)) => collector.entry(word, line.offset, count),
                None => collector.skip(line.text, SkipReason::OtherShape),
            }
        }
    }

    fn read_row<'c>(
        self,
        cells: impl Iterator<Item = &'c str> + Clone,
    ) -> Option<(&'c str, Count)> {
        let cell = |column: usize| cells.clone().nth(column);
        let mut word = cell(self.word_column).filter(|word| !word.is_empty())?;
        let count = match self.count_column {
            Some(column) => self
                .notation
                .parse(cell(column)?)
                .map_or(Count::Missing, Count::Number),
            None => Count::None,
        };
        if self.separator == Separator::Spaces {
            // With nothing to hold a phrase together, only the numbers show where the word ends.
            let is_ranked_word =
                |rank| cell(rank).is_some_and(is_number) && cell(self.width).is_none();
            let fits = match count {
                Count::Number(_) if self.count_column < Some(self.word_column) => {
                    cell(self.width).is_none()
                }
                Count::Number(_) => true,
                Count::Missing => false,
                Count::None => self.rank_column.is_none_or(is_ranked_word),
            };
            word = word.strip_suffix(':').unwrap_or(word);
            return fits.then_some((word, count));
        }
        Some((word, count))
    }
}

/// The cells that a sample of rows has in one column.
#[derive(Clone, Default)]
struct Column {
    numbers: Vec<String>,
    texts: usize,
}

fn columns(cutter: &mut RowCutter, rows: &[Line<'_>]) -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    for &row in rows {
        for (index, cell) in cutter.cut(row.row).enumerate() {
            if index == columns.len() {
                columns.push(Column::default());
            }
            if is_number(cell) {
                columns[index].numbers.push(cell.to_owned());
            } else if !cell.is_empty() {
                columns[index].texts += 1;
            }
        }
    }
    columns
}

impl Column {
    fn is_numbers(&self) -> bool {
        self.numbers.len() > self.texts
    }

    fn is_text(&self) -> bool {
        self.texts > 0 && !self.is_numbers()
    }

    /// The notation that fits more of the numbers. If both fit alike and they differ, says so.
    fn notation(&self, notes: &mut Vec<Note>) -> Notation {
        use Notation::{DecimalComma, DecimalPoint};
        let cells = || self.numbers.iter();
        let fitting = |notation: Notation| cells().filter_map(|cell| notation.parse(cell)).count();
        let (points, commas) = (fitting(DecimalPoint), fitting(DecimalComma));
        if points != commas {
            return if points > commas {
                DecimalPoint
            } else {
                DecimalComma
            };
        }
        let differs = |cell: &&String| DecimalPoint.parse(cell) != DecimalComma.parse(cell);
        let Some(doubtful) = cells().find(differs) else {
            return DecimalPoint;
        };
        // Exactly three digits follow every mark, which thousands explain better than chance.
        let is_grouped = doubtful.contains('.');
        let notation = if is_grouped {
            DecimalComma
        } else {
            DecimalPoint
        };
        notes.extend(notation.parse(doubtful).map(|value| Note::AmbiguousNumber {
            written: excerpt(doubtful),
            value,
        }));
        notation
    }
}
