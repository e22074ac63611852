//! A dictionary and a layer as plain arrays, and back.

use std::panic::UnwindSafe;
use std::sync::Arc;

use rayon::prelude::*;

use super::store::{Column, LayerArrays, Store};
use crate::array::Array;
use crate::dictionary::{Alphabet, Group, Key, KeyLayout, Keys};
use crate::{Dictionary, Error, GraphBuilder, Layer, LetterRules, MAX_LETTERS, WordGraph};

const DAMAGED: Error = Error::Damaged { part: "words" };

/// All that a [`Dictionary`] holds.
#[derive(Debug)]
pub struct DictionaryParts {
    /// What a letter is.
    pub rules: LetterRules,
    /// Each letter's spelling, ascending. Its place here is its code.
    pub letters: Vec<String>,
    /// How many words people know, if not all.
    pub known_words: Option<u32>,
    /// As [`Dictionary::is_curated`].
    pub is_curated: bool,
    /// How many word lengths the ranks and known words were counted over. With fewer `groups`,
    /// they are counted again, so that a part of a list never carries the figures of the whole.
    pub lengths: usize,
    /// Shortest first.
    pub groups: Vec<GroupParts>,
}

/// The words of one length.
#[derive(Debug)]
pub struct GroupParts {
    /// The letters in each word.
    pub length: usize,
    /// Ascending: one integer a word where its codes fit in 64 or 128 bits, or else one a letter.
    pub keys: Column,
    /// One for each word, or none.
    pub ranks: Array<u32>,
}

impl DictionaryParts {
    /// Takes a dictionary apart, sharing its memory.
    pub fn of(dictionary: &Dictionary) -> Self {
        let parts = |group: &Arc<Group>| GroupParts {
            length: group.layout().letters(),
            keys: match group.keys() {
                Keys::Narrow(keys) => Column::U64(keys.array()),
                Keys::Wide(keys) => Column::U128(keys.array()),
                Keys::General(codes) => Column::U32(codes.clone()),
            },
            ranks: group.ranks().clone(),
        };
        Self {
            rules: dictionary.rules().clone(),
            letters: dictionary.codes().letters(),
            known_words: dictionary.known_words(),
            is_curated: dictionary.is_curated(),
            lengths: dictionary.groups().len(),
            groups: dictionary.groups().iter().map(parts).collect(),
        }
    }

    /// The dictionary, if the parts are such as [`of`](Self::of) could give, and `is_intact` passes
    /// each word length.
    ///
    /// Given `on_damage`, a length's words are checked only when they are first read. Reading a word
    /// has no way to fail, so damage found then goes to that function, which cannot return.
    pub fn assemble(
        self,
        is_intact: impl Fn(usize) -> bool + Clone + Send + Sync + UnwindSafe + 'static,
        on_damage: Option<fn(Error) -> !>,
    ) -> Result<Dictionary, Error> {
        let alphabet = Alphabet::checked(self.letters, self.rules).ok_or(DAMAGED)?;
        if !self.groups.is_sorted_by(|a, b| a.length < b.length) {
            return Err(DAMAGED);
        }
        let is_whole = self.groups.len() == self.lengths;
        let letters = alphabet.symbols().len() as u32;
        let group = |parts: GroupParts| {
            let len = parts.len().filter(|_| letters > 0)?;
            let layout = KeyLayout::new(parts.length, alphabet.bits_per_letter());
            let is_intact = is_intact.clone();
            let open =
                move || is_intact(parts.length).then(|| keys(parts.keys, &layout, letters))?;
            Some(Arc::new(match on_damage {
                None => Group::new(layout, open()?, parts.ranks),
                Some(stop) => {
                    let open = move || open().unwrap_or_else(|| stop(DAMAGED));
                    Group::unopened(layout, len, open, parts.ranks)
                }
            }))
        };
        let groups = self.groups.into_par_iter().with_max_len(1).map(group);
        let groups: Vec<_> = groups.collect::<Option<_>>().ok_or(DAMAGED)?;
        let dictionary =
            Dictionary::new(alphabet, groups, self.known_words).curated(self.is_curated);
        i32::try_from(dictionary.len()).map_err(|_| DAMAGED)?;
        Ok(if is_whole {
            dictionary
        } else {
            dictionary.reranked()
        })
    }
}

impl GroupParts {
    /// The number of words, unless the arrays' sizes are impossible. It reads no word.
    fn len(&self) -> Option<usize> {
        let words = match &self.keys {
            _ if !(1..=MAX_LETTERS).contains(&self.length) => 0,
            Column::U64(keys) => keys.len(),
            Column::U128(keys) => keys.len(),
            Column::U32(codes) if codes.len() % self.length == 0 => codes.len() / self.length,
            _ => 0,
        };
        (words > 0 && [0, words].contains(&self.ranks.len())).then_some(words)
    }
}

/// The column as keys, if it has their width and holds words.
fn keys(column: Column, layout: &KeyLayout, letters: u32) -> Option<Keys> {
    let length = layout.letters();
    match (column, length * layout.bits_per_letter()) {
        (Column::U64(keys), ..=64) if are_words(keys.iter().copied(), layout, letters) => {
            Some(Keys::Narrow(keys.into()))
        }
        (Column::U128(keys), 65..=128) if are_words(keys.iter().copied(), layout, letters) => {
            Some(Keys::Wide(keys.into()))
        }
        (Column::U32(codes), 129..) if are_words(codes.chunks(length), layout, letters) => {
            Some(Keys::General(codes))
        }
        _ => None,
    }
}

/// Whether the keys ascend, and use only the codes below `letters`.
fn are_words<K: Key>(mut keys: impl Iterator<Item = K>, layout: &KeyLayout, letters: u32) -> bool {
    let is_word = K::word_test(layout, letters);
    keys.next().is_none_or(|first| {
        let follows = |previous, key| (previous < key && is_word(key)).then_some(key);
        is_word(first) && keys.try_fold(first, follows).is_some()
    })
}

/// The arrays of a layer.
pub fn layer_arrays(layer: &Layer) -> LayerArrays {
    [
        &layer.rows.bounds,
        &layer.rows.neighbours,
        &layer.components.0,
    ]
    .map(Array::clone)
}

/// A graph that takes its layers from `store`.
pub fn graph_on(settings: GraphBuilder, store: impl Store + 'static) -> WordGraph {
    settings.build_on(Some(Box::new(store)))
}
