//! The values that the options take, and their text.

use std::fmt;
use std::str::FromStr;

use word_ladder_core::{Case, Split, is_control};

pub(super) const CASES: &[(&str, Case)] = &[
    ("lower", Case::Lower),
    ("turkish", Case::Turkish),
    ("keep", Case::Keep),
];

pub(super) const SPLITS: &[(&str, Split)] = &[
    ("characters", Split::Characters),
    ("graphemes", Split::Graphemes),
    ("spaces", Split::Spaces),
];

/// One `A=B` of `--same`. `B` may be empty, which drops `A`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Respelling {
    pub(crate) from: String,
    pub(crate) to: String,
}

/// One run of `--digraphs`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digraph(pub(crate) String);

/// A value of `--same` or `--digraphs` is malformed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct BadLetterOption(&'static str);

fn could_be_letters(text: &str) -> bool {
    !text.contains(|c: char| c.is_whitespace() || is_control(c))
}

impl FromStr for Respelling {
    type Err = BadLetterOption;

    fn from_str(pair: &str) -> Result<Self, BadLetterOption> {
        match pair.split('=').map(str::trim).collect::<Vec<_>>()[..] {
            [from, to] if !from.is_empty() && could_be_letters(from) && could_be_letters(to) => {
                let (from, to) = (from.to_owned(), to.to_owned());
                Ok(Self { from, to })
            }
            _ => Err(BadLetterOption(
                "pairs of spellings between commas, such as á=a,ß=ss",
            )),
        }
    }
}

impl FromStr for Digraph {
    type Err = BadLetterOption;

    fn from_str(run: &str) -> Result<Self, BadLetterOption> {
        let run = run.trim();
        if run.chars().nth(1).is_some() && could_be_letters(run) {
            Ok(Self(run.to_owned()))
        } else {
            Err(BadLetterOption(
                "runs of two or more characters between commas, such as ll,ch",
            ))
        }
    }
}

impl fmt::Display for Respelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.from, self.to)
    }
}

impl fmt::Display for Digraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(feature = "clap")]
pub(super) use parsers::{MovesParser, one_of, path};

#[cfg(feature = "clap")]
mod parsers {
    use std::ffi::OsStr;

    use clap::builder::{
        PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser,
    };
    use word_ladder_core::Moves;

    use crate::ListSource;

    pub(crate) fn one_of<T: Copy + Send + Sync>(
        values: &'static [(&'static str, T)],
    ) -> impl TypedValueParser<Value = T> {
        PossibleValuesParser::new(values.iter().map(|&(name, _)| name)).try_map(|given| {
            let found = values.iter().find(|&&(name, _)| name == given);
            found.map(|&(_, value)| value).ok_or("no such value")
        })
    }

    pub(crate) fn path() -> impl TypedValueParser<Value = ListSource> {
        PathBufValueParser::new().map(ListSource::Path)
    }

    /// Parses any set of moves, and offers the single names to shells.
    #[derive(Clone)]
    pub(crate) struct MovesParser;

    impl TypedValueParser for MovesParser {
        type Value = Moves;

        fn parse_ref(
            &self,
            command: &clap::Command,
            argument: Option<&clap::Arg>,
            value: &OsStr,
        ) -> Result<Moves, clap::Error> {
            str::parse::<Moves>.parse_ref(command, argument, value)
        }

        fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
            let names = ["change", "add-remove", "swap", "anagram", "edit"];
            Some(Box::new(names.into_iter().map(PossibleValue::new)))
        }
    }
}
