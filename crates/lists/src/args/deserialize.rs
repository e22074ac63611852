//! Options as JavaScript and Python give them, where `null` is an option that was not given.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::{ColumnName, ListSource};

/// The text that the command line takes.
pub(super) fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?;
    text.map(|text| text.parse().map_err(Error::custom))
        .transpose()
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected text with commas, or an array of texts"
)]
enum Several {
    Text(String),
    Array(Vec<String>),
}

/// The text that the command line takes, or an array of its parts.
pub(super) fn several<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let parse = |part: &str| part.parse().map_err(Error::custom);
    match Option::deserialize(deserializer)? {
        None => Ok(Vec::new()),
        Some(Several::Text(text)) => text.split(',').map(parse).collect(),
        Some(Several::Array(parts)) => parts.iter().map(|part| parse(part)).collect(),
    }
}

/// One source, so that an array is always of words.
pub(super) fn sources<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<ListSource>, D::Error> {
    Option::<ListSource>::deserialize(deserializer).map(Vec::from_iter)
}

impl<'de> Deserialize<'de> for ColumnName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a header, or a position from 1")]
        enum Name {
            Header(String),
            Position(usize),
        }

        Ok(match Name::deserialize(deserializer)? {
            Name::Header(header) => header.as_str().into(),
            Name::Position(position) => position.into(),
        })
    }
}
