//! Reads records as the rows of a table. A record's fields are its columns, by name or else by
//! position.

use std::ops::Range;

use crate::cells::MAX_COLUMNS;
use crate::collect::{Collector, Count};
use crate::columns::{Column, choose};
use crate::lines::{SAMPLE_LINES, head, trim, unescape};
use crate::number::Notation;
use crate::{ListArgs, ListFault, Note, SkipReason};

/// One value of a record.
#[derive(Clone, Copy)]
pub(crate) struct Field<'t> {
    pub name: Option<&'t str>,
    pub text: &'t str,
    /// Such text may have escapes, and a number in it may have a decimal comma.
    pub is_quoted: bool,
}

/// Takes a record's fields, and its place in the text.
pub(crate) type OnRecord<'c, 't> = &'c mut dyn FnMut(&[Field<'t>], Range<usize>);

/// Hands every entry to `collector`. `each_record` goes through `text`, and is called twice.
pub(crate) fn collect<'t>(
    text: &'t str,
    each_record: impl Fn(OnRecord<'_, 't>),
    args: &ListArgs,
    collector: &mut Collector<'_>,
    notes: &mut Vec<Note>,
) -> Result<(), ListFault> {
    let columns = columns(&each_record);
    let choice = choose(&columns, args, notes)?;
    each_record(&mut |fields, place| {
        let field = |at: usize| match fields {
            [Field { name: Some(_), .. }, ..] => {
                (fields.iter()).find(|field| field.name == Some(&columns[at].name))
            }
            _ => fields.get(at),
        };
        let count = choice.measure.map_or(Count::None, |measure| {
            measure.read(field(measure.column).map_or("", |field| field.text))
        });
        match field(choice.word) {
            Some(word) => collector.entry(head(trim(&unescape(word.text))), place.start, count),
            None => collector.skip(trim(&text[place]), SkipReason::OtherShape),
        }
    });
    Ok(())
}

/// The columns of the first records; at least one.
fn columns<'t>(each_record: impl Fn(OnRecord<'_, 't>)) -> Vec<Column> {
    let (mut columns, mut row) = (Vec::<Column>::new(), 0);
    each_record(&mut |fields, _| {
        for (position, field) in fields.iter().enumerate().take_while(|_| row < SAMPLE_LINES) {
            let known = |name| columns.iter().position(|column| column.name == name);
            let at = (field.name).map_or(position, |name| known(name).unwrap_or(columns.len()));
            if at == columns.len() && at < MAX_COLUMNS {
                columns.push(Column::default());
                columns[at].name = field.name.unwrap_or_default().to_owned();
                columns[at].notation = Some(Notation::DecimalPoint);
            }
            if let Some(column) = columns.get_mut(at) {
                column.push(row, field.text);
                column.notation.take_if(|_| field.is_quoted);
            }
        }
        row += 1;
    });
    columns.resize(columns.len().max(1), Column::default());
    columns
}
