//! Options' values, as the command line, JavaScript and Python give them.

use std::str::FromStr;

#[cfg(feature = "clap")]
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser};
use serde::{Deserialize, Deserializer, Serializer};
use word_ladder::Ladder;

/// The most items to give: a number, or `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Written")]
pub struct Limit(pub usize);

impl Limit {
    /// As many as there are.
    pub const ALL: Self = Self(usize::MAX);
    const EXPECTED: &str = "give a whole number, or `all`";
}

impl FromStr for Limit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "all" => Ok(Self::ALL),
            number => number.parse().map(Self).or(Err(Self::EXPECTED)),
        }
    }
}

/// The steps of a sequence of puzzles: `5`, or `3-8` for each of those in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Written")]
pub struct StepRange {
    pub(crate) fewest: usize,
    pub(crate) most: usize,
}

impl FromStr for StepRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (fewest, most) = text.split_once('-').unwrap_or((text, text));
        match (fewest.parse(), most.parse()) {
            (Ok(fewest @ 1..), Ok(most)) if fewest <= most => Ok(Self { fewest, most }),
            _ => Err("give a whole number of steps, at least 1, or a rising range such as 3-8"),
        }
    }
}

/// A value that bindings may give in several forms, each of which has a spelling as text.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a whole number, or text")]
enum Written {
    Number(u64),
    Range(u64, u64),
    Text(String),
}

impl Written {
    fn parse<T: FromStr>(self) -> Result<T, T::Err> {
        match self {
            Self::Number(number) => number.to_string().parse(),
            Self::Range(from, to) => format!("{from}-{to}").parse(),
            Self::Text(text) => text.parse(),
        }
    }
}

impl TryFrom<Written> for Limit {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        written.parse()
    }
}

impl TryFrom<Written> for StepRange {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        written.parse()
    }
}

/// A flag, which `null` leaves off.
pub(crate) fn flag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}

/// An array of texts, or just one.
pub(crate) fn texts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected text, or an array of texts")]
    enum Texts {
        One(String),
        Several(Vec<String>),
    }
    Ok(match Option::deserialize(deserializer)? {
        None => Vec::new(),
        Some(Texts::One(text)) => vec![text],
        Some(Texts::Several(texts)) => texts,
    })
}

/// No ladder is an empty array.
pub(crate) fn words<S: Serializer>(ladder: &Option<Ladder>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(ladder.iter().flat_map(Ladder::words))
}

/// Parses the name of any solver in the registry, and describes them all in the help.
#[cfg(feature = "clap")]
pub fn solver_parser() -> PossibleValuesParser {
    let solvers = word_ladder::solvers().iter();
    solvers
        .map(|entry| PossibleValue::new(entry.name()).help(entry.summary()))
        .into()
}

/// Parses a word length.
#[cfg(feature = "clap")]
pub fn letters_parser() -> RangedU64ValueParser<usize> {
    (1..=word_ladder::MAX_LETTERS as u64).into()
}
