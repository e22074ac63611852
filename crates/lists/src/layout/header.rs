//! Finds a table's header, and the titles above it.

use crate::cells::RowCutter;
use crate::columns::{names_words, word_column};
use crate::lines::{Block, Line, trim};
use crate::number::is_number;
use crate::{ColumnName, ListArgs};

/// A header stands within this many lines of the top.
const HEADING_LINES: usize = 10;

/// One in a comment may stand below a licence.
const COMMENT_LINES: usize = 256;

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
        let row = match line.opens_with_hash() {
            true => trim(line.row).trim_start_matches('#'),
            false => line.row,
        };
        let names = cutter.cut_header(row).map(str::to_owned).collect();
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
        Self::in_comments(file, cutter).find(|header| header.has_known_name(args))
    }

    /// The opening comments that are such as `#,word,count`: as wide as the next row, with no
    /// numbers, and not prose.
    pub(super) fn in_comments(
        file: Block<'t>,
        cutter: &mut RowCutter,
    ) -> impl Iterator<Item = Self> {
        let mut headers = Vec::new();
        let comments = file.all_lines().take_while(|line| line.opens_with_hash());
        for line in comments.take(COMMENT_LINES) {
            let header = Self::of(line, cutter);
            let (names, is_remark) = (&header.names, line.is_remark());
            if names.len() < 2 || is_remark && !names.iter().any(|n| names_words(n).is_some()) {
                continue;
            } else if !names.iter().any(|name| is_number(name)) {
                let mut below = file.after(line).all_lines().take(COMMENT_LINES);
                let next = below.find(|row| !row.is_remark() && cutter.separator().is_in(row.row));
                let width = next.map(|next| cutter.cut(next.row).count());
                headers.extend((width == Some(names.len())).then_some(header));
            } else if !is_remark {
                break;
            }
        }
        headers.into_iter()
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

/// Whether these names head a list of words and definitions.
pub(super) fn heads_glossary(names: &[&str]) -> bool {
    let is_name = |name: &&str| name.chars().all(|c| c.is_alphabetic() || c == '_');
    let is_definition = |name: &str| DEFINITION_NAMES.contains(&&*name.to_lowercase());
    matches!(names, [first, second, ..] if names_words(first).is_some() || is_definition(second))
        && names.iter().all(is_name)
}
