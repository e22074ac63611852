//! Decides once how a file is laid out, then cuts all its lines into entries that way.

mod glossary;
mod number;
pub(crate) mod plain;
mod sample;
mod shape;
mod spanning;
mod table;

use self::sample::Sample;
use self::shape::Shape;
pub(crate) use self::spanning::join_rows;
use self::table::Table;
use crate::collect::{Collector, Count};
use crate::columns::names_words;
use crate::hunspell::{Affixes, is_count_line};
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
    /// The stems of a Hunspell .dic file
    Hunspell,
}

/// A layout of lines, with all that is needed to read any one of them.
#[derive(Debug)]
pub(crate) struct Layout(Kind);

#[derive(Debug)]
enum Kind {
    Lines,
    Words,
    Hunspell(Affixes),
    /// The first word of each line of this shape.
    Glossary(Shape),
    Table(Table),
}

impl Layout {
    pub(crate) const WORDS: Self = Self(Kind::Words);

    /// Returns the layout of `text` and the part of it to read that way. Titles above that part are
    /// reported to `headings`.
    pub(crate) fn survey<'t>(
        text: &'t str,
        format: Option<Format>,
        affixes: Option<Affixes>,
        headings: &mut Collector<'_>,
        notes: &mut Vec<Note>,
    ) -> Result<(Self, Block<'t>), ListFault> {
        let file = Block::whole(text);
        let sample = Sample::of(file, headings.filter().separators);
        let is_glossary = !headings.filter().any_symbols && sample.has_pronunciations();
        let mut table = |rows| {
            let (table, body) = Table::survey(&rows, file, headings, notes);
            (Kind::Table(table), body)
        };
        let (kind, body) = match (format, sample.commonest(|_| true)) {
            (Some(Format::Lines), _) | (_, None) => (Kind::Lines, file),
            (Some(Format::Words), _) => (Kind::Words, file),
            (Some(Format::Hunspell), _) => hunspell(file, affixes, notes),
            (None, _) if affixes.is_some() || sample.is_hunspell() => {
                hunspell(file, affixes, notes)
            }
            (None, Some(Shape::Single)) if !is_glossary => single_words(file, notes),
            (None, _) if sample.is_one_line() && !is_glossary => (Kind::Words, file),
            (_, Some(shape)) => match (sample.below_named_header(shape), format, shape) {
                (Some(rows), ..) => table(rows),
                (None, Some(_), _) | (None, _, Shape::Row(_)) => {
                    table(sample.rows(format.is_some()))
                }
                (None, None, Shape::Words) => {
                    let example = excerpt(sample.lines(shape)[0].text);
                    return Err(ListFault::Ambiguous { example });
                }
                _ => (
                    Kind::Glossary(shape),
                    glossary::body(shape, file, headings, notes),
                ),
            },
        };
        Ok((Self(kind), body))
    }

    /// Hands every entry of `block` to `collector`.
    pub(crate) fn collect(&self, block: Block<'_>, collector: &mut Collector<'_>) {
        match &self.0 {
            Kind::Lines => plain::collect(block, Count::None, collector),
            Kind::Words => {
                let filter = collector.filter();
                for line in block.lines() {
                    let is_from_array = line.text.contains("',");
                    for (index, token) in filter.separators.tokens(line.text).enumerate() {
                        // Where symbols are letters, quotes are too.
                        let entry = if filter.any_symbols {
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
            Kind::Hunspell(affixes) => affixes.collect(block, collector),
            Kind::Glossary(shape) => glossary::collect(*shape, block, collector),
            Kind::Table(table) => table.collect(block, collector),
        }
    }
}

/// A lone column's header cannot be told from a word, so a likely one is kept and pointed out.
fn single_words<'t>(file: Block<'t>, notes: &mut Vec<Note>) -> (Kind, Block<'t>) {
    let first = file.lines().next().map(|line| lone_cell(line.text));
    let suspect = first.filter(|word| names_words(word).is_some());
    notes.extend(suspect.map(|word| Note::PossibleHeader(excerpt(word))));
    (Kind::Lines, file)
}

fn hunspell<'t>(
    file: Block<'t>,
    affixes: Option<Affixes>,
    notes: &mut Vec<Note>,
) -> (Kind, Block<'t>) {
    notes.push(Note::HunspellStems);
    notes.extend(affixes.is_none().then_some(Note::NoAffixFile));
    let count = file.lines().next().filter(|line| is_count_line(line.text));
    let body = count.map_or(file, |count| file.after(count));
    (Kind::Hunspell(affixes.unwrap_or_default()), body)
}
