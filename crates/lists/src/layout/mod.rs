//! Decides once how a file is laid out, then cuts all its lines into entries that way.

mod number;
mod shape;
mod table;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use self::shape::{Shape, Shaper, text_shape};
use self::table::Table;
use crate::cells::{RowCutter, Separator};
use crate::collect::{Collector, Count};
use crate::lines::{Block, Line, head, is_separator, tokens, trim, unquote};
use crate::printable::excerpt;
use crate::{ListFault, Note, SkipReason, spelling};

/// How a list is laid out, for files where that cannot be told from the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Format {
    /// One word a line
    Lines,
    /// Columns: the first with text holds the words, the next with numbers their commonness
    Table,
    /// Any number of words a line, between spaces, commas or semicolons
    Words,
    /// An array of words, or an object from word to commonness
    Json,
    /// The stems of a Hunspell .dic file
    Hunspell,
}

/// About this many lines, from all over the file, vote on its layout.
const SAMPLE_LINES: usize = 2048;

/// A layout of lines, with all that is needed to read any one of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout(Kind);

#[derive(Clone, Copy, Debug)]
enum Kind {
    Lines,
    Words,
    Hunspell,
    /// The first word of each line of this shape.
    Glossary(Shape),
    Table(Table),
}

impl Layout {
    /// Returns the layout of `text` and the part of it to read that way. Titles above that part are
    /// reported to `headings`.
    pub(crate) fn survey<'t>(
        text: &'t str,
        format: Option<Format>,
        headings: &mut Collector<'_>,
        notes: &mut Vec<Note>,
    ) -> Result<(Self, Block<'t>), ListFault> {
        let file = Block::whole(text);
        let sample = Sample::of(file);
        let mut table = |separator, rows: &[Line<'_>]| {
            let (table, body) = Table::survey(separator, rows, file, headings, notes);
            (Kind::Table(table), body)
        };
        let (kind, body) = match (format, sample.commonest(|_| true)) {
            (Some(Format::Lines), _) | (_, None) => (Kind::Lines, file),
            (Some(Format::Words), _) => (Kind::Words, file),
            (Some(Format::Hunspell), _) => hunspell(file, notes),
            (None, _) if sample.is_hunspell() => hunspell(file, notes),
            (Some(_), _) => {
                let (separator, rows) = sample.as_table();
                table(separator, &rows)
            }
            (None, Some(Shape::Single)) => plain(file, notes),
            (None, _) if sample.0.len() == 1 => (Kind::Words, file),
            (None, Some(shape @ Shape::Row(separator))) => table(separator, &sample.lines(shape)),
            (None, Some(shape @ Shape::Words)) => {
                let example = excerpt(sample.lines(shape)[0].text);
                return Err(ListFault::Ambiguous { example });
            }
            (None, Some(shape)) => glossary(shape, file, headings, notes),
        };
        Ok((Self(kind), body))
    }

    /// Hands every entry of `block` to `collector`.
    pub(crate) fn collect(self, block: Block<'_>, collector: &mut Collector<'_>) {
        // Where symbols are letters, quotes and commas are too.
        let verbatim = collector.rules().any_symbols;
        match self.0 {
            Kind::Lines => {
                for (offset, raw) in block.raw_lines() {
                    if let Some(spelling) = spelling::quick(raw) {
                        collector.word(raw, spelling, offset, Count::None);
                    } else if let Some(Line { text, .. }) = Line::new(offset, raw) {
                        let entry = if verbatim { text } else { lone_cell(text) };
                        collector.entry(entry, offset, Count::None);
                    }
                }
            }
            Kind::Words => {
                for line in block.lines() {
                    for (index, token) in tokens(line.text).enumerate() {
                        let entry = if verbatim { token } else { unquote(token) };
                        collector.entry(entry, line.offset + index, Count::None);
                    }
                }
            }
            Kind::Hunspell => {
                // Hunspell takes a line that starts with a tab for a comment.
                for line in block.lines().filter(|line| !line.row.starts_with('\t')) {
                    collector.entry(stem(line.text), line.offset, Count::None);
                }
            }
            Kind::Glossary(shape) => {
                for line in block.lines() {
                    match headword(line.text, shape) {
                        Some(word) => collector.entry(word, line.offset, Count::None),
                        None => collector.skip(line.text, SkipReason::OtherShape),
                    }
                }
            }
            Kind::Table(table) => table.collect(block, collector),
        }
    }
}

/// Lines from every part of a file, in order, with their shapes.
struct Sample<'t>(Vec<(Line<'t>, Shape)>);

impl<'t> Sample<'t> {
    fn of(file: Block<'t>) -> Self {
        let blocks = file.split();
        let share = SAMPLE_LINES.div_ceil(blocks.len().max(1)).max(2);
        let mut shaper = Shaper::new();
        let lines = blocks
            .into_iter()
            .flat_map(|block| block.lines().take(share));
        Self(lines.map(|line| (line, shaper.shape(line.text))).collect())
    }

