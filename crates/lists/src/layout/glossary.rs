//! Reads the headwords of a glossary: the word that opens each line.

use super::header::heads_glossary;
use super::shape::{Shape, text_shape};
use crate::cells::{RowCutter, Separator};
use crate::collect::{Collector, Count};
use crate::lines::{Block, Line, Separators, head, is_separator, lone_cell, trim, unquote};
use crate::printable::excerpt;
use crate::{Note, SkipReason};

/// What glossaries put beside a headword, to say that it is new, hard or dated.
const MARKS: [char; 7] = ['*', '†', '‡', '•', '△', '▲', '★'];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Glossary {
    pub(super) shape: Shape,
    /// What follows the headword, if the file is delimited text.
    pub(super) separator: Option<Separator>,
}

impl Glossary {
    /// The part of `file` below its titles, which are reported to `headings`, and below its header.
    pub(super) fn body<'t>(
        self,
        file: Block<'t>,
        headings: &mut Collector<'_>,
        notes: &mut Vec<Note>,
    ) -> Block<'t> {
        let separators = headings.filter().args.separators();
        let mut body = file;
        for line in file.lines() {
            if is_header(line.text) {
                notes.push(Note::Header(excerpt(line.text)));
                body = file.after(line);
                break;
            }
            let is_row = match (text_shape(line.text, separators), self.separator) {
                (Shape::Single, Some(_)) => false,
                (_, Some(separator)) => separator.is_in(line.text),
                (Shape::Words, None) => !opens_as_title(line.text),
                (shape, None) => shape == self.shape,
            };
            if is_row {
                break;
            }
            headings.skip(line.text, SkipReason::OtherShape);
            body = file.after(line);
        }
        notes.push(Note::FirstWords);
        body
    }

    pub(super) fn collect(self, block: Block<'_>, collector: &mut Collector<'_>) {
        let args = collector.filter().args;
        let has_marks = !args.keeps_symbols();
        let mut cutter = self.separator.map(RowCutter::new);
        let is_row = |line: &Line<'_>| {
            let is_delimited = self.separator.is_some_and(|one| one.is_in(line.text));
            !line.opens_with_hash() || is_delimited && !line.is_remark()
        };
        for line in block.all_lines().filter(is_row) {
            let text = if has_marks {
                // A dash and a space open an item in Markdown and YAML.
                line.text.trim_start_matches("- ").trim_start_matches(MARKS)
            } else {
                line.text
            };
            let word = match &mut cutter {
                Some(cutter) if cutter.separator().is_in(text) => cutter.cut(text).next(),
                _ => self.headword(text, args.separators()),
            };
            match word.filter(|word| !word.is_empty()) {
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
    fn headword(self, line: &str, separators: Separators) -> Option<&str> {
        let line = head(line).trim_start_matches(is_separator);
        let word = match text_shape(line, separators) {
            Shape::Single if line.strip_prefix(char::is_uppercase) == Some("") => return None,
            Shape::Single => lone_cell(line),
            // Without the separator that the other rows have, several words are a phrase.
            Shape::Words if self.separator.is_some() => return None,
            Shape::Defined if self.shape == Shape::Tabbed => return None,
            Shape::Tabbed => line.split('\t').next()?,
            // A quoted phrase stays whole, and is skipped as one.
            _ if line.starts_with('"') => line.split('"').nth(1)?,
            _ => separators.tokens(line).next()?,
        };
        Some(unquote(trim(word.strip_suffix(':').unwrap_or(word))))
    }
}

/// Whether `line` opens as `My words` does, and not as `cot bed` or `COT bed`.
fn opens_as_title(line: &str) -> bool {
    let first = line.split(is_separator).next().unwrap_or_default();
    first.starts_with(char::is_uppercase)
        && (first.contains(char::is_lowercase) || !line.contains(char::is_lowercase))
}

/// Whether `line` is such as `word,meaning`.
pub(super) fn is_header(line: &str) -> bool {
    let names = Separators::default().tokens(head(line)).map(unquote);
    heads_glossary(&Vec::from_iter(names))
}
