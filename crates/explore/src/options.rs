//! The values of the questions' options, as a command line or JSON gives them.

use std::str::FromStr;

#[cfg(feature = "serde")]
use serde::{Deserialize, Deserializer, de::Error};

/// The most items to give: a number, or `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[cfg(feature = "serde")]
impl<'de> Deserialize<'de> for Limit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "give a whole number, or `all`")]
        enum Written {
            Number(usize),
            Text(String),
        }
        match Written::deserialize(deserializer)? {
            Written::Number(number) => Ok(Self(number)),
            Written::Text(text) => text.parse().map_err(Error::custom),
        }
    }
}

/// Reads an array of texts, or just one. For serde's `deserialize_with`.
#[cfg(feature = "serde")]
pub fn texts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected text, or an array of texts")]
    enum Texts {
        One(String),
        Several(Vec<String>),
    }
    Ok(match Texts::deserialize(deserializer)? {
        Texts::One(text) => vec![text],
        Texts::Several(texts) => texts,
    })
}

/// Parses a word length.
#[cfg(feature = "clap")]
pub fn letters_parser() -> clap::builder::RangedU64ValueParser<usize> {
    (1..=word_ladder_core::MAX_LETTERS as u64).into()
}
