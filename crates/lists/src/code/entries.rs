//! Gives the items of a list as records. A key and its value are two fields, and a lone word is one.

use super::group::{self, Group, Item, Records, Visitor};
use super::lexer::Lexer;
use crate::cells::MAX_COLUMNS;
use crate::records::{Field, OnRecord};

/// Calls `on_record` for each item of `list`. One that is no entry has no fields.
pub(super) fn each<'t>(text: &'t str, list: Group, records: Records, on_record: OnRecord<'_, 't>) {
    let mut lexer = Lexer::new(text, list.start);
    lexer.next();
    let mut items = Items {
        reads_keys: !list.is_array_of_words(),
        records,
        fields: Vec::new(),
        on_record,
    };
    // Finding the list has shown that it does not nest too deeply.
    _ = group::read(&mut lexer, list.bracket, &mut items);
}

struct Items<'c, 't> {
    reads_keys: bool,
    records: Records,
    fields: Vec<Field<'t>>,
    on_record: OnRecord<'c, 't>,
}

impl<'t> Visitor<'t> for Items<'_, 't> {
    fn records(&self) -> Records {
        self.records
    }

    fn field(&mut self, field: Item<'t>) {
        if self.fields.len() < MAX_COLUMNS {
            self.fields.push(field.named(field.key));
        }
    }

    fn item(&mut self, item: Item<'t>, end: usize) {
        let word = |text| Field {
            name: Some("word"),
            text,
            is_quoted: true,
        };
        let fields: &[Field<'t>] = match item.key {
            Some(key) if self.reads_keys => &[word(key), item.named(Some(""))],
            _ if self.reads_keys || !item.is_word() => &[],
            _ if item.is_record() => &self.fields,
            _ => &[item.named(None)],
        };
        (self.on_record)(fields, item.start..end);
        self.fields.clear();
    }
}
