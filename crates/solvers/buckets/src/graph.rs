//! Words and buckets as the two sides of one graph of integers.

use std::fmt;

use word_ladder_bidirectional::{Batch, Diagram, Graph};
use word_ladder_core::{Error, LazyLayer, WordId};

/// Finding a row costs about as much as reading this many entries of one.
const ENTRIES_PER_ROW: usize = 8;

/// The buckets of each word, and the words of each bucket. Two words are one step apart exactly if
/// they share a bucket. As nodes of a [`Graph`], the buckets are numbered after the words.
pub struct BucketGraph {
    words: usize,
    /// Node `n` has the neighbours `entries[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<u32>,
    entries: Vec<WordId>,
}

impl BucketGraph {
    /// Files the words of a layer.
    ///
    /// # Errors
    ///
    /// Fails if there are 2³¹ filings or more, or if memory runs out.
    pub fn new(layer: LazyLayer) -> Result<Self, Error> {
        let (mut sizes, mut members) = (Vec::new(), Vec::new());
        layer.for_each_clique(|words| {
            sizes.push(words.len() as u32);
            members.extend_from_slice(words);
        })?;
        let (words, filings) = (layer.ids().len(), members.len());
        if u32::try_from(words + 2 * filings).is_err() {
            return Err(Error::IndexTooLarge {
                projected_bytes: 8 * filings as u64,
                budget_bytes: 4 << u32::BITS,
            });
        }

        // A word's bound starts at its row's end, and moves back as the row is filled.
        let mut bounds = vec![0; words + 1];
        members.iter().for_each(|word| bounds[word.index()] += 1);
        bounds.reserve_exact(sizes.len());
        bounds.extend(sizes);
        let mut total = 0;
        for bound in &mut bounds {
            total += *bound;
            *bound = total;
        }
        // The buckets' rows are the second half, and the first is about to be overwritten.
        let mut entries = members;
        entries.reserve_exact(filings);
        entries.extend_from_within(..);
        for bucket in words..bounds.len() - 1 {
            for place in bounds[bucket]..bounds[bucket + 1] {
                let bound = &mut bounds[entries[place as usize].index()];
                *bound -= 1;
                entries[*bound as usize] = WordId::from_index(bucket);
            }
        }
        Ok(Self {
            words,
            bounds,
            entries,
        })
    }

    /// The same paths from word to word, without the buckets between them.
    pub fn without_buckets(&self, diagram: &Diagram) -> Diagram {
        let is_word = |place: u32| self.is_word(diagram.nodes[place as usize]);
        let (into, mut out_of): (Vec<[u32; 2]>, Vec<_>) =
            (diagram.links.iter()).partition(|&&[from, _]| is_word(from));
        out_of.sort_unstable();

        let (mut nodes, mut words_before) = (Vec::new(), vec![0]);
        for &node in &diagram.nodes {
            nodes.extend(self.is_word(node).then_some(node));
            words_before.push(nodes.len() as u32);
        }
        let renumber = |place: u32| words_before[place as usize];
        let mut links = Vec::new();
        for [from, bucket] in into {
            let onward = &out_of[out_of.partition_point(|&[other, _]| other < bucket)..];
            let onward = onward.iter().take_while(|&&[other, _]| other == bucket);
            links.extend(onward.map(|&[_, to]| [from, to].map(renumber)));
        }
        Diagram {
            nodes,
            links,
            sources: renumber(diagram.sources.start)..renumber(diagram.sources.end),
            targets: renumber(diagram.targets.start)..renumber(diagram.targets.end),
            steps: diagram.steps,
        }
    }

    pub(crate) fn is_word(&self, node: WordId) -> bool {
        node.index() < self.words
    }

    /// The buckets of a word, or the words of a bucket.
    #[inline]
    pub fn neighbours(&self, node: WordId) -> &[WordId] {
        &self.entries[self.bounds[node.index()] as usize..self.bounds[node.index() + 1] as usize]
    }
}

impl Graph for BucketGraph {
    fn nodes(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    fn gather(&self, batch: Batch<'_>, out: &mut Vec<WordId>) -> Result<(), Error> {
        out.clear();
        (batch.nodes.iter()).for_each(|&node| out.extend_from_slice(self.neighbours(node)));
        Ok(())
    }

    /// Words are many and their rows much alike, but buckets differ a thousandfold.
    fn cost(&self, level: &[WordId]) -> usize {
        let entries = match level.first() {
            Some(&node) if self.is_word(node) => 0,
            _ => level
                .iter()
                .map(|&bucket| self.neighbours(bucket).len())
                .sum(),
        };
        ENTRIES_PER_ROW * level.len() + entries
    }

    #[inline]
    fn links_per_step(&self) -> usize {
        2
    }
}

impl fmt::Debug for BucketGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BucketGraph").finish_non_exhaustive()
    }
}
