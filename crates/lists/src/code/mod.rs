//! Reads the words in JSON or in program text.
//!
//! Both are taken as groups in brackets, with quoted strings in them and anything around them. The
//! list is the one array of words or of their records, or else the keys of the largest object. A
//! first pass finds that group, and a second reads it. A program may also keep its words in one
//! long string.

mod entries;
mod group;
mod json_lines;
mod lexer;

use std::borrow::Cow;
use std::path::Path;

use memchr::{memchr, memchr3};

use self::group::{DICTIONARY_KEYS, Group, Records, TooDeep, Visitor};
use self::lexer::{Lexer, Token};
use crate::collect::Collector;
use crate::lines::{line_number, prefix, unescape};
use crate::{ListFault, Note, records};

/// A program's list opens within this many bytes, which leaves room for a licence above it.
const PREAMBLE_BYTES: usize = 64 * 1024;

/// Whether `text` is JSON, or a program that holds a list.
pub(crate) fn is_code(text: &str, names_field: bool) -> bool {
    let preamble = prefix(text, PREAMBLE_BYTES);
    let records = if names_field {
        Records::Any
    } else {
        Records::Evident
    };
    is_json(text)
        || memchr3(b'[', b'{', b'(', preamble.as_bytes()).is_some()
            && Candidates::in_program(preamble, records).is_ok_and(|found| !found.is_empty())
}

/// Whether `text` opens with a bracket, below any comments, and not as the title `[Animals]` does.
fn is_json(text: &str) -> bool {
    let mut lexer = Lexer::new(text, 0);
    matches!(lexer.next(), Some(Token::Open(b'[' | b'{')))
        && !text[lexer.end..].starts_with(char::is_alphanumeric)
}

/// The value of a string that is assigned to something, if it is most of `text`.
pub(crate) fn assigned_string(text: &str) -> Option<Cow<'_, str>> {
    let preamble = prefix(text, PREAMBLE_BYTES);
    memchr(b'=', preamble.as_bytes())?;
    let mut lexer = Lexer::new(preamble, 0);
    while lexer.any(|token| token == Token::Bare("=")) {
        let rest = text[lexer.end..].trim_start();
        for quote in ["\"\"\"", "'''", "`", "\"", "'"] {
            if let Some((inside, _)) = rest.strip_prefix(quote).and_then(|s| s.split_once(quote))
                && inside.len() * 2 > text.len()
                && (quote == "`" || quote.len() == 3 || !inside.contains(['\n', '\r']))
            {
                return Some(unescape(inside));
            }
        }
    }
    None
}

/// Hands every entry of the list in `text` to `collector`.
pub(crate) fn collect(
    text: &str,
    path: Option<&Path>,
    collector: &mut Collector<'_>,
    notes: &mut Vec<Note>,
) -> Result<(), ListFault> {
    let args = collector.filter().args;
    let json_lines = json_lines::as_array(text, path, args);
    let text = json_lines.as_deref().unwrap_or(text);
    let line = |offset| line_number(&text.as_bytes()[..offset]);
    let fault = |Malformed(what, offset)| ListFault::Json {
        reason: format!("{what} at line {}", line(offset)),
    };
    let find = |records| match is_json(text) {
        true => Candidates::in_json(text, records).map_err(fault),
        false => Candidates::in_program(text, records).map_err(fault),
    };
    // Records of other things, such as authors, must not compete with an evident list.
    let mut found = Candidates::default();
    if json_lines.is_none() && args.word_column.is_none() {
        found = find(Records::Evident)?;
    }
    if found.is_empty() {
        found = find(Records::Any)?;
    }
    let is_empty_json = |c: char| c.is_whitespace() || "[]{}".contains(c);
    let list = match (&found.arrays[..], found.others.last()) {
        ([list], _) | ([], Some(list)) => list,
        ([], None) if text.trim_matches(is_empty_json).is_empty() => return Err(ListFault::Empty),
        ([], None) => return Err(ListFault::NoArray),
        ([first, second, ..], _) => {
            let lines = [line(first.start), line(second.start)];
            return Err(ListFault::SeveralArrays { lines });
        }
    };
    closed(*list).map_err(fault)?;
    records::collect(
        text,
        |on_record| entries::each(text, *list, found.records, on_record),
        args,
        collector,
        notes,
    )
}

