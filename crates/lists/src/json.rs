//! Reads a JSON array of words, or an object from word to number, without building a tree of it.

use std::fmt;

use serde_core::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::ListFault;
use crate::collect::{Collector, Count};
use crate::lines::{head, trim};
use crate::printable::shortened;

/// The parser's messages quote the value at fault, however long.
const REASON_CHARS: usize = 200;

/// Whether `text` opens with a bracket, and not as a title such as `[Animals]` does.
pub(crate) fn is_json(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix(['[', '{']);
    inside.is_some_and(|inside| !inside.starts_with(char::is_alphanumeric))
}

pub(crate) fn collect(text: &str, collector: &mut Collector<'_>) -> Result<(), ListFault> {
    let mut parser = serde_json::Deserializer::from_str(text);
    (&mut parser)
        .deserialize_any(List(collector))
        .and_then(|()| parser.end())
        .map_err(|error| ListFault::Json {
            reason: shortened(&error.to_string(), REASON_CHARS),
        })
}

struct List<'c, 'r>(&'c mut Collector<'r>);

impl<'de> Visitor<'de> for List<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of words, or an object from word to number")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<(), A::Error> {
        let mut word = String::new();
        let mut position = 0;
        while array.next_element_seed(Word(&mut word))?.is_some() {
            self.0.entry(&word, position, Count::None);
            position += 1;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let mut word = String::new();
        let mut position = 0;
        while object.next_key_seed(Word(&mut word))?.is_some() {
            let count = object.next_value_seed(Number)?;
            self.0.entry(&word, position, count);
            position += 1;
        }
        Ok(())
    }
}

/// Reads a string into a buffer that is used again for the next.
struct Word<'b>(&'b mut String);

impl<'de> DeserializeSeed<'de> for Word<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_str(self)
    }
}

impl Visitor<'_> for Word<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a word in quotes")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<(), E> {
        self.0.clear();
        self.0.push_str(head(trim(word)));
        Ok(())
    }
}

/// Reads a word's number, which may be `null`.
struct Number;

impl<'de> DeserializeSeed<'de> for Number {
    type Value = Count;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Count, D::Error> {
        parser.deserialize_any(self)
    }
}

impl Visitor<'_> for Number {
    type Value = Count;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number for each word")
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Count, E> {
        Ok(Count::Number(number))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Count, E> {
        self.visit_f64(number as f64)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Count, E> {
        self.visit_f64(number as f64)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Count, E> {
        Ok(Count::Missing)
    }

    // The default would copy all of the string into the message.
    fn visit_str<E: de::Error>(self, _: &str) -> Result<Count, E> {
        Err(E::invalid_type(de::Unexpected::Other("string"), &self))
    }
}
