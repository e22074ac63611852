//! What the reader has to tell whoever chose the list.

use std::fmt;

use word_ladder_core::MAX_LETTERS;

use crate::printable;

/// Why an entry was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum SkipReason {
    /// The line does not fit the file's layout: a title, say.
    OtherShape,
    /// The entry holds spaces.
    Phrase,
    /// The entry holds digits or punctuation.
    Symbols,
    /// The entry holds control characters.
    Control,
    /// The entry has more letters than a word may.
    TooLong,
    /// The entry holds a capital letter, and such entries were to be skipped.
    Capitalised,
    /// A Hunspell dictionary flags the stem as forbidden, or as needing an affix or a compound.
    NoWordAlone,
}

impl SkipReason {
    /// Whether many such entries suggest that the layout was misjudged.
    pub(crate) fn is_unexpected(self) -> bool {
        !matches!(self, Self::Capitalised | Self::NoWordAlone)
    }
}

/// The entries that were left out for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Why.
    pub reason: SkipReason,
    /// How many.
    pub count: u64,
    /// The first of them, shortened and made printable.
    pub example: String,
    /// The first character in it that no word may hold, if that is the reason.
    pub character: Option<char>,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.count)?;
        match self.reason {
            SkipReason::OtherShape => f.write_str("shaped unlike the other lines"),
            SkipReason::Phrase => f.write_str("of more than one word"),
            SkipReason::Symbols => f.write_str("with digits or punctuation"),
            SkipReason::Control => f.write_str("with control characters"),
            SkipReason::TooLong => write!(f, "past the limit of {MAX_LETTERS} letters"),
            SkipReason::Capitalised => f.write_str("left out by --skip-capitalised"),
            SkipReason::NoWordAlone => f.write_str("that the .aff file says are no words alone"),
        }?;
        write!(f, ", such as \"{}\"", self.example)?;
        // The example may end before the character, or show it as a letter, a space or nothing.
        let is_evident = |&c: &char| (c == ' ' || c.is_ascii_graphic()) && self.example.contains(c);
        if let Some(c) = self.character.filter(|c| !is_evident(c)) {
            let shown = c.to_string();
            write!(
                f,
                ", which holds U+{:04X} \"{}\"",
                u32::from(c),
                printable(&shown)
            )?;
        }
        if self.reason == SkipReason::Symbols {
            f.write_str(" (--any-symbols keeps them)")?;
        }
        Ok(())
    }
}

/// Shows all the reasons on one line.
pub(crate) struct Summary<'a>(pub &'a [Skipped]);

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = self.0.iter().map(|skipped| skipped.count).sum();
        let reasons: Vec<String> = self.0.iter().map(Skipped::to_string).collect();
        write!(f, "skipped {}: {}", entries(total), reasons.join("; "))
    }
}

/// Something that was decided or left out while reading a list. Each displays as one line, and text
/// quoted from the list is shortened and made printable.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Note {
    /// Entries were left out, for these reasons.
    Skipped(Vec<Skipped>),
    /// This line was read as a table's header.
    Header(String),
    /// A plain list opens with this word, which was kept but may be a header.
    PossibleHeader(String),
    /// Only the first word of each line was read.
    FirstWords,
    /// The list is a Hunspell dictionary, of which only the stems were read.
    HunspellStems,
    /// A table's only numbers stand before its words, where they may be ranks or counts.
    NumbersBeforeWords,
    /// A number such as `1.234` could be read in two ways.
    AmbiguousNumber {
        /// The number as written.
        written: String,
        /// How it was read.
        value: f64,
    },
    /// Some rows of a table have no number, so their words count as the rarest.
    MissingNumbers {
        /// How many rows.
        count: u64,
        /// The word of the first.
        example: String,
    },
    /// Commonness was read from numbers, and these words are the commonest.
    Commonest(Vec<String>),
    /// Every word has the same number, so none is commoner than another.
    EqualNumbers,
    /// Some entries have capitals and some have none, so the former may be names.
    MixedCase {
        /// How many have capitals.
        count: u64,
        /// The first of them.
        example: String,
    },
    /// This many entries were excluded on request.
    Excluded(u64),
    /// This entry among the words to exclude is not one word, so it excludes nothing.
    UselessExclusion(String),
    /// Only the commonest words were kept.
    Top {
        /// How many were asked for.
        asked: usize,
        /// How many that is: more where words tie, fewer if the list is shorter.
        kept: usize,
    },
    /// Options that describe a file were set for the built-in list.
    FileOptionsUnused,
    /// A Hunspell dictionary has no `.aff` file beside it.
    NoAffixFile,
    /// The list holds `İ` or `ı`, and was not read with Turkish capitals.
    TurkishLetters {
        /// The first such entry.
        example: String,
    },
    /// This note is about the list of known words.
    KnownWords(Box<Note>),
    /// None of the words that were kept is among the known words.
    NoneKnown,
}

