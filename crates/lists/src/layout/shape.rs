//! Tells what one line looks like. The commonest shape decides a file's layout.

use super::number::is_number;
use crate::cells::{RowCutter, Separator};
use crate::lines::{head, is_separator, tokens, unquote};
use crate::spelling::is_letter;

/// Of shapes that are equally common, the one listed first wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
}

pub(super) struct Shaper {
    cutters: [RowCutter; 4],
}

impl Shaper {
    pub(super) fn new() -> Self {
        let cutters = Separator::ALL.map(RowCutter::new);
        Self { cutters }
    }

    pub(super) fn shape(&mut self, line: &str) -> Shape {
        match text_shape(line) {
            Shape::Single => Shape::Single,
            shape => self.row_separator(line).map_or(shape, Shape::Row),
        }
    }

    /// The separator that cuts `line` into a word and numbers. One that leaves a phrase for the
    /// word is a last resort: `cold 1,500` is cut at its space.
    fn row_separator(&mut self, line: &str) -> Option<Separator> {
        let mut last_resort = None;
        for cutter in &mut self.cutters {
            let separator = cutter.separator();
            let cells: Vec<&str> = cutter.cut(line).filter(|cell| !cell.is_empty()).collect();
            let mut text = cells.iter().filter(|cell| !is_number(cell));
            // Between spaces, a number further on is more likely part of a sentence.
            let reach = if separator == Separator::Spaces {
                2
            } else {
                cells.len()
            };
            if cells.len() < 2 || !cells.iter().take(reach).any(|cell| is_number(cell)) {
                continue;
            }
            if !text
                .next()
                .is_some_and(|word| word.contains(char::is_whitespace))
            {
                return Some(separator);
            }
            last_resort = last_resort.or(Some(separator));
        }
        last_resort
    }
}

/// The shape of a line, leaving numbers aside.
pub(super) fn text_shape(line: &str) -> Shape {
    let line = head(line).trim_matches(is_separator);
    if !line.contains(is_separator) {
        Shape::Single
    } else if line.contains('\t') {
        Shape::Tabbed
    } else if tokens(line).all(|token| is_wordlike(unquote(token))) {
        Shape::Words
    } else {
        Shape::Defined
    }
}

/// Unlike the punctuation of a definition, an apostrophe, a hyphen or a digit may be in a word.
fn is_wordlike(token: &str) -> bool {
    let belongs = |c: char| is_letter(c) || c.is_numeric() || matches!(c, '\'' | '’' | '-');
    token.chars().all(belongs) && token.chars().any(char::is_alphanumeric)
}
