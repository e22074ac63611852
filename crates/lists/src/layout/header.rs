//! Finds a table's header, and the titles above it.

use crate::cells::RowCutter;
use crate::columns::{names_words, word_column};
use crate::lines::{Block, Line, trim};
use crate::number::is_number;
use crate::{ColumnName, ListArgs};

/// A header stands within this many lines of the top.
const HEADING_LINES: usize = 10;

/// What the second column of a glossary is called.
const DEFINITION_NAMES: [&str; 5] = [
    "definition",
    "description",
    "gloss",
    "meaning",
    "translation",
];

/// The line that names the columns.
pub(super) struct Header<'t> {
    pub line: Line<'t>,
    pub names: Vec<String>,
}

impl<'t> Header<'t> {
    pub(super) fn of(line: Line<'t>, cutter: &mut RowCutter) -> Self {
        let names = cutter.cut(line.row).map(str::to_owned).collect();
        Self { line, names }
    }

    /// The first line near the top that has the name of the words or one that an option gives.
    /// Titles above it have fewer cells.
    pub(super) fn named(file: Block<'t>, cutter: &mut RowCutter, args: &ListArgs) -> Option<Self> {
        let mut widest_above = 1;
        for line in file.lines().take(HEADING_LINES) {
            let header = Self::of(line, cutter);
            let names = header.names.iter().filter(|name| !name.is_empty()).count();
            if names > widest_above && header.has_known_name(args) {
                return Some(header);
            }
            widest_above = widest_above.max(names);
        }
        Self::in_comment(file, cutter).filter(|header| header.has_known_name(args))
    }

    /// A comment such as `#,word,count`, if it stands right above the rows and has their shape.
    pub(super) fn in_comment(file: Block<'t>, cutter: &mut RowCutter) -> Option<Self> {
        let first = file.lines().next()?;
        let above = file.raw_lines().take_while(|&(at, _)| at < first.offset);
        let (offset, row) = above.filter(|(_, row)| row.starts_with('#')).last()?;
        let width = cutter.cut(first.row).count();
        let text = trim(row);
        let line = Line { offset, text, row };
        let mut names = comment_names(row, cutter)?;
        // `# word count`, unlike `#,word,count`, has no column for the mark.
        if names.len() > width && names[0].is_empty() {
            names.remove(0);
        }
        (width > 1 && names.len() == width).then_some(Self { line, names })
    }

    fn has_known_name(&self, args: &ListArgs) -> bool {
        let is_given = |name: &String| args.columns().any(|given| given.is(name));
        let is_header = |name: &String| !is_number(name);
        self.names.iter().all(is_header) && self.word_column(args).is_some()
            || self
                .names
                .iter()
                .any(|name| is_header(name) && is_given(name))
    }

    /// The column that the names give to the words.
    pub(super) fn word_column(&self, args: &ListArgs) -> Option<usize> {
        let given = |name: &ColumnName| self.names.iter().position(|own| name.is(own));
        (args.word_column.as_ref().and_then(given))
            .or_else(|| word_column(self.names.iter().map(String::as_str)))
    }
}

/// The cells of a comment, without its `#`, unless it reads as prose or as a row left out.
fn comment_names(comment: &str, cutter: &mut RowCutter) -> Option<Vec<String>> {
    let unmarked = |name: &str| trim(name.trim_start_matches('#')).to_owned();
    let names = Vec::from_iter(cutter.cut(comment).map(unmarked));
    let is_prose = comment.starts_with("# ") && !names.iter().any(|n| names_words(n).is_some());
    (!is_prose && !names.iter().any(|name| is_number(name))).then_some(names)
}

/// Whether these names head a list of words and definitions.
pub(super) fn heads_glossary(names: &[&str]) -> bool {
    let is_name = |name: &&str| name.chars().all(|c| c.is_alphabetic() || c == '_');
    let is_definition = |name: &str| DEFINITION_NAMES.contains(&&*name.to_lowercase());
    matches!(names, [first, second, ..] if names_words(first).is_some() || is_definition(second))
        && names.iter().all(is_name)
}
