//! One component of a layer, copied out with numbers of its own.
//!
//! Words are numbered in breadth-first order, so that the words a search meets together tend to
//! have their labels together.

use rustc_hash::{FxBuildHasher, FxHashMap};
use word_ladder_core::{Deadline, Error, Layer, WordId};

use crate::prefetch::prefetch;

/// How many words ahead the copy asks for a row.
const LOOKAHEAD: usize = 8;

/// A word's number within its component.
pub(crate) type Word = u32;

/// From a word's ID in its layer to its number in the component.
#[cfg_attr(test, derive(PartialEq))]
enum Numbering {
    /// A slot for every word of the layer: one cache miss, where a hash map takes two.
    Direct(Vec<Word>),
    /// For a component that is a small part of its layer, as thousands may be.
    Hashed(FxHashMap<WordId, Word>),
}

impl Numbering {
    const OUTSIDE: Word = Word::MAX;

    fn new(layer_size: usize, component_size: usize) -> Self {
        if layer_size / 8 <= component_size {
            Self::Direct(vec![Self::OUTSIDE; layer_size])
        } else {
            Self::Hashed(FxHashMap::with_capacity_and_hasher(
                component_size,
                FxBuildHasher,
            ))
        }
    }

    #[inline]
    fn get(&self, id: WordId) -> Option<Word> {
        match self {
            Self::Direct(words) => Some(words[id.index()]).filter(|&word| word != Self::OUTSIDE),
            Self::Hashed(words) => words.get(&id).copied(),
        }
    }

    fn insert(&mut self, id: WordId, word: Word) {
        match self {
            Self::Direct(words) => words[id.index()] = word,
            Self::Hashed(words) => drop(words.insert(id, word)),
        }
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Direct(words) => size_of_val(&**words),
            Self::Hashed(words) => words.capacity() * (size_of::<(WordId, Word)>() + 1),
        }
    }
}

/// The words and links of one component.
#[cfg_attr(test, derive(PartialEq))]
pub(crate) struct Component {
    ids: Vec<WordId>,
    words: Numbering,
    row_starts: Vec<usize>,
    neighbours: Vec<Word>,
    steps_bound: u32,
}

impl Component {
    /// Copies the component whose lowest word is `root`.
    pub(crate) fn copy(layer: &Layer, root: WordId, deadline: Deadline) -> Result<Self, Error> {
        let size = layer.component_size(root);
        let mut ids = Vec::with_capacity(size);
        let mut words = Numbering::new(layer.len(), size);
        let mut row_starts = Vec::with_capacity(size + 1);
        let mut neighbours = Vec::new();
        ids.push(root);
        words.insert(root, 0);
        row_starts.push(0);

        let (mut depth, mut level_end) = (0, 1);
        for word in 0..size {
            if word == level_end {
                deadline.check()?;
                (depth, level_end) = (depth + 1, ids.len());
            }
            if let Some(&ahead) = ids.get(word + LOOKAHEAD) {
                layer.prefetch_neighbours(ahead);
            }
            for &id in layer.neighbours(ids[word]) {
                neighbours.push(words.get(id).unwrap_or_else(|| {
                    words.insert(id, ids.len() as Word);
                    ids.push(id);
                    ids.len() as Word - 1
                }));
            }
            row_starts.push(neighbours.len());
        }
        neighbours.shrink_to_fit();

        // Any two words are joined by way of the root.
        let steps_bound = (size - 1).min(2 * depth) as u32;
        Ok(Self {
            ids,
            words,
            row_starts,
            neighbours,
            steps_bound,
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.ids.len()
    }

    /// No two words are more steps apart than this.
    pub(crate) fn steps_bound(&self) -> u32 {
        self.steps_bound
    }

    pub(crate) fn max_degree(&self) -> usize {
        self.row_starts
            .windows(2)
            .map(|row| row[1] - row[0])
            .max()
            .unwrap_or(0)
    }

    #[inline]
    pub(crate) fn neighbours(&self, word: Word) -> &[Word] {
        &self.neighbours[self.row_starts[word as usize]..self.row_starts[word as usize + 1]]
    }

    /// Hints that the neighbours of these words will soon be read.
    #[inline]
    pub(crate) fn prefetch_neighbours(&self, words: impl Iterator<Item = Word>) {
        words.for_each(|word| prefetch(self.neighbours(word)));
    }

    #[inline]
    pub(crate) fn id(&self, word: Word) -> WordId {
        self.ids[word as usize]
    }

    /// The number of `id`, if it is in this component.
    #[inline]
    pub(crate) fn word(&self, id: WordId) -> Option<Word> {
        self.words.get(id)
    }

    pub(crate) fn bytes(&self) -> u64 {
        let rows = size_of_val(&*self.row_starts) + size_of_val(&*self.neighbours);
        (size_of_val(&*self.ids) + self.words.bytes() + rows) as u64
    }
}
