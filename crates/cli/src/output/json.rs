//! JSON output, one object a line.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;
use word_ladder::Ladder;
use word_ladder_lists::printable;

pub(crate) fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    write(out, value)?;
    out.write_all(b"\n")
}

pub(crate) fn write(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut serializer = serde_json::Serializer::with_formatter(out, TerminalSafe);
    value.serialize(&mut serializer).map_err(io::Error::from)
}

/// JSON lets DEL, the C1 controls and the marks that reorder text stand raw; this escapes them.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W>(&mut self, out: &mut W, fragment: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        let is_safe = |text: &str| printable(text).len() == text.len();
        if is_safe(fragment) {
            return out.write_all(fragment.as_bytes());
        }
        fragment.chars().try_for_each(|symbol| {
            if is_safe(symbol.encode_utf8(&mut [0; 4])) {
                write!(out, "{symbol}")
            } else {
                write!(out, "\\u{:04x}", u32::from(symbol))
            }
        })
    }
}

/// A ladder as an array of words; no ladder is an empty array.
struct Words<'a>(Option<&'a Ladder>);

impl Serialize for Words<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.into_iter().flat_map(Ladder::words))
    }
}

/// The object that `batch` and `longest` print: `solve`'s, without what costs a search or look-ups.
#[derive(Serialize)]
pub(crate) struct BareSolution<'a> {
    start: Option<&'a str>,
    end: Option<&'a str>,
    length: usize,
    steps: Option<usize>,
    ladder: Words<'a>,
}

impl<'a> BareSolution<'a> {
    pub(crate) fn new(start: &'a str, end: &'a str, ladder: Option<&'a Ladder>) -> Self {
        Self {
            start: Some(start),
            end: Some(end),
            ..Self::of(ladder)
        }
    }

    /// For questions that name no ends: they are the ladder's own, or null.
    pub(crate) fn of(ladder: Option<&'a Ladder>) -> Self {
        Self {
            start: ladder.map(Ladder::start),
            end: ladder.map(Ladder::end),
            length: ladder.map_or(0, Ladder::length),
            steps: ladder.map(Ladder::steps),
            ladder: Words(ladder),
        }
    }
}
