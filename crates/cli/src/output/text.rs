//! Ladders and numbers as people read them.

use std::fmt::{self, Display};
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use word_ladder::Ladder;
use word_ladder_lists::printable;

const NEW_LETTER: Style = AnsiColor::Green.on_default().bold().underline();
const LEAVING_LETTER: Style = AnsiColor::Red.on_default().bold().strikethrough();

/// Writes ladders, marking the letter of each step where stdout takes colour.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    colour: bool,
}

impl Pen {
    pub(crate) fn for_stdout() -> Self {
        Self {
            colour: super::stdout_takes_colour(),
        }
    }

    /// One word a line, then the length.
    pub(crate) fn column(self, out: &mut impl Write, ladder: &Ladder) -> io::Result<()> {
        self.words(out, ladder, "\n")?;
        writeln!(out, "\n({})", Size::of(ladder))
    }

    /// The words on one line, which is left open.
    pub(crate) fn row(self, out: &mut impl Write, ladder: &Ladder) -> io::Result<()> {
        self.words(out, ladder, " -> ")
    }

    fn words(self, out: &mut impl Write, ladder: &Ladder, separator: &str) -> io::Result<()> {
        let mut words = ladder.words().peekable();
        let mut before = None;
        while let Some(word) = words.next() {
            if before.is_some() {
                out.write_all(separator.as_bytes())?;
            }
            self.word(out, before, word, words.peek().copied())?;
            before = Some(word);
        }
        Ok(())
    }

    /// A changed or added letter is marked in the word that gains it, and a removed letter in
    /// the last word that has it.
    pub(crate) fn word(
        self,
        out: &mut impl Write,
        before: Option<&str>,
        word: &str,
        after: Option<&str>,
    ) -> io::Result<()> {
        if !self.colour {
            return out.write_all(printable(word).as_bytes());
        }
        let letters = |word: &str| word.chars().count();
        let shared = |other: &str| {
            let pairs = word.chars().zip(other.chars());
            pairs.take_while(|(ours, theirs)| ours == theirs).count()
        };
        let new = before.filter(|&other| letters(other) <= letters(word));
        let leaving = after.filter(|&other| letters(other) < letters(word));
        let (new, leaving) = (new.map(shared), leaving.map(shared));
        for (position, letter) in word.chars().enumerate() {
            let style = match Some(position) {
                here if here == new => NEW_LETTER,
                here if here == leaving => LEAVING_LETTER,
                _ => Style::new(),
            };
            let mut bytes = [0; 4];
            let letter = printable(letter.encode_utf8(&mut bytes));
            write!(out, "{style}{letter}{style:#}")?;
        }
        Ok(())
    }
}

pub(crate) fn no_ladder(out: &mut impl Write, start: &str, end: &str) -> io::Result<()> {
    let (start, end) = (printable(start), printable(end));
    writeln!(out, "no ladder from {start} to {end}")
}

/// A ladder's size both ways, as people mix them up: `5 words, 4 steps`.
pub(crate) struct Size {
    pub(crate) steps: usize,
}

impl Size {
    pub(crate) fn of(ladder: &Ladder) -> Self {
        let steps = ladder.steps();
        Self { steps }
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (words, steps) = (Counted(self.steps + 1, "word"), Counted(self.steps, "step"));
        write!(f, "{words}, {steps}")
    }
}

/// A number and its noun: `1 step`, `2 steps`.
pub(crate) struct Counted(pub(crate) usize, pub(crate) &'static str);

impl Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(count, noun) = *self;
        write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" })
    }
}
