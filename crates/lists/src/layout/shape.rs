//! Tells what one line looks like. The commonest shape decides a file's layout.

use crate::ListArgs;
use crate::cells::{RowCutter, Separator};
use crate::lines::{Line, Separators, head, is_delimited, is_separator, unquote};
use crate::number::is_number;
use crate::spelling::is_letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// `cold`
    Single,
    /// `cold,90` or `1 cold`
    Row(Separator),
    /// `cold<TAB>anything`
    Tabbed,
    /// `cold cord, card`
    Words,
    /// `cold not warm (adj.)`
    Defined,
    /// `#ff0000,red`, which is a row if the other lines make a table, and else a comment
    Hashed,
}

pub(super) struct Shaper<'a> {
    args: &'a ListArgs,
    candidates: &'a [Separator],
    /// Made when a line first needs them, which in a plain list none does.
    cutters: Vec<RowCutter>,
}

impl<'a> Shaper<'a> {
    pub(super) fn new(args: &'a ListArgs, candidates: &'a [Separator]) -> Self {
        Self {
            args,
            candidates,
            cutters: Vec::new(),
        }
    }

    /// The shape of `line`, unless it can only be a comment.
    pub(super) fn shape(&mut self, line: Line<'_>) -> Option<Shape> {
        if line.is_remark() {
            return None;
        }
        let shape = text_shape(line.text, self.args.separators());
        // Where symbols are letters, a bar is one too.
        let has_bars = !self.args.keeps_symbols() && line.text.contains('|');
        let in_text = (shape != Shape::Single || has_bars).then_some(line.text);
        // `Track #1,cold,20` is a row, and `cold # sense 1, 2` is a word with a comment.
        let comment = line.row.split_once(" #").map_or("", |(_, comment)| comment);
        let is_prose = comment.starts_with(' ') && comment.contains(", ");
        let in_row = (is_delimited(comment) && !is_prose).then_some(line.row);
        let mut texts = in_text.into_iter().chain(in_row);
        match texts.find_map(|text| self.row_separator(head(text))) {
            Some(separator) => Some(Shape::Row(separator)),
            None if line.opens_with_hash() => {
                let has_cells = is_delimited(line.row) || head(line.text).split(' ').any(is_number);
                has_cells.then_some(Shape::Hashed)
            }
            None => Some(shape),
        }
    }

    /// The separator that cuts `line` into a word and numbers. One that leaves a phrase for the
    /// word is a last resort: `cold 1,500` is cut at its space.
    fn row_separator(&mut self, line: &str) -> Option<Separator> {
        if self.cutters.is_empty() {
            (self.cutters).extend(self.candidates.iter().copied().map(RowCutter::new));
        }
        let mut last_resort = None;
        for cutter in &mut self.cutters {
            let separator = cutter.separator();
            let cells: Vec<&str> = cutter.cut(line).filter(|cell| !cell.is_empty()).collect();
            let mut text = cells.iter().filter(|cell| !is_number(cell));
            // Between spaces, a number further on is more likely part of a sentence.
            let reach = if separator == Separator::SPACES {
                2
            } else {
                cells.len()
            };
            if cells.len() < 2 || !cells.iter().take(reach).any(|cell| is_number(cell)) {
                continue;
            }
            let is_phrase = |word: &&str| word.contains(char::is_whitespace);
            if self.args.separators().spaces_are_in_words || !text.next().is_some_and(is_phrase) {
                return Some(separator);
            }
            last_resort = last_resort.or(Some(separator));
        }
        last_resort
    }
}

/// The shape of a line, leaving numbers aside.
pub(super) fn text_shape(line: &str, separators: Separators) -> Shape {
    let line = head(line).trim_matches(is_separator);
    if !separators.are_in(line) {
        Shape::Single
    } else if line.contains('\t') {
        Shape::Tabbed
    } else if separators
        .tokens(line)
        .all(|token| is_wordlike(unquote(token)))
    {
        Shape::Words
    } else {
        Shape::Defined
    }
}

/// Unlike the punctuation of a definition, an apostrophe, a hyphen or a digit may be in a word.
fn is_wordlike(token: &str) -> bool {
    let belongs = |c: char| is_letter(c) || c.is_numeric() || matches!(c, '\'' | '’' | '-' | ' ');
    token.chars().all(belongs) && token.chars().any(char::is_alphanumeric)
}
