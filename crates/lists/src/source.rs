//! Where a list comes from.

use std::ffi::OsString;
use std::path::PathBuf;

/// A list, or where to find it.
///
/// With the `serde` feature, it is deserialized from `"built-in"`, a path, bytes, or an array of
/// words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ListSource {
    /// The [`built_in`](crate::built_in()) list.
    BuiltIn,
    /// A file.
    Path(PathBuf),
    /// The content of a file.
    Bytes(Vec<u8>),
    /// The entries themselves.
    Words(Vec<String>),
    /// The content of a Hunspell dictionary's two files.
    Hunspell {
        /// The stems.
        dic: Vec<u8>,
        /// The affix file, which names their encoding and flags.
        aff: Vec<u8>,
    },
}

impl ListSource {
    pub(crate) fn of_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let owned = words.into_iter().map(|word| word.as_ref().to_owned());
        Self::Words(owned.collect())
    }
}

/// Reads an argument: `built-in`, or else a path.
impl From<OsString> for ListSource {
    fn from(argument: OsString) -> Self {
        if argument == "built-in" {
            Self::BuiltIn
        } else {
            Self::Path(argument.into())
        }
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for ListSource {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde::de::value::SeqAccessDeserializer;
        use serde::de::{Error, SeqAccess};

        struct Visitor;

        impl<'de> serde::de::Visitor<'de> for Visitor {
            type Value = ListSource;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("\"built-in\", a path, a file's bytes or an array of words")
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<ListSource, E> {
                Ok(OsString::from(text).into())
            }

            fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<ListSource, E> {
                Ok(ListSource::Bytes(bytes.to_vec()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, words: A) -> Result<ListSource, A::Error> {
                serde::Deserialize::deserialize(SeqAccessDeserializer::new(words))
                    .map(ListSource::Words)
            }
        }

        deserializer.deserialize_any(Visitor)
    }
}
