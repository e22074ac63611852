//! Makes text from a file safe to show on a terminal.

use std::borrow::Cow;

use word_ladder_core::is_control;

use crate::lines::JOINT;

/// Enough of a line to recognise it by.
const EXCERPT_CHARS: usize = 60;

/// Escapes the characters that a terminal would obey instead of showing.
///
/// ```
/// assert_eq!(word_ladder_lists::printable("red\x1b[31m"), r"red\u{1b}[31m");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.chars().any(is_control) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_control(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    Cow::Owned(shown)
}

/// The start of the first line of `text`, ready to be quoted in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut characters = text.char_indices().enumerate();
    match characters.find(|&(place, (_, c))| place == EXCERPT_CHARS || JOINT.contains(c)) {
        Some((_, (cut, _))) => format!("{}...", printable(&text[..cut])),
        None => printable(text).into_owned(),
    }
}
