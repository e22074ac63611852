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
    /// A Hunspell dictionary makes no word of the stem: it is forbidden, say, or only for compounds.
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
            let (code, shown) = (u32::from(c), c.to_string());
            write!(f, ", which holds U+{code:04X} \"{}\"", printable(&shown))?;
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
// A note is no failure. `thiserror` is here to keep each text beside its variant.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Note {
    /// Entries were left out, for these reasons.
    #[error("{}", Summary(.0))]
    Skipped(Vec<Skipped>),
    /// This line was read as a table's header.
    #[error("read \"{0}\" as a header, not as a word")]
    Header(String),
    /// A plain list opens with this word, which was kept but may be a header.
    #[error("read the first line, \"{0}\", as a word; if it is a header, put # before it")]
    PossibleHeader(String),
    /// The list was taken for FASTA or FASTQ.
    #[error("read the list as sequences, one word a record")]
    Sequences,
    /// A quoted cell spans lines that look like rows.
    #[error(
        "a quote on line {first} closes only on line {last}, so the lines between may be \
         read as one cell; if they are rows, remove the quote"
    )]
    DoubtfulQuote {
        /// The line on which it opens, from 1.
        first: u64,
        /// The line on which it closes.
        last: u64,
    },
    /// Only the first word of each line was read.
    #[error("read only the first word of each line; --format words would read them all")]
    FirstWords,
    /// The words were taken from this column, though another holds text too.
    #[error("took the words from column {0}; --word-column names another")]
    WordColumn(String),
    /// These columns hold numbers, and none was taken for commonness.
    #[error(
        "took no commonness, since columns {} all hold numbers; name one with \
         --count-column or --rank-column", .0.join(", ")
    )]
    SeveralMeasures(Vec<String>),
    /// A table's only numbers count its rows.
    #[error(
        "ignored the numbers, which only count the rows; \
         use --ranked if the commonest words come first"
    )]
    RowNumbers,
    /// This column was read as ranks, lower being commoner.
    #[error("read column {0} as ranks, lower being commoner")]
    RankColumn(String),
    /// Options name columns, and the list has none.
    #[error("--word-column, --count-column and --rank-column do nothing to a list without columns")]
    NoColumns,
    /// The Hunspell dictionary allows compounds, which were not made.
    #[error("the .aff file allows compound words, which are not made")]
    NoCompounds,
    /// A Hunspell `.aff` file names no encoding, and the stems are not all ASCII.
    #[error(
        "the .aff file has no SET line, so the dictionary was read as ISO8859-1; \
         if that garbles letters, use --encoding"
    )]
    DefaultEncoding,
    /// Some affix rules of a Hunspell `.aff` file are malformed, and made no forms.
    #[error("ignored {} of the .aff file as malformed, such as \"{example}\"", entries(*count))]
    BadAffixRules {
        /// How many.
        count: u64,
        /// The first of them.
        example: String,
    },
    /// A Hunspell dictionary marks every entry of this many words NOSUGGEST, so they are hidden.
    #[error(
        "{} that the dictionary marks NOSUGGEST can be played, but no puzzle shows them", entries(*.0)
    )]
    NotSuggested(u64),
    /// A table's only numbers stand before its words, where they may be ranks or counts.
    #[error(
        "ignored the numbers before the words, which may be ranks or counts; say which \
         with --rank-column or --count-column, or use --ranked if the commonest words \
         come first"
    )]
    NumbersBeforeWords,
    /// A number such as `1.234` could be read in two ways.
    #[error("read \"{written}\" as {value}; if that is wrong, save the numbers in plain digits")]
    AmbiguousNumber {
        /// The number as written.
        written: String,
        /// How it was read.
        value: f64,
    },
    /// Some rows of a table have no number, so their words count as the rarest.
    #[error("counted {} without a number as the rarest, such as \"{example}\"", entries(*count))]
    MissingNumbers {
        /// How many rows.
        count: u64,
        /// The word of the first.
        example: String,
    },
    /// Commonness was read from numbers, and these words are the commonest.
    #[error("read the numbers as commonness; the commonest words are {}", .0.join(", "))]
    Commonest(Vec<String>),
    /// Every word has the same number, so none is commoner than another.
    #[error("every word has the same number, so none counts as commoner")]
    EqualNumbers,
    /// Some entries have capitals and some have none. In some languages the former are names.
    #[error(
        "read {} with capitals, such as \"{example}\", in lower case; \
         if your language capitalises only names and acronyms, --skip-capitalised leaves \
         those out, but in German it would drop every noun too", entries(*count)
    )]
    MixedCase {
        /// How many have capitals.
        count: u64,
        /// The first of them.
        example: String,
    },
    /// This many entries were excluded on request.
    #[error("--exclude left out {}", entries(*.0))]
    Excluded(u64),
    /// An entry among the words to exclude or hide is not one word, so it does nothing.
    #[error("{option} takes one word a line, so lines such as \"{entry}\" do nothing")]
    UselessEntry {
        /// `--exclude` or `--hide`.
        option: &'static str,
        /// The first such entry.
        entry: String,
    },
    /// Only the commonest words were kept.
    #[error("--top {asked} keeps {}", kept_words(*asked, *kept))]
    Top {
        /// How many were asked for.
        asked: usize,
        /// How many that is: more where words tie, fewer if the list is shorter.
        kept: usize,
    },
    /// Options that describe a file were set for the built-in list.
    #[error("--format, --encoding and --ranked do nothing to the built-in list")]
    FileOptionsUnused,
    /// A Hunspell dictionary has no `.aff` file beside it.
    #[error(
        "read only the stems of a Hunspell dictionary, even those that are no words alone; \
         to expand its affixes, put the .aff file beside the .dic"
    )]
    NoAffixFile,
    /// The list holds `İ` or `ı`, and was not read with Turkish capitals.
    #[error(
        "the list holds İ or ı, as in \"{example}\"; if it is Turkish, --case turkish reads \
         the capital I as ı"
    )]
    TurkishLetters {
        /// The first such entry.
        example: String,
    },
    /// This note is about the list of known words.
    #[error("--common: {}", about_known_words(.0))]
    KnownWords(Box<Note>),
    /// None of the words that were kept is among the known words.
    #[error("--common names none of the words in play")]
    NoneKnown,
}

/// `note` without advice on options that apply only to the main list.
fn about_known_words(note: &Note) -> String {
    match note {
        Note::FirstWords => "read only the first word of each line".to_owned(),
        Note::WordColumn(column) => format!("took the words from column {column}"),
        _ => note.to_string(),
    }
}

fn kept_words(asked: usize, kept: usize) -> String {
    match kept {
        1 => "1 word".to_owned(),
        _ if kept > asked => format!("{kept} words, since equally common words stay together"),
        _ => format!("{kept} words"),
    }
}

fn entries(count: u64) -> String {
    format!("{count} {}", if count == 1 { "entry" } else { "entries" })
}
