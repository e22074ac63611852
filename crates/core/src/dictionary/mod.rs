//! The word list: normalised, sorted, free of duplicates and packed.

mod alphabet;
mod anagrams;
mod builder;
mod chunk;
mod contents;
mod edit;
mod filter;
mod group;
mod interner;
mod key;
mod known;
mod neighbours;
mod packed;
mod ranking;
mod sort;
mod sorted;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use alphabet::Alphabet;
pub(crate) use anagrams::AnagramKey;
pub use builder::DictionaryBuilder;
pub use contents::Dictionary;
pub(crate) use filter::Filter;
pub(crate) use group::{Group, Keys};
pub(crate) use key::{Key, KeyLayout, Packed};
pub use packed::PackedWords;
pub(crate) use sorted::Sorted;
pub(crate) use words::{LayerWords, Span};