/// What is wrong, and at which offset.
struct Malformed(&'static str, usize);

impl From<TooDeep> for Malformed {
    fn from(TooDeep(offset): TooDeep) -> Self {
        Self("the brackets nest too deeply", offset)
    }
}

fn closed(group: Group) -> Result<(), Malformed> {
    let unclosed = Malformed("the text ends inside brackets", group.end);
    group.is_closed.then_some(()).ok_or(unclosed)
}

/// The groups that may be the list, in the order of the text.
#[derive(Default)]
struct Candidates {
    arrays: Vec<Group>,
    /// What to read if there is no array. Each is larger than the one before.
    others: Vec<Group>,
    /// In a program, one string in brackets is more likely an index or an argument than the list.
    in_program: bool,
    records: Records,
}

impl Candidates {
    fn is_empty(&self) -> bool {
        self.arrays.is_empty() && self.others.is_empty()
    }

    fn in_json(text: &str, records: Records) -> Result<Self, Malformed> {
        let mut found = Self {
            records,
            ..Self::default()
        };
        let mut lexer = Lexer::new(text, 0);
        if let Some(Token::Open(bracket)) = lexer.next() {
            closed(group::read(&mut lexer, bracket, &mut found)?)?;
        }
        match lexer.find(|&token| token != Token::Bare(";")) {
            Some(_) => Err(Malformed("trailing text", lexer.start)),
            None => Ok(found),
        }
    }

    /// What is assigned inside a class or a function counts only if nothing is assigned outside.
    fn in_program(text: &str, records: Records) -> Result<Self, Malformed> {
        match Self::assigned(text, records, false)? {
            found if found.is_empty() => Self::assigned(text, records, true),
            found => Ok(found),
        }
    }

    /// Prose has quotes in brackets too, so a group counts only if it is assigned to something, or
    /// is most of the text.
    fn assigned(text: &str, records: Records, enters_blocks: bool) -> Result<Self, Malformed> {
        let mut found = Self {
            in_program: true,
            records,
            ..Self::default()
        };
        let mut lexer = Lexer::new(text, 0);
        let (mut previous, mut previous_end, mut after_assignment) = (None, 0, false);
        while let Some(token) = lexer.next() {
            // `= new Set([` is assigned, and `= not warm (` is not.
            let ends_phrase = previous_end < lexer.start
                && matches!(previous, Some(Token::Bare(word)) if !assigns(word));
            let is_assigned = previous.is_none() || after_assignment && !ends_phrase;
            if let Token::Open(bracket) = token
                && (is_assigned || bracket != b'{' || !enters_blocks)
            {
                let before = (found.arrays.len(), found.others.len());
                group::read(&mut lexer, bracket, &mut found)?;
                let quoted_lists = found.arrays[before.0..].iter();
                let is_most = quoted_lists
                    .map(|list| list.end - list.start)
                    .any(|bytes| bytes * 2 > text.len());
                if !is_assigned && !is_most {
                    found.arrays.truncate(before.0);
                    found.others.truncate(before.1);
                }
            }
            let starts_line = text[previous_end..lexer.start].contains(['\n', '\r']);
            after_assignment = match token {
                Token::Bare(word) if assigns(word) => true,
                _ => after_assignment && !starts_line,
            };
            (previous, previous_end) = (Some(token), lexer.end);
        }
        Ok(found)
    }
}

fn assigns(token: &str) -> bool {
    matches!(token, "=" | "<-" | "default" | "return")
}

impl Visitor<'_> for Candidates {
    fn records(&self) -> Records {
        self.records
    }

    fn group(&mut self, group: Group) {
        let drop_inner = |groups: &mut Vec<Group>| {
            groups.truncate(groups.partition_point(|other| other.start < group.start));
        };
        // What a record holds is not the list, and its keys are the names of fields. A call with
        // one argument is no array, though that argument may pass for a record.
        let is_array = group.is_array_of_words() && (group.bracket != b'(' || group.items > 1);
        let mut inner = (self.arrays.iter().rev()).take_while(|array| array.start > group.start);
        let is_dictionary =
            group.keys >= DICTIONARY_KEYS && inner.all(|array| array.items < group.keys);
        if is_array || is_dictionary {
            drop_inner(&mut self.arrays);
        }
        if is_array || group.bracket == b'[' {
            drop_inner(&mut self.others);
        }
        if is_array && (group.items > 1 || !self.in_program) {
            self.arrays.push(group);
        } else if (is_array || is_dictionary || group.is_object_of_words())
            && (self.others.last()).is_none_or(|largest| {
                group.items + usize::from(group.start < largest.start) > largest.items
            })
        {
            self.others.push(group);
        }
    }
}
