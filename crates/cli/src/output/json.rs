//! JSON output, one object a line.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;
use word_ladder::Ladder;
use word_ladder_lists::printable;
use word_ladder_requests::ladder_as_array;

pub(crate) fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out,
        TerminalSafe,
    ))?;
    out.write_all(b"\n")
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

/// The object that `batch` and `longest` print: `solve`'s, without what costs a search or look-ups.
#[derive(Serialize)]
pub(crate) struct BareSolution<'a> {
    start: Option<&'a str>,
    end: Option<&'a str>,
    length: usize,
    steps: Option<usize>,
    #[serde(serialize_with = "ladder_as_array")]
    ladder: Option<&'a Ladder>,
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
            ladder,
        }
    }
}
