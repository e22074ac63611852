//! Options' values, as the command line, JavaScript and Python give them.

use std::str::FromStr;

use serde::Deserialize;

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

impl TryFrom<Written> for StepRange {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        written.parse()
    }
}
