//! Reads rows of `name=value` cells, as the word lists of Android's keyboard have:
//! `word=cold,f=120`.

use crate::cells::{MAX_COLUMNS, Separator};
use crate::collect::Collector;
use crate::lines::{Block, Separators, head, trim, unquote};
use crate::number::is_number;
use crate::records::{self, Field, OnRecord};
use crate::{ListFault, Note};

/// Whether most of the opening lines are such rows, and they have words.
pub(crate) fn is_table(text: &str) -> bool {
    let lines = || Block::whole(head(text)).lines();
    let is_word = |field: &Field<'_>| {
        field
            .name
            .is_some_and(|name| name.eq_ignore_ascii_case("word"))
    };
    let with_words = || lines().filter(|line| fields(line.text).any(|field| is_word(&field)));
    // A glossary may have the line `word=term`, but only one, and with a single cell.
    lines().filter(|line| line.text.contains('=')).count() * 2 > lines().count()
        && with_words().flat_map(|line| fields(line.text)).count() > 1
}

/// Hands every entry of `text` to `collector`. A row without a word is skipped.
pub(crate) fn collect(
    text: &str,
    collector: &mut Collector<'_>,
    notes: &mut Vec<Note>,
) -> Result<(), ListFault> {
    let mut args = collector.filter().args.clone();
    let mut first = Block::whole(head(text))
        .lines()
        .flat_map(|line| fields(line.text));
    let has_f = first.any(|field| field.name == Some("f") && is_number(field.text));
    if has_f && args.rank_column.is_none() && !args.is_ranked() {
        args.count_column.get_or_insert("f".into());
    }
    records::collect(
        text,
        |on_record| each_row(text, on_record),
        &args,
        collector,
        notes,
    )
}

fn each_row<'t>(text: &'t str, on_record: OnRecord<'_, 't>) {
    for line in Block::whole(text).lines() {
        let place = line.offset..line.offset + line.row.len();
        on_record(&Vec::from_iter(fields(line.text).take(MAX_COLUMNS)), place);
    }
}

fn fields(row: &str) -> impl Iterator<Item = Field<'_>> {
    let mut delimiters = Separator::among(Separators::default());
    let cuts = |one: &Separator| one.split(row).filter(|cell| cell.contains('=')).count() > 1;
    let cells = delimiters.find(cuts).unwrap_or(Separator::TAB).split(row);
    cells.filter_map(|cell| {
        let (name, text) = cell.split_once('=')?;
        Some(Field {
            name: Some(trim(name)),
            text: unquote(trim(text)),
            is_quoted: false,
        })
    })
}
