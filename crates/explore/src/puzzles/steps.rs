//! The sizes that puzzles follow in turn.

use std::ops::RangeInclusive;
use std::str::FromStr;

const EXPECTED: &str =
    "give a number of steps from 1 up, a rising range such as 3-8, or a list such as 3,4,4,5";

/// The steps of each puzzle in a cycle, written `5`, `3-8` or `3,4,4,5`. A sequence ends when it
/// has no puzzle with the steps that are due.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Steps(Vec<RangeInclusive<usize>>);

impl Steps {
    /// Each of these in turn.
    pub fn in_turn(steps: impl IntoIterator<Item = usize>) -> Self {
        Self(steps.into_iter().map(|steps| steps..=steps).collect())
    }

    /// The steps of the puzzle that follows so many others.
    pub(super) fn due_after(&self, puzzles: usize) -> usize {
        let lengths = (self.0.iter()).map(|run| run.end() - run.start() + 1);
        let place = puzzles % lengths.fold(0, usize::saturating_add).max(1);
        self.0.iter().cloned().flatten().nth(place).unwrap_or(0)
    }

    pub(super) fn fewest(&self) -> usize {
        self.0.iter().map(|run| *run.start()).min().unwrap_or(0)
    }

    pub(super) fn vary(&self) -> bool {
        self.0.iter().any(|run| *run.end() != self.fewest())
    }
}

impl FromStr for Steps {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let run = |text: &str| {
            let (fewest, most) = text.split_once('-').unwrap_or((text, text));
            match (fewest.trim().parse(), most.trim().parse()) {
                (Ok(fewest @ 1..), Ok(most)) if fewest <= most => Ok(fewest..=most),
                _ => Err(EXPECTED),
            }
        };
        text.split(',').map(run).collect::<Result<_, _>>().map(Self)
    }
}

/// From a number, an array of numbers, or the text.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Steps {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(untagged, expecting = "expected a whole number, several, or text")]
        enum Written {
            Number(u64),
            Numbers(Vec<u64>),
            Text(String),
        }
        let text = match Written::deserialize(deserializer)? {
            Written::Number(number) => number.to_string(),
            Written::Numbers(all) => Vec::from_iter(all.iter().map(u64::to_string)).join(","),
            Written::Text(text) => text,
        };
        text.parse().map_err(serde::de::Error::custom)
    }
}
