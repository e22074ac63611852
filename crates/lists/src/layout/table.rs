//! Finds a table's columns, and reads its rows.

use super::frame::Frame;
use super::glossary::is_header;
use super::header::Header;
use crate::cells::{RowCutter, Separator};
use crate::collect::{Collector, Count};
use crate::columns::{Choice, Column, choose, names_words};
use crate::lines::{Block, JOINT, Line, is_separator, trim};
use crate::number::is_number;
use crate::printable::excerpt;
use crate::{ListArgs, ListFault, Note, SkipReason};

/// Some typical rows of a table.
pub(super) struct Rows<'t> {
    pub separator: Separator,
    /// Known so far only if it has a name that the reader knows.
    pub header: Option<Header<'t>>,
    pub lines: Vec<Line<'t>>,
}

#[derive(Debug)]
pub(crate) struct Table {
    separator: Separator,
    frame: Frame,
    choice: Choice,
    /// The column of numbers that shows where a row's word ends, whether it is used or not.
    number_column: Option<usize>,
    /// How many cells a row has, where spaces separate them and no number follows the word.
    width: usize,
}

impl Table {
    /// Finds the columns from `rows`, and the header among the first lines of `file`. Returns the
    /// table and the part of the file that holds its rows.
    pub(super) fn survey<'t>(
        rows: Rows<'t>,
        file: Block<'t>,
        headings: &mut Collector<'_>,
        notes: &mut Vec<Note>,
    ) -> Result<(Self, Block<'t>), ListFault> {
        let args = headings.filter().args;
        let mut cutter = RowCutter::new(rows.separator);
        let unnamed = columns(&mut cutter, rows.lines.iter());
        let frame = Frame::of(&rows.lines, &unnamed, &mut cutter);
        let is_named = rows.header.is_some();
        let header =
            (rows.header).or_else(|| unnamed_header(&unnamed, &frame, &mut cutter, file, args));
        let mut body = file;
        if let Some(Header { line, .. }) = header {
            for title in file.lines().take_while(|title| title.offset < line.offset) {
                headings.skip(title.text, SkipReason::OtherShape);
            }
            notes.push(Note::Header(excerpt(trim(line.row))));
            body = file.after(line);
        }
        if frame.has_numbers() {
            body = split_off_total(&mut cutter, body, headings);
        }

        let in_body = |line: &&Line<'_>| (body.offset..body.end()).contains(&line.offset);
        let mut columns = columns(&mut cutter, rows.lines.iter().filter(in_body));
        let names = header.map(|header| header.names).unwrap_or_default();
        columns.resize(columns.len().max(names.len()).max(1), Column::default());
        for (column, name) in columns.iter_mut().zip(names) {
            column.name = name;
        }
        let choice = choose(&columns, args, notes)?;

        // After one number, more text is likelier the rest of a phrase than a tag.
        let is_usual = |column: &&Column| column.filled() * 2 > rows.lines.len();
        let width = if is_named || choice.word > 1 {
            columns.iter().take_while(is_usual).count()
        } else {
            choice.word + 1
        };
        let table = Self {
            separator: rows.separator,
            number_column: number_column(&columns, choice.word),
            frame,
            choice,
            width,
        };
        if !is_named {
            body = table.split_off_titles(&mut cutter, body, headings);
        }
        Ok((table, body))
    }

    /// Skips the lines above the first that has a word and something where its number should be.
    fn split_off_titles<'t>(
        &self,
        cutter: &mut RowCutter,
        mut body: Block<'t>,
        headings: &mut Collector<'_>,
    ) -> Block<'t> {
        let Some(number) = self.number_column else {
            return body;
        };
        for line in body.all_lines() {
            if self.frame.is_comment(line, cutter) {
                continue;
            } else if both_cells(cutter, line, self.choice.word, number).is_some() {
                break;
            }
            headings.skip(line.text, SkipReason::OtherShape);
            body = body.after(line);
        }
        body
    }

    pub(super) fn collect(&self, block: Block<'_>, collector: &mut Collector<'_>) {
        let mut cutter = RowCutter::new(self.separator);
        for line in block.all_lines() {
            if !self.has_stray_quotes(line.row, &mut cutter) {
                self.collect_row(line, &mut cutter, collector);
                continue;
            }
            let rows = line.row.split(JOINT).zip(line.offset..);
            for line in rows.filter_map(|(row, offset)| Line::any(offset, row)) {
                self.collect_row(line, &mut cutter, collector);
            }
        }
    }

    /// Whether `row` was joined from rows. No word spans lines, so a quote in its cell is suspect.
    fn has_stray_quotes(&self, row: &str, cutter: &mut RowCutter) -> bool {
        let is_row = |line: &str| self.separator.is_in(line) || Line::new(0, line).is_none();
        row.contains(JOINT)
            && (cutter.cut(row).nth(self.choice.word)).is_none_or(|word| word.contains(JOINT))
            && row.split(JOINT).all(is_row)
    }

    fn collect_row(&self, line: Line<'_>, cutter: &mut RowCutter, collector: &mut Collector<'_>) {
        if !self.frame.is_comment(line, cutter) {
            match self.read_row(cutter.cut(line.row)) {
                Some((word, count)) => collector.entry(word, line.offset, count),
                None => collector.skip(line.text, SkipReason::OtherShape),
            }
        }
    }

    fn read_row<'c>(
        &self,
        cells: impl Iterator<Item = &'c str> + Clone,
    ) -> Option<(&'c str, Count)> {
        let cell = |column: usize| cells.clone().nth(column);
        let word = cell(self.choice.word).filter(|word| !word.is_empty())?;
        let count = match self.choice.measure {
            Some(measure) => measure.read(cell(measure.column)?),
            None => Count::None,
        };
        if self.separator != Separator::SPACES {
            return Some((word, count));
        }
        // With nothing to hold a phrase together, only the numbers show where the word ends.
        let fits = self.number_column.is_none_or(|number| {
            cell(number).is_some_and(is_number)
                && (number > self.choice.word || cell(self.width).is_none())
        });
        fits.then_some((word.strip_suffix(':').unwrap_or(word), count))
    }
}