impl Note {
    pub(crate) fn is_about_commonness(&self) -> bool {
        matches!(
            self,
            Self::NumbersBeforeWords
                | Self::AmbiguousNumber { .. }
                | Self::MissingNumbers { .. }
                | Self::Commonest(_)
                | Self::EqualNumbers
        )
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skipped(skipped) => Summary(skipped).fmt(f),
            Self::Header(line) => write!(f, "read \"{line}\" as a header, not as a word"),
            Self::PossibleHeader(word) => write!(
                f,
                "read the first line, \"{word}\", as a word; if it is a header, put # before it"
            ),
            Self::FirstWords => f.write_str(
                "read only the first word of each line; --format words would read them all",
            ),
            Self::HunspellStems => {
                f.write_str("read the stems of a Hunspell dictionary; its affixes are not expanded")
            }
            Self::NumbersBeforeWords => f.write_str(
                "ignored the numbers before the words, which may be ranks or counts; \
                 use --ranked if the commonest words come first",
            ),
            Self::AmbiguousNumber { written, value } => write!(
                f,
                "read \"{written}\" as {value}; if that is wrong, save the numbers in plain digits"
            ),
            Self::MissingNumbers { count, example } => write!(
                f,
                "counted {} without a number as the rarest, such as \"{example}\"",
                entries(*count)
            ),
            Self::Commonest(words) => write!(
                f,
                "read the numbers as commonness; the commonest words are {}",
                words.join(", ")
            ),
            Self::EqualNumbers => {
                f.write_str("every word has the same number, so none counts as commoner")
            }
            Self::MixedCase { count, example } => write!(
                f,
                "read {} with capitals, such as \"{example}\", in lower case; \
                 --skip-capitalised leaves out names and acronyms",
                entries(*count)
            ),
            Self::Excluded(count) => write!(f, "--exclude left out {}", entries(*count)),
            Self::UselessExclusion(entry) => write!(
                f,
                "--exclude takes one word a line, so lines such as \"{entry}\" exclude nothing"
            ),
            Self::Top { asked, kept } => {
                let noun = if *kept == 1 { "word" } else { "words" };
                write!(f, "--top {asked} keeps {kept} {noun}")?;
                if kept > asked {
                    f.write_str(", since equally common words stay together")?;
                }
                Ok(())
            }
            Self::TurkishLetters { example } => write!(
                f,
                "the list holds İ or ı, as in \"{example}\"; if it is Turkish, --case turkish reads \
                 the capital I as ı"
            ),
            Self::KnownWords(note) => match **note {
                Self::FirstWords => f.write_str("--common: read only the first word of each line"),
                _ => write!(f, "--common: {note}"),
            },
            Self::NoneKnown => f.write_str("--common names none of the words in play"),
            Self::NoAffixFile => f.write_str(
                "without its .aff file beside the .dic, stems that are no words alone are kept",
            ),
            Self::FileOptionsUnused => f.write_str(
                "--format, --encoding and --ranked do nothing to the built-in list; \
                 name a file with --dict",
            ),
        }
    }
}

fn entries(count: u64) -> String {
    format!("{count} {}", if count == 1 { "entry" } else { "entries" })
}
