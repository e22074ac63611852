//! The words of one component, under numbers of their own.

use rustc_hash::{FxBuildHasher, FxHashMap};
use word_ladder_core::storage::Array;
use word_ladder_core::{Error, Layer, Meter, WordId};

use crate::DAMAGED;

/// A word's number within its component.
pub type Word = u32;

/// From a word's ID in its layer to its number in a component, and back.
#[derive(Debug)]
pub struct Numbering {
    ids: Array<u32>,
    words: WordMap,
}

impl Numbering {
    /// Numbers the words with these [`WordId::index`]es, in this order.
    pub fn new(layer: &Layer, ids: Array<u32>, meter: &mut Meter) -> Result<Self, Error> {
        let mut words = WordMap::new(layer.len(), ids.len());
        for (word, &index) in (0..).zip(&*ids) {
            meter.work(1)?;
            let id = WordId::from_index(index as usize);
            if id.index() >= layer.len() || !words.insert(id, word) {
                return Err(DAMAGED);
            }
        }
        Ok(Self { ids, words })
    }

    /// Each word's [`WordId::index`].
    pub fn ids(&self) -> &Array<u32> {
        &self.ids
    }

    /// The ID of the word with this number.
    #[inline]
    pub fn id(&self, word: Word) -> WordId {
        WordId::from_index(self.ids[word as usize] as usize)
    }

    /// The number of `id`, if it is in this component.
    #[inline]
    pub fn word(&self, id: WordId) -> Option<Word> {
        match &self.words {
            WordMap::Direct(words) => Some(words[id.index()]).filter(|&word| word != OUTSIDE),
            WordMap::Hashed(words) => words.get(&id).copied(),
        }
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> u64 {
        let map = match &self.words {
            WordMap::Direct(words) => size_of_val(&**words),
            WordMap::Hashed(words) => words.capacity() * (size_of::<(WordId, Word)>() + 1),
        };
        (size_of_val(&*self.ids) + map) as u64
    }
}

const OUTSIDE: Word = Word::MAX;

#[derive(Debug)]
pub(crate) enum WordMap {
    /// A slot for every word of the layer: one cache miss, where a hash map takes two.
    Direct(Vec<Word>),
    /// For a component that is a small part of its layer, as thousands may be.
    Hashed(FxHashMap<WordId, Word>),
}

impl WordMap {
    pub(crate) fn new(layer_size: usize, component_size: usize) -> Self {
        if layer_size / 8 <= component_size {
            Self::Direct(vec![OUTSIDE; layer_size])
        } else {
            let words = FxHashMap::with_capacity_and_hasher(component_size, FxBuildHasher);
            Self::Hashed(words)
        }
    }

    /// Whether `id` had no number before.
    #[inline]
    pub(crate) fn insert(&mut self, id: WordId, word: Word) -> bool {
        match self {
            Self::Direct(words) => std::mem::replace(&mut words[id.index()], word) == OUTSIDE,
            Self::Hashed(words) => words.insert(id, word).is_none(),
        }
    }
}
