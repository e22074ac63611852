//! Reads the headwords of a glossary: the word that opens each line.

use super::shape::{Shape, text_shape};
use crate::collect::{Collector, Count};
use crate::columns::names_words;
use crate::lines::{Block, Separators, head, is_separator, lone_cell, trim, unquote};
use crate::printable::excerpt;
use crate::{Note, SkipReason};

/// What glossaries put beside a headword, to say that it is new, hard or dated.
const MARKS: [char; 7] = ['*', '†', '‡', '•', '△', '▲', '★'];

/// The part of `file` below its titles, which are reported to `headings`, and below its header.
pub(super) fn body<'t>(
    shape: Shape,
    file: Block<'t>,
    headings: &mut Collector<'_>,
    notes: &mut Vec<Note>,
) -> Block<'t> {
    let mut body = file;
    for line in file.lines() {
        if is_header(line.text) {
            notes.push(Note::Header(excerpt(line.text)));
            body = file.after(line);
            break;
        } else if text_shape(line.text, headings.filter().separators) == shape {
            break;
        }
        headings.skip(line.text, SkipReason::OtherShape);
        body = file.after(line);
    }
    notes.push(Note::FirstWords);
    body
}

/// Whether `line` is `word`, and then more names.
pub(super) fn is_header(line: &str) -> bool {
    let names: Vec<&str> = Separators::default()
        .tokens(head(line))
        .map(unquote)
        .collect();
    let is_name = |name: &&str| name.chars().all(|c| c.is_alphabetic() || c == '_');
    names.len() > 1 && names_words(names[0]).is_some() && names.iter().all(is_name)
}

pub(super) fn collect(shape: Shape, block: Block<'_>, collector: &mut Collector<'_>) {
    let has_marks = !collector.filter().any_symbols;
    for line in block.lines() {
        let text = if has_marks {
            // A dash and a space open an item in Markdown and YAML.
            line.text.trim_start_matches("- ").trim_start_matches(MARKS)
        } else {
            line.text
        };
        match headword(text, shape, collector.filter().separators) {
            Some(word) if has_marks => {
                let word = word.split('[').next().unwrap_or(word);
                collector.entry(trim(word).trim_end_matches(MARKS), line.offset, Count::None);
            }
            Some(word) => collector.entry(word, line.offset, Count::None),
            None => collector.skip(line.text, SkipReason::OtherShape),
        }
    }
}

/// The word that a line defines. It may lack a definition, unless it is a section's letter.
fn headword(line: &str, glossary: Shape, separators: Separators) -> Option<&str> {
    let line = head(line).trim_start_matches(is_separator);
    let word = match text_shape(line, separators) {
        Shape::Single if line.strip_prefix(char::is_uppercase) == Some("") => return None,
        Shape::Single => lone_cell(line),
        shape if shape != glossary && glossary != Shape::Single => return None,
        Shape::Tabbed => line.split('\t').next()?,
        // A quoted phrase stays whole, and is skipped as one.
        _ if line.starts_with('"') => line.split('"').nth(1)?,
        _ => separators.tokens(line).next()?,
    };
    Some(unquote(trim(word.strip_suffix(':').unwrap_or(word))))
}
