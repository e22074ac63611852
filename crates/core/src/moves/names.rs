//! Sets of moves as text, such as `change,swap`.

use std::fmt;
use std::str::FromStr;

use super::set::Moves;

/// A name that is no move's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no move is named {0:?}; choose from change, add-remove, swap, anagram and edit")]
pub struct ParseMovesError(String);

/// In the order in which they are written. `edit` comes first, since it stands for two others.
const NAMES: [(Moves, &str); 5] = [
    (Moves::EDIT, "edit"),
    (Moves::CHANGE, "change"),
    (Moves::ADD_REMOVE, "add-remove"),
    (Moves::SWAP, "swap"),
    (Moves::ANAGRAM, "anagram"),
];

/// Reads names between commas, in any order.
impl FromStr for Moves {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |name: &str| {
            let found = NAMES.iter().find(|(_, known)| *known == name.trim());
            found
                .map(|&(moves, _)| moves)
                .ok_or_else(|| ParseMovesError(name.trim().to_owned()))
        };
        let mut names = text.split(',');
        let first = named(names.next().unwrap_or_default())?;
        names.try_fold(first, |moves, name| Ok(moves | named(name)?))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_in_edit = |part| part != Self::EDIT && Self::EDIT.contains(part);
        let is_written =
            |part| self.contains(part) && !(self.contains(Self::EDIT) && is_in_edit(part));
        let names = NAMES.iter().filter(|&&(part, _)| is_written(part));
        f.pad(&Vec::from_iter(names.map(|&(_, name)| name)).join(","))
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Moves {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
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
