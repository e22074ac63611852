//! Writes words so that they stay text, whatever symbols they hold.
//!
//! Everywhere a control character is spelled out, as `\u{1b}`: raw, it could split a line
//! or steer a terminal.

use std::fmt::{self, Display, Formatter, Write};

use word_ladder_core::is_control;

/// A word within a message.
pub(crate) struct Printable<'a>(pub(crate) &'a str);

/// A word as a cell of a tab-separated table, which CSV readers and spreadsheets take as text.
pub(crate) struct Cell<'a>(pub(crate) &'a str);

/// A word as a DOT node's name. Different words get different names.
pub(crate) struct DotName<'a>(pub(crate) &'a str);

/// A word as a DOT label, in which Graphviz also reads `&lt;` and its like.
pub(crate) struct DotLabel<'a>(pub(crate) &'a str);

impl Display for Printable<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_escaped(f, self.0, &[])
    }
}

impl Display for Cell<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.0.starts_with('"') {
            f.write_char('"')?;
            write_escaped(f, self.0, &[('"', r#""""#)])?;
            return f.write_char('"');
        }
        // `'=` gains an apostrophe too, or it would be written as `=` is.
        if (self.0.trim_start_matches('\'')).starts_with(['=', '+', '-', '@']) {
            f.write_char('\'')?;
        }
        Printable(self.0).fmt(f)
    }
}

impl Display for DotName<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        write_escaped(f, self.0, &[('"', r#"\""#), ('\\', r"\\")])?;
        f.write_char('"')
    }
}

impl Display for DotLabel<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        DotName(&Printable(self.0).to_string().replace('&', "&amp;")).fmt(f)
    }
}

fn write_escaped(f: &mut Formatter<'_>, word: &str, escapes: &[(char, &str)]) -> fmt::Result {
    let mut written = 0;
    for (at, symbol) in word.char_indices() {
        let escape = escapes.iter().find(|&&(special, _)| special == symbol);
        if escape.is_some() || is_control(symbol) {
            f.write_str(&word[written..at])?;
            written = at + symbol.len_utf8();
            match escape {
                Some((_, escape)) => f.write_str(escape)?,
                None => symbol.escape_unicode().fmt(f)?,
            }
        }
    }
    f.write_str(&word[written..])
}