fn columns<'l, 't: 'l>(
    cutter: &mut RowCutter,
    rows: impl Iterator<Item = &'l Line<'t>>,
) -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    for (row, line) in rows.enumerate() {
        for (index, cell) in cutter.cut(line.row).enumerate() {
            if index == columns.len() {
                columns.push(Column::default());
            }
            columns[index].push(row, cell);
        }
    }
    columns
}

/// The first column of numbers after the word, or else before it.
fn number_column(columns: &[Column], word: usize) -> Option<usize> {
    ((word + 1..columns.len()).chain(0..word)).find(|&at| columns[at].is_numbers())
}

/// A row's word and what stands for its number, if it has both.
fn both_cells<'c>(
    cutter: &'c mut RowCutter,
    line: Line<'_>,
    word: usize,
    number: usize,
) -> Option<(&'c str, &'c str)> {
    let cells = cutter.cut(line.row);
    let cell = |column| cells.clone().nth(column).filter(|cell| !cell.is_empty());
    cell(word).zip(cell(number))
}

/// The header of a table whose names say nothing: the last line above the first number that has
/// text in its place.
fn unnamed_header<'t>(
    columns: &[Column],
    frame: &Frame,
    cutter: &mut RowCutter,
    file: Block<'t>,
    args: &ListArgs,
) -> Option<Header<'t>> {
    let word = columns.iter().position(Column::is_text).unwrap_or(0);
    let Some(number) = number_column(columns, word) else {
        // An option that gives a header says that there is one.
        let is_promised = args.columns().any(|name| name.position().is_none());
        let first = file
            .all_lines()
            .find(|&line| !frame.is_comment(line, cutter))?;
        return (is_promised || is_header(first.text)).then(|| Header::of(first, cutter));
    };
    let mut found = None;
    for line in file.all_lines() {
        match both_cells(cutter, line, word, number)
            .map(|(word, number)| (names_words(word), is_number(number)))
        {
            None => {}
            Some(_) if frame.is_comment(line, cutter) => {}
            Some((_, true)) => break,
            // Below a header that names the words, a row without a number is data.
            Some((Some(_), _)) => return Some(Header::of(line, cutter)),
            Some(_) => found = Some(line),
        }
    }
    let header = found.map(|line| Header::of(line, cutter));
    header.or_else(|| Header::in_comments(file, cutter).last())
}

/// Skips a spreadsheet's closing `Total` row, which would be the commonest word of all.
fn split_off_total<'t>(
    cutter: &mut RowCutter,
    body: Block<'t>,
    headings: &mut Collector<'_>,
) -> Block<'t> {
    let trimmed = body.text.trim_end_matches(is_separator);
    match trimmed.rsplit_once(['\n', '\r']) {
        Some((text, last)) if cutter.cut(last).any(|cell| cell == "Total") => {
            headings.skip(last, SkipReason::OtherShape);
            Block { text, ..body }
        }
        _ => body,
    }
}
