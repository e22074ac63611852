//! One component of a layer, copied out with numbers of its own.
//!
//! Words are numbered along a breadth-first tree, in preorder. Words with close numbers are then
//! few steps apart, so searches from them overlap, and the words that a search meets together tend
//! to lie together in memory.

use rustc_hash::{FxBuildHasher, FxHashMap};
use word_ladder_core::storage::Array;
use word_ladder_core::{Error, Layer, Meter, WordId};

/// Each run of this many words is sorted by degree, so that the processor foresees the length of
/// each loop over neighbours.
const WORDS_PER_RUN: usize = 256;

/// What labels say when they contradict themselves or their layer, as only a saved index can.
pub(crate) const DAMAGED: Error = Error::Damaged { part: "hub labels" };

/// A word's number within its component.
pub(crate) type Word = u32;

/// From a word's ID in its layer to its number in the component.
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
pub(crate) struct Component {
    /// Each word's [`WordId::index`].
    pub(crate) ids: Array<u32>,
    words: Numbering,
    row_starts: Vec<u32>,
    neighbours: Vec<Word>,
}

impl Component {
    /// Copies the component of `root`. No two of its words are more steps apart than the number
    /// beside it.
    pub(crate) fn around(
        layer: &Layer,
        root: WordId,
        meter: &mut Meter,
    ) -> Result<(Self, u32), Error> {
        let mut seen = Numbering::new(layer.len(), layer.component_size(root));
        let (mut queue, mut first_children) = (vec![root], vec![1]);
        seen.insert(root, 0);
        let (mut depth, mut level_end) = (0, 1);
        while let Some(&id) = queue.get(first_children.len() - 1) {
            if first_children.len() > level_end {
                (depth, level_end) = (depth + 1, queue.len());
            }
            meter.work(1 + layer.degree(id))?;
            for &next in layer.neighbours(id) {
                if seen.get(next).is_none() {
                    seen.insert(next, 0);
                    queue.push(next);
                }
            }
            first_children.push(queue.len());
        }

        let (mut ids, mut stack) = (Vec::with_capacity(queue.len()), vec![0]);
        while let Some(place) = stack.pop() {
            ids.push(queue[place].index() as u32);
            stack.extend(first_children[place]..first_children[place + 1]);
        }
        for run in ids.chunks_mut(WORDS_PER_RUN) {
            meter.work(run.len())?;
            run.sort_by_key(|&id| layer.degree(WordId::from_index(id as usize)));
        }
        // Any two words are joined by way of the root.
        let steps_bound = (ids.len() - 1).min(2 * depth) as u32;
        Ok((Self::of(layer, ids.into(), meter)?, steps_bound))
    }

    /// Copies the links of these words, which must be a whole component.
    pub(crate) fn of(layer: &Layer, ids: Array<u32>, meter: &mut Meter) -> Result<Self, Error> {
        let word_ids = || ids.iter().map(|&id| WordId::from_index(id as usize));
        let mut words = Numbering::new(layer.len(), ids.len());
        let mut link_ends = 0;
        for (word, id) in (0..).zip(word_ids()) {
            meter.work(1)?;
            if id.index() >= layer.len() || words.get(id).is_some() {
                return Err(DAMAGED);
            }
            words.insert(id, word);
            link_ends += layer.degree(id);
        }

        let mut row_starts = Vec::with_capacity(ids.len() + 1);
        let mut neighbours = Vec::with_capacity(link_ends);
        row_starts.push(0);
        for id in word_ids() {
            meter.work(1 + layer.degree(id))?;
            for &next in layer.neighbours(id) {
                neighbours.push(words.get(next).ok_or(DAMAGED)?);
            }
            row_starts.push(neighbours.len() as u32);
        }
        Ok(Self {
            ids,
            words,
            row_starts,
            neighbours,
        })
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.ids.len()
    }

    pub(crate) fn max_degree(&self) -> u32 {
        let degrees = self.row_starts.windows(2).map(|row| row[1] - row[0]);
        degrees.max().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn neighbours(&self, word: Word) -> &[Word] {
        let row = &self.row_starts[word as usize..][..2];
        &self.neighbours[row[0] as usize..row[1] as usize]
    }

    #[inline]
    pub(crate) fn id(&self, word: Word) -> WordId {
        WordId::from_index(self.ids[word as usize] as usize)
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
