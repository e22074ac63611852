//! Reads what stands between a pair of brackets as items, without building a tree of them.

use super::lexer::{Lexer, Token};
use crate::columns::names_words;
use crate::records::Field;

/// Deeper than any list, and shallow enough for any stack.
const MAX_DEPTH: usize = 64;

/// An object with this many keys is a dictionary, and smaller arrays in it are definitions.
pub(super) const DICTIONARY_KEYS: usize = 100;

/// The brackets at this offset nest too deeply.
pub(super) struct TooDeep(pub usize);

/// An array, an object, a set, a tuple or the arguments of a call.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub bracket: u8,
    pub start: usize,
    pub end: usize,
    pub is_closed: bool,
    /// How many items it has, how many are a word or a word's record, and how many have a key.
    pub items: usize,
    pub words: usize,
    pub keys: usize,
    pub holds_array: bool,
}

impl Group {
    pub(super) fn is_array_of_words(&self) -> bool {
        self.words * 2 > self.items
    }

    pub(super) fn is_object_of_words(&self) -> bool {
        self.bracket == b'{' && self.keys * 2 > self.items && !self.holds_array
    }
}

/// What stands between two commas.
#[derive(Clone, Copy)]
pub(super) struct Item<'t> {
    pub start: usize,
    pub key: Option<&'t str>,
    value: Value<'t>,
}

#[derive(Clone, Copy)]
enum Value<'t> {
    Absent,
    Quoted(&'t str),
    Bare(&'t str),
    /// A group that describes one word: `{"word": "cold", "count": 9}` or `["cold", 9]`.
    Record,
    Other,
}

impl<'t> Item<'t> {
    /// Whether it is an array's word, or the record of one.
    pub(super) fn is_word(&self) -> bool {
        self.key.is_none() && matches!(self.value, Value::Quoted(_) | Value::Record)
    }

    pub(super) fn is_record(&self) -> bool {
        matches!(self.value, Value::Record)
    }

    /// The value as a field, which is empty unless it is a string or a number.
    pub(super) fn named(&self, name: Option<&'t str>) -> Field<'t> {
        let text = match self.value {
            Value::Quoted(text) => text,
            Value::Bare(text) if text.parse().is_ok_and(f64::is_finite) => text,
            _ => "",
        };
        let is_quoted = self.is_quoted();
        Field {
            name,
            text,
            is_quoted,
        }
    }

    fn is_quoted(&self) -> bool {
        matches!(self.value, Value::Quoted(_))
    }
}

/// Which groups count as a word's record.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Records {
    /// Those with a field such as `word`, and those without keys that have just one string.
    #[default]
    Evident,
    /// All that have a string.
    Any,
}

/// Hears of what [`read`] finds.
pub(super) trait Visitor<'t> {
    fn records(&self) -> Records;
    /// An item of the outermost group, and where it ends. Its fields, if any, come just before.
    fn item(&mut self, _item: Item<'t>, _end: usize) {}
    /// An item of a group that stands in the outermost one.
    fn field(&mut self, _field: Item<'t>) {}
    /// A group at any depth, after those inside it.
    fn group(&mut self, _group: Group) {}
}

/// Reads the group whose opening `bracket` the lexer has just given.
pub(super) fn read<'t>(
    lexer: &mut Lexer<'t>,
    bracket: u8,
    visitor: &mut impl Visitor<'t>,
) -> Result<Group, TooDeep> {
    read_nested(lexer, bracket, visitor, 0).map(|(group, _)| group)
}

fn read_nested<'t>(
    lexer: &mut Lexer<'t>,
    bracket: u8,
    visitor: &mut impl Visitor<'t>,
    depth: usize,
) -> Result<(Group, Value<'t>), TooDeep> {
    if depth == MAX_DEPTH {
        return Err(TooDeep(lexer.start));
    }
    let mut group = Group {
        bracket,
        start: lexer.start,
        end: lexer.end,
        is_closed: false,
        items: 0,
        words: 0,
        keys: 0,
        holds_array: false,
    };
    let (takes_any, mut has_word) = (visitor.records() == Records::Any, false);
    let item_at = |start| Item {
        start,
        key: None,
        value: Value::Absent,
    };
    let mut item = item_at(lexer.end);
    loop {
        let token = lexer.next();
        let value = match (token, item.key, item.value) {
            (Some(Token::Colon), None, Value::Quoted(key) | Value::Bare(key)) => {
                (item.key, item.value) = (Some(key), Value::Absent);
                continue;
            }
            (Some(Token::Colon), ..) => Value::Other,
            (Some(Token::Quoted(text)), ..) => Value::Quoted(text),
            (Some(Token::Bare(text)), ..) => Value::Bare(text),
            (Some(Token::Open(inner)), ..) => {
                group.holds_array |= inner == b'[';
                read_nested(lexer, inner, visitor, depth + 1)?.1
            }
            (Some(Token::Comma | Token::Close) | None, ..) => {
                if !matches!(item.value, Value::Absent) {
                    group.items += 1;
                    group.words += usize::from(item.is_word());
                    group.keys += usize::from(item.key.is_some());
                    has_word |= item.is_quoted()
                        && item
                            .key
                            .is_none_or(|key| takes_any || names_words(key).is_some());
                    match depth {
                        0 => visitor.item(item, lexer.start),
                        1 => visitor.field(item),
                        _ => {}
                    }
                }
                if token == Some(Token::Comma) {
                    item = item_at(lexer.end);
                    continue;
                }
                (group.end, group.is_closed) = (lexer.end.max(lexer.start), token.is_some());
                visitor.group(group);
                let is_record = has_word && (group.words <= 1 || takes_any);
                return Ok((
                    group,
                    if is_record {
                        Value::Record
                    } else {
                        Value::Other
                    },
                ));
            }
        };
        item.value = match (item.value, value) {
            // Python marks some strings with a letter.
            (Value::Absent, _) | (Value::Bare("u" | "r"), Value::Quoted(_)) => value,
            _ => Value::Other,
        };
    }
}
