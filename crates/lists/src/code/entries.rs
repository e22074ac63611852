//! Reads the items of a list as the rows of a table. A record's fields are its columns, a key and
//! its value are two, and a lone word is one.

use std::ops::Range;

use super::group::{self, Group, Item, Records, Visitor};
use super::lexer::{Lexer, unescape};
use crate::cells::MAX_COLUMNS;
use crate::collect::{Collector, Count};
use crate::columns::{Column, choose};
use crate::lines::{head, trim};
use crate::number::Notation;
use crate::{ListFault, Note, SkipReason};

/// How many rows decide the columns.
const SAMPLE_ROWS: usize = 2048;

/// One value of a row.
#[derive(Clone, Copy)]
struct Cell<'t> {
    key: Option<&'t str>,
    text: &'t str,
    is_quoted: bool,
}

impl<'t> From<Item<'t>> for Cell<'t> {
    fn from(item: Item<'t>) -> Self {
        Self {
            key: item.key,
            text: item.cell(),
            is_quoted: item.is_quoted(),
        }
    }
}

/// Hands every entry of `list` to `collector`.
pub(super) fn collect(
    text: &str,
    list: Group,
    records: Records,
    collector: &mut Collector<'_>,
    notes: &mut Vec<Note>,
) -> Result<(), ListFault> {
    let (mut columns, mut sampled) = (Vec::<Column>::new(), 0);
    let mut quoted = [false; MAX_COLUMNS];
    each_row(text, list, records, |cells, _| {
        for (position, cell) in cells.iter().enumerate().filter(|_| sampled < SAMPLE_ROWS) {
            let known = |key| columns.iter().position(|column| column.name == key);
            let at = cell
                .key
                .map_or(position, |key| known(key).unwrap_or(columns.len()));
            if at == columns.len() && at < MAX_COLUMNS {
                columns.push(Column::default());
                columns[at].name = cell.key.unwrap_or_default().to_owned();
            }
            if let Some(column) = columns.get_mut(at) {
                column.push(sampled, cell.text);
                quoted[at] |= cell.is_quoted;
            }
        }
        sampled += 1;
    });
    columns.resize(columns.len().max(1), Column::default());
    for (column, _) in columns.iter_mut().zip(quoted).filter(|(_, quoted)| !quoted) {
        column.notation = Some(Notation::DecimalPoint);
    }
    if !list.is_array_of_words() {
        columns[0].name = "word".to_owned();
    }
    let choice = choose(&columns, collector.filter().args, notes)?;

    each_row(text, list, records, |cells, item| {
        let cell = |at: usize| match cells {
            [Cell { key: Some(_), .. }, ..] => {
                (cells.iter()).find(|cell| cell.key == Some(&columns[at].name))
            }
            _ => cells.get(at),
        };
        let count = choice.measure.map_or(Count::None, |measure| {
            measure.read(cell(measure.column).map_or("", |cell| cell.text))
        });
        match cell(choice.word) {
            Some(word) => collector.entry(head(trim(&unescape(word.text))), item.start, count),
            None => collector.skip(trim(&text[item]), SkipReason::OtherShape),
        }
    });
    Ok(())
}

/// Calls `row` with the cells of each item and its place in `text`. One that is no entry has none.
fn each_row<'t>(
    text: &'t str,
    list: Group,
    records: Records,
    row: impl FnMut(&[Cell<'t>], Range<usize>),
) {
    let mut lexer = Lexer::new(text, list.start);
    lexer.next();
    let mut rows = Rows {
        reads_keys: !list.is_array_of_words(),
        records,
        cells: Vec::new(),
        row,
    };
    // Finding the list has shown that it does not nest too deeply.
    _ = group::read(&mut lexer, list.bracket, &mut rows);
}

struct Rows<'t, F> {
    reads_keys: bool,
    records: Records,
    cells: Vec<Cell<'t>>,
    row: F,
}

impl<'t, F: FnMut(&[Cell<'t>], Range<usize>)> Visitor<'t> for Rows<'t, F> {
    fn records(&self) -> Records {
        self.records
    }

    fn field(&mut self, field: Item<'t>) {
        if self.cells.len() < MAX_COLUMNS {
            self.cells.push(field.into());
        }
    }

    fn item(&mut self, item: Item<'t>, end: usize) {
        let value = Cell {
            key: None,
            ..item.into()
        };
        let key = |text| Cell {
            key: None,
            text,
            is_quoted: true,
        };
        let cells: &[Cell<'t>] = match item.key {
            Some(text) if self.reads_keys => &[key(text), value],
            _ if self.reads_keys || !item.is_word() => &[],
            _ if item.is_record() => &self.cells,
            _ => &[value],
        };
        (self.row)(cells, item.start..end);
        self.cells.clear();
    }
}
