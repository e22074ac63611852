//! Finds a table's columns, and reads its rows.

use super::glossary::is_header;
use super::header::Header;
use super::spanning::JOINT;
use crate::cells::{RowCutter, Separator};
use crate::collect::{Collector, Count};
use crate::columns::{Choice, Column, choose, names_words};
use crate::lines::{Block, Line, is_separator};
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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Table {
    separator: Separator,
    choice: Choice,
    /// The first column of numbers after the word, or else before it, whether it is used or not.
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
        let is_named = rows.header.is_some();
        let header = (rows.header).or_else(|| unnamed_header(&unnamed, &mut cutter, file, args));
        let mut body = header
            .as_ref()
            .map_or(file, |header| file.after(header.line));
        for title in file.lines().take_while(|line| line.offset < body.offset) {
            if header
                .as_ref()
                .is_some_and(|own| own.line.offset > title.offset)
            {
                headings.skip(title.text, SkipReason::OtherShape);
            }
        }
        if unnamed.iter().any(Column::is_numbers) {
            body = split_off_total(&mut cutter, body, headings);
        }
        notes.extend(
            header
                .iter()
                .map(|own| Note::Header(excerpt(own.line.text))),
        );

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
            choice,
            number_column: number_column(&columns, choice.word),
            width,
        };
        if !is_named {
            body = table.split_off_titles(&mut cutter, body, headings);
        }
        Ok((table, body))
    }

    /// Skips the lines above the first that has a word and something where its number should be.
    fn split_off_titles<'t>(
        self,
        cutter: &mut RowCutter,
        mut body: Block<'t>,
        headings: &mut Collector<'_>,
    ) -> Block<'t> {
        let Some(number) = self.number_column else {
            return body;
        };
        for line in body.lines() {
            if both_cells(cutter, line, self.choice.word, number).is_some() {
                break;
            }
            headings.skip(line.text, SkipReason::OtherShape);
            body = body.after(line);
        }
        body
    }

    pub(super) fn collect(self, block: Block<'_>, collector: &mut Collector<'_>) {
        let mut cutter = RowCutter::new(self.separator);
        for line in block.lines() {
            self.collect_row(line, &mut cutter, collector);
        }
    }

    fn collect_row(self, line: Line<'_>, cutter: &mut RowCutter, collector: &mut Collector<'_>) {
        match self.read_row(cutter.cut(line.row)) {
            // No word spans lines, so its quotes were two stray ones with rows between them.
            Some((word, _)) if word.contains(JOINT) => {
                for (index, row) in line.row.split(JOINT).enumerate() {
                    if let Some(line) = Line::new(line.offset + index, row) {
                        self.collect_row(line, cutter, collector);
                    }
                }
            }
            Some((word, count)) => collector.entry(word, line.offset, count),
            None => collector.skip(line.text, SkipReason::OtherShape),
        }
    }

    fn read_row<'c>(
        self,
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
    cutter: &mut RowCutter,
    file: Block<'t>,
    args: &ListArgs,
) -> Option<Header<'t>> {
    let word = columns.iter().position(Column::is_text).unwrap_or(0);
    let mut found = None;
    if let Some(number) = number_column(columns, word) {
        for line in file.lines() {
            match both_cells(cutter, line, word, number) {
                Some((_, number)) if is_number(number) => break,
                Some((word, _)) => {
                    found = Some(line);
                    // Below a header that names the words, a row without a number is data.
                    if names_words(word).is_some() {
                        break;
                    }
                }
                None => {}
            }
        }
    } else {
        // An option that gives a header says that there is one.
        let is_promised = args.columns().any(|name| name.position().is_none());
        found = (file.lines().next()).filter(|line| is_promised || is_header(line.text));
    }
    let header = found.map(|line| Header::of(line, cutter));
    header.or_else(|| Header::in_comment(file, cutter))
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
