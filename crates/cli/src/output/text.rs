//! Ladders and numbers as people read them.

use std::fmt::{self, Display};
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use word_ladder::{Dictionary, Ladder, LetterRules, Split};
use word_ladder_lists::printable;

const NEW_LETTER: Style = AnsiColor::Green.on_default().bold().underline();
const LEAVING_LETTER: Style = AnsiColor::Red.on_default().bold().strikethrough();

/// Writes ladders, marking the letters of each step where stdout takes colour.
#[derive(Clone)]
pub(crate) struct Pen {
    /// What a letter is, if letters are to be marked.
    rules: Option<LetterRules>,
}

impl Pen {
    pub(crate) fn for_stdout(dictionary: &Dictionary) -> Self {
        let rules = super::stdout_takes_colour().then(|| dictionary.rules().clone());
        Self { rules }
    }

    /// One word a line, then the length.
    pub(crate) fn column(&self, out: &mut impl Write, ladder: &Ladder) -> io::Result<()> {
        self.words(out, ladder, "\n")?;
        writeln!(out, "\n({})", Size::of(ladder))
    }

    /// The words on one line, which is left open.
    pub(crate) fn row(&self, out: &mut impl Write, ladder: &Ladder) -> io::Result<()> {
        self.words(out, ladder, " -> ")
    }

    fn words(&self, out: &mut impl Write, ladder: &Ladder, separator: &str) -> io::Result<()> {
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

    /// A changed, moved or added letter is marked in the word that gains it, and a removed letter
    /// in the last word that has it.
    pub(crate) fn word(
        &self,
        out: &mut impl Write,
        before: Option<&str>,
        word: &str,
        after: Option<&str>,
    ) -> io::Result<()> {
        let Some(rules) = &self.rules else {
            return out.write_all(printable(word).as_bytes());
        };
        let [before, letters, after] = [before, Some(word), after]
            .map(|word| Vec::from_iter(rules.letters(word.unwrap_or_default())));
        // Where this word has a letter that a shorter one lacks.
        let extra = |other: &[&str]| {
            let shared = letters.iter().zip(other).take_while(|(a, b)| a == b);
            (1..letters.len())
                .contains(&other.len())
                .then(|| shared.count())
        };
        let (added, leaving) = (extra(&before), extra(&after));
        let mut rest = word;
        for (position, letter) in letters.iter().enumerate() {
            let is_changed = before.len() == letters.len() && before[position] != *letter;
            let style = match Some(position) {
                here if here == added || is_changed => NEW_LETTER,
                here if here == leaving => LEAVING_LETTER,
                _ => Style::new(),
            };
            if position > 0 && rules.get_split() == Split::Spaces {
                rest = rest.trim_start();
                out.write_all(b" ")?;
            }
            // The word's own spelling is shown, since `letter` has σ for a final ς.
            let spelling;
            (spelling, rest) = rest.split_at(letter.len());
            write!(out, "{style}{}{style:#}", printable(spelling))?;
        }
        Ok(())
    }
}

/// `terms` say what kind of ladder was asked for, if not any.
pub(crate) fn no_ladder(
    out: &mut impl Write,
    start: &str,
    end: &str,
    terms: &str,
) -> io::Result<()> {
    let [start, end, terms] = [start, end, terms].map(printable);
    writeln!(out, "no ladder from {start} to {end}{terms}")
}

/// The terms of [`no_ladder`] under `--steps`.
pub(crate) fn in_exactly(steps: Option<usize>) -> String {
    steps.map_or_else(String::new, |steps| {
        format!(" in exactly {}", Counted(steps, "step"))
    })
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
