//! Reads what stands between a pair of brackets as items, without building a tree of them.

use super::lexer::{Lexer, Token};
use crate::collect::Count;
use crate::columns::{names_counts, names_words};

/// Deeper than any list, and shallow enough for any stack.
const MAX_DEPTH: usize = 64;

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
    Record(&'t str, Count),
    Other,
}

impl<'t> Item<'t> {
    /// The word of an array's item.
    pub(super) fn word(&self) -> Option<(&'t str, Count)> {
        match (self.key, self.value) {
            (None, Value::Quoted(word)) => Some((word, Count::None)),
            (None, Value::Record(word, count)) => Some((word, count)),
            _ => None,
        }
    }

    /// The value as a word's number.
    pub(super) fn count(&self) -> Count {
        match self.value {
            Value::Bare("null" | "None") => Count::Missing,
            Value::Bare(text) | Value::Quoted(text) => (text.parse().ok())
                .filter(|number: &f64| number.is_finite())
                .map_or(Count::None, Count::Number),
            _ => Count::None,
        }
    }
}

/// Hears of what [`read`] finds.
pub(super) trait Visitor<'t> {
    /// An item of the outermost group, and where it ends.
    fn item(&mut self, _item: Item<'t>, _end: usize) {}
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
    let mut record = Record::default();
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
                    group.words += usize::from(item.word().is_some());
                    group.keys += usize::from(item.key.is_some());
                    record.add(item);
                    if depth == 0 {
                        visitor.item(item, lexer.start);
                    }
                }
                if token == Some(Token::Comma) {
                    item = item_at(lexer.end);
                    continue;
                }
                (group.end, group.is_closed) = (lexer.end.max(lexer.start), token.is_some());
                visitor.group(group);
                return Ok((group, record.value(&group)));
            }
        };
        item.value = match (item.value, value) {
            // Python marks some strings with a letter.
            (Value::Absent, _) | (Value::Bare("u" | "r"), Value::Quoted(_)) => value,
            _ => Value::Other,
        };
    }
}

/// The fields of a group that may describe one word.
#[derive(Default)]
struct Record<'t> {
    /// With how good a name its field has; see [`names_words`].
    word: Option<(usize, &'t str)>,
    count: Option<Count>,
}

impl<'t> Record<'t> {
    fn add(&mut self, item: Item<'t>) {
        match (item.key.map_or(Some(0), names_words), item.value) {
            (Some(order), Value::Quoted(word)) => {
                let earlier = self.word.filter(|&(best, _)| best <= order);
                self.word = earlier.or(Some((order, word)));
            }
            _ if item.key.is_none_or(names_counts) => {
                self.count.get_or_insert_with(|| item.count());
            }
            _ => {}
        }
    }

    fn value(&self, group: &Group) -> Value<'t> {
        match self.word {
            Some((_, word)) if group.words <= 1 => {
                Value::Record(word, self.count.unwrap_or(Count::None))
            }
            _ => Value::Other,
        }
    }
}
