//! Decides once how a file is laid out, then cuts all its lines into entries that way.

mod frame;
mod glossary;
mod header;
mod plain;
mod sample;
mod shape;
mod spanning;
mod table;

use self::glossary::Glossary;
use self::sample::Sample;
use self::shape::Shape;
pub(crate) use self::spanning::join_rows;
use self::table::Table;
use crate::cells::Separator;
use crate::collect::{Collector, Count};
use crate::columns::names_words;
use crate::lines::{Block, lone_cell, unquote, unquote_either};
use crate::printable::excerpt;
use crate::{ListFault, Note};

/// How a list is laid out, for files where that cannot be told from the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Format {
    /// One word a line
    Lines,
    /// Columns, of which one holds the words and another may hold their commonness
    Table,
    /// Any number of words a line, between spaces, commas or semicolons
    Words,
    /// JSON or program text, with an array of words or an object that has them as keys
    Json,
    /// A Hunspell .dic file
    Hunspell,
    /// FASTA, one word a record
    Fasta,
    /// FASTQ, one word a record
    Fastq,
}

/// A layout of lines, with all that is needed to read any one of them.
#[derive(Debug)]
pub(crate) enum Layout {
    Lines,
    Words,
    Glossary(Glossary),
    Table(Table),
}

impl Layout {
    /// Returns the layout of `text` and the part of it to read that way. Titles above that part are
    /// reported to `headings`.
    pub(crate) fn survey<'t>(
        text: &'t str,
        headings: &mut Collector<'_>,
        notes: &mut Vec<Note>,
    ) -> Result<(Self, Block<'t>), ListFault> {
        let args = headings.filter().args;
        let mut file = Block::whole(text);
        let named = Separator::named_by(text);
        if let Some(line) = named.and_then(|_| file.lines().next()) {
            file = file.after(line);
        }
        if let Some(format @ (Format::Lines | Format::Words)) = args.format {
            notes.extend(args.names_columns().then_some(Note::NoColumns));
            let is_lines = format == Format::Lines;
            return Ok((if is_lines { Self::Lines } else { Self::Words }, file));
        }
        let sample = Sample::of(file, named, args);
        if sample.is_empty() {
            return Ok((Self::Lines, file));
        }
        let shape = sample.commonest(|_| true).unwrap_or(Shape::Single);
        let is_table = args.format.is_some() || args.names_columns() || named.is_some();
        let is_glossary = !args.keeps_symbols() && sample.has_pronunciations();
        let rows = match (sample.below_named_header(shape), shape) {
            (Some(rows), _) => rows,
            _ if is_table => sample.rows(true),
            (None, Shape::Single) if !is_glossary => return Ok(single_words(file, notes)),
            _ if !is_glossary && sample.is_one_line() => return Ok((Self::Words, file)),
            (None, Shape::Row(_)) => sample.rows(false),
            (None, Shape::Words) => {
                let first = sample.lines(shape).next();
                let example = first.map(|line| excerpt(line.text)).unwrap_or_default();
                return Err(ListFault::Ambiguous { example });
            }
            (None, _) => {
                let separator = sample.after_headwords();
                let glossary = Glossary { shape, separator };
                return Ok((
                    Self::Glossary(glossary),
                    glossary.body(file, headings, notes),
                ));
            }
        };
        let (table, body) = Table::survey(rows, file, headings, notes)?;
        Ok((Self::Table(table), body))
    }

    /// Hands every entry of `block` to `collector`.
    pub(crate) fn collect(&self, block: Block<'_>, collector: &mut Collector<'_>) {
        match self {
            Self::Lines => plain::collect(block, collector),
            Self::Words => collect_words(block, collector),
            Self::Glossary(glossary) => glossary.collect(block, collector),
            Self::Table(table) => table.collect(block, collector),
        }
    }
}

fn collect_words(block: Block<'_>, collector: &mut Collector<'_>) {
    let args = collector.filter().args;
    for line in block.lines() {
        let is_from_array = line.text.contains("',");
        for (index, token) in args.separators().tokens(line.text).enumerate() {
            // Where symbols are letters, quotes are too.
            let entry = if args.keeps_symbols() {
                token
            } else if is_from_array {
                unquote_either(token)
            } else {
                unquote(token)
            };
            collector.entry(entry, line.offset + index, Count::None);
        }
    }
}

/// A lone column's header cannot be told from a word, so a likely one is kept and pointed out.
fn single_words<'t>(file: Block<'t>, notes: &mut Vec<Note>) -> (Layout, Block<'t>) {
    let first = file.lines().next().map(|line| lone_cell(line.text));
    let suspect = first.filter(|word| names_words(word).is_some());
    notes.extend(suspect.map(|word| Note::PossibleHeader(excerpt(word))));
    (Layout::Lines, file)
}
