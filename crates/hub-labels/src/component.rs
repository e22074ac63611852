//! One component of a layer, copied out with numbers of its own.
//!
//! Words are numbered in breadth-first order, so that the words a search meets together tend to
//! have their labels together.

use rustc_hash::{FxBuildHasher, FxHashMap};
use word_ladder_core::{Deadline, Error, Layer, WordId};

/// A word's number within its component.
pub(crate) type Word = u32;

/// The words and links of one component.
#[cfg_attr(test, derive(PartialEq))]
pub(crate) struct Component {
    ids: Vec<WordId>,
    words: FxHashMap<WordId, Word>,
    row_starts: Vec<usize>,
    neighbours: Vec<Word>,
    steps_bound: u32,
}

impl Component {
    /// Copies the component whose lowest word is `root`.
    pub(crate) fn copy(layer: &Layer, root: WordId, deadline: Deadline) -> Result<Self, Error> {
        let size = layer.component_size(root);
        let mut ids = Vec::with_capacity(size);
        let mut words = FxHashMap::with_capacity_and_hasher(size, FxBuildHasher);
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
            for &id in layer.neighbours(ids[word]) {
                neighbours.push(*words.entry(id).or_insert_with(|| {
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

    pub(crate) fn neighbours(&self, word: Word) -> &[Word] {
        &self.neighbours[self.row_starts[word as usize]..self.row_starts[word as usize + 1]]
    }

    pub(crate) fn id(&self, word: Word) -> WordId {
        self.ids[word as usize]
    }

    /// The number of `id`, if it is in this component.
    pub(crate) fn word(&self, id: WordId) -> Option<Word> {
        self.words.get(&id).copied()
    }

    pub(crate) fn bytes(&self) -> u64 {
        let lookup = self.words.capacity() * (size_of::<(WordId, Word)>() + 1);
        let rows = size_of_val(&*self.row_starts) + size_of_val(&*self.neighbours);
        (size_of_val(&*self.ids) + lookup + rows) as u64
    }
}