    fn commonest(&self, is_candidate: impl Fn(Shape) -> bool) -> Option<Shape> {
        let mut votes = BTreeMap::<Shape, usize>::new();
        for &(_, shape) in self.0.iter().filter(|&&(_, shape)| is_candidate(shape)) {
            *votes.entry(shape).or_default() += 1;
        }
        let winner = votes
            .into_iter()
            .max_by_key(|&(shape, votes)| (votes, Reverse(shape)));
        winner.map(|(shape, _)| shape)
    }

    fn lines(&self, shape: Shape) -> Vec<Line<'t>> {
        let matching = self.0.iter().filter(|&&(_, other)| other == shape);
        matching.map(|&(line, _)| line).collect()
    }

    /// A Hunspell dictionary opens with its size, and has flags after a slash.
    fn is_hunspell(&self) -> bool {
        let mut lines = self.0.iter().map(|(line, _)| head(line.text));
        lines.next().is_some_and(is_size) && lines.any(|line| line.contains('/'))
    }

    /// The separator and typical rows of a file that is said to be a table. It may have no numbers;
    /// then the separator is the one that leaves a single word first on the most lines.
    fn as_table(&self) -> (Separator, Vec<Line<'t>>) {
        if let Some(shape @ Shape::Row(separator)) = self.commonest(|s| matches!(s, Shape::Row(_)))
            && self.lines(shape).len() * 2 >= self.0.len()
        {
            return (separator, self.lines(shape));
        }
        let lines: Vec<Line<'t>> = self.0.iter().map(|&(line, _)| line).collect();
        let misfits = |&separator: &Separator| {
            let mut cutter = RowCutter::new(separator);
            let fits = |cell: &str| !cell.contains(is_separator);
            let misfit = |line: &&Line<'_>| !cutter.cut(line.text).next().is_some_and(fits);
            lines.iter().filter(misfit).count()
        };
        let separator = Separator::ALL.into_iter().min_by_key(misfits);
        (separator.unwrap_or(Separator::Tab), lines)
    }
}

/// A lone column's header cannot be told from a word, so a likely one is kept and pointed out.
fn plain<'t>(file: Block<'t>, notes: &mut Vec<Note>) -> (Kind, Block<'t>) {
    let first = file.lines().next().map(|line| lone_cell(line.text));
    let suspect = first.filter(|word| names_words(word));
    notes.extend(suspect.map(|word| Note::PossibleHeader(excerpt(word))));
    (Kind::Lines, file)
}

/// A word without the quotes and trailing separator that a one-column export gives it.
fn lone_cell(line: &str) -> &str {
    unquote(line.trim_matches(is_separator))
}

fn is_size(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_digit())
}

fn hunspell<'t>(file: Block<'t>, notes: &mut Vec<Note>) -> (Kind, Block<'t>) {
    notes.push(Note::HunspellStems);
    let size = file.lines().next().filter(|line| is_size(line.text));
    (Kind::Hunspell, size.map_or(file, |size| file.after(size)))
}

/// A Hunspell entry without its `/FLAGS` and its fields, such as `po:noun`.
fn stem(entry: &str) -> &str {
    let stem = head(entry).split(['/', '\t']).next().unwrap_or_default();
    let first_field = stem
        .split_once(':')
        .and_then(|(text, _)| text.rsplit_once(' '));
    trim(first_field.map_or(stem, |(stem, _)| stem))
}

fn glossary<'t>(
    shape: Shape,
    file: Block<'t>,
    headings: &mut Collector<'_>,
    notes: &mut Vec<Note>,
) -> (Kind, Block<'t>) {
    let mut body = file;
    for line in file.lines() {
        if text_shape(line.text) == shape || is_named_header(line.text) {
            break;
        }
        headings.skip(line.text, SkipReason::OtherShape);
        body = file.after(line);
    }
    let (header, body) = split_off_named_header(body);
    notes.extend(header.map(|header| Note::Header(excerpt(header.text))));
    notes.push(Note::FirstWords);
    (Kind::Glossary(shape), body)
}

/// The word that a line of a glossary defines. It may lack a definition.
fn headword(line: &str, glossary: Shape) -> Option<&str> {
    let line = head(line).trim_start_matches(is_separator);
    let word = match text_shape(line) {
        Shape::Single => lone_cell(line),
        shape if shape != glossary => return None,
        Shape::Tabbed => line.split('\t').next()?,
        // A quoted phrase stays whole, and is skipped as one.
        _ if line.starts_with('"') => line.split('"').nth(1)?,
        _ => tokens(line).next()?,
    };
    Some(unquote(trim(word.strip_suffix(':').unwrap_or(word))))
}

fn names_words(cell: &str) -> bool {
    ["word", "words", "term"]
        .iter()
        .any(|name| cell.eq_ignore_ascii_case(name))
}

/// Where no numbers give a header away, only its names do: `word` first, and then more.
fn is_named_header(line: &str) -> bool {
    let names: Vec<&str> = tokens(head(line)).map(unquote).collect();
    let is_name = |name: &&str| name.chars().all(|c| c.is_alphabetic() || c == '_');
    names.len() > 1 && names_words(names[0]) && names.iter().all(is_name)
}

fn split_off_named_header(file: Block<'_>) -> (Option<Line<'_>>, Block<'_>) {
    let header = file
        .lines()
        .next()
        .filter(|line| is_named_header(line.text));
    (header, header.map_or(file, |header| file.after(header)))
}
