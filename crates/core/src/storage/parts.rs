//! A dictionary and a layer as plain arrays, and back.

use std::sync::Arc;

use rayon::prelude::*;

use super::store::{Column, LayerArrays, Store};
use crate::array::Array;
use crate::dictionary::{Alphabet, Group, Key, KeyLayout, Keys, Sorted};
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
            ranks: group.ranks(),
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

    /// The dictionary, if the parts are such as [`of`](Self::of) could give.
    pub fn assemble(self) -> Result<Dictionary, Error> {
        let alphabet = Alphabet::checked(self.letters, self.rules).ok_or(DAMAGED)?;
        if !self.groups.is_sorted_by(|a, b| a.length < b.length) {
            return Err(DAMAGED);
        }
        let is_whole = self.groups.len() == self.lengths;
        let groups = self.groups.into_par_iter().with_max_len(1);
        let groups = groups.map(|parts| parts.assemble(&alphabet).map(Arc::new));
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
    fn assemble(self, alphabet: &Alphabet) -> Option<Group> {
        if !(1..=MAX_LETTERS).contains(&self.length) || alphabet.symbols().is_empty() {
            return None;
        }
        let layout = KeyLayout::new(self.length, alphabet.bits_per_letter());
        let letters = alphabet.symbols().len() as u32;
        let keys = match (self.keys, self.length * layout.bits_per_letter()) {
            (Column::U64(keys), ..=64) if are_words(keys.iter().copied(), &layout, letters) => {
                Keys::Narrow(Sorted::new(keys))
            }
            (Column::U128(keys), 65..=128) if are_words(keys.iter().copied(), &layout, letters) => {
                Keys::Wide(Sorted::new(keys))
            }
            (Column::U32(codes), 129..)
                if codes.len() % self.length == 0
                    && are_words(codes.chunks(self.length), &layout, letters) =>
            {
                Keys::General(codes)
            }
            _ => return None,
        };
        let ranks = self.ranks.len();
        let group = Group::new(layout, keys, self.ranks);
        (group.len() > 0 && [0, group.len()].contains(&ranks)).then_some(group)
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
    LayerArrays {
        bounds: layer.rows.bounds.clone(),
        neighbours: layer.rows.neighbours.clone(),
        components: layer.components.0.clone(),
    }
}

/// A graph that takes its layers from `store`.
pub fn graph_on(settings: GraphBuilder, store: impl Store + 'static) -> WordGraph {
    settings.build_on(Some(Box::new(store)))
}
