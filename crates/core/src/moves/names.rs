//! Sets of moves as text, such as `change,swap`.

use std::fmt;
use std::str::FromStr;

use super::set::Moves;

/// A name that is no move's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no move is named {0:?}; choose from change, add-remove, swap, anagram and edit")]
pub struct ParseMovesError(String);

/// Reads names between commas, in any order.
impl FromStr for Moves {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |name: &str| {
            let found = Self::sets().find(|moves| moves.name() == name.trim());
            found.ok_or_else(|| ParseMovesError(name.trim().to_owned()))
        };
        match text.split_once(',') {
            None => named(text),
            Some((first, rest)) => rest
                .split(',')
                .try_fold(named(first)?, |moves, name| Ok(moves | named(name)?)),
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Moves {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Moves", *self as u32, self.name())
    }
}

/// Reads the text that [`FromStr`] does.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Moves {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(serde::de::Error::custom)
    }
}
