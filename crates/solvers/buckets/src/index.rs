//! The buckets of each word and the words of each bucket, as compressed rows.

use word_ladder_core::{Spellings, WordId};

use crate::patterns;

pub(crate) struct Index {
    /// Bucket `b` is `words[word_bounds[b]..word_bounds[b + 1]]`.
    word_bounds: Vec<usize>,
    words: Vec<WordId>,
    /// Likewise for the buckets that each word leads to.
    bucket_bounds: Vec<usize>,
    buckets: Vec<u32>,
}

impl Index {
    pub(crate) fn new(puzzle: &Spellings<'_>) -> Self {
        let filings = patterns::file(puzzle);

        // Each bound starts at its row's end, and moves back as the row is filled.
        let mut bucket_bounds = vec![0; puzzle.words().len() + 1];
        for (word, _) in filings.iter().flat_map(|filing| &filing.entries) {
            bucket_bounds[word.index()] += 1;
        }
        let mut entries = 0;
        for bound in &mut bucket_bounds {
            entries += *bound;
            *bound = entries;
        }

        let (mut word_bounds, mut words) = (vec![0], Vec::with_capacity(entries));
        let mut buckets = vec![0; entries];
        for filing in filings {
            let first_bucket = word_bounds.len() as u32 - 1;
            for (word, bucket) in filing.entries {
                bucket_bounds[word.index()] -= 1;
                buckets[bucket_bounds[word.index()]] = first_bucket + bucket;
            }
            word_bounds.extend(filing.ends.iter().map(|end| words.len() + end));
            words.extend(filing.words);
        }
        Self {
            word_bounds,
            words,
            bucket_bounds,
            buckets,
        }
    }

    pub(crate) fn buckets(&self) -> usize {
        self.word_bounds.len() - 1
    }

    #[inline]
    pub(crate) fn buckets_of(&self, word: WordId) -> impl Iterator<Item = usize> {
        let row = self.bucket_bounds[word.index()]..self.bucket_bounds[word.index() + 1];
        self.buckets[row].iter().map(|&bucket| bucket as usize)
    }

    #[inline]
    pub(crate) fn words_in(&self, bucket: usize) -> &[WordId] {
        &self.words[self.word_bounds[bucket]..self.word_bounds[bucket + 1]]
    }

    /// The listed words one step from an end, ascending. An unlisted end is in no bucket.
    pub(crate) fn neighbours(&self, end: &str, puzzle: &Spellings<'_>) -> Vec<WordId> {
        let Some(id) = puzzle.find(end) else {
            return puzzle.neighbours(end);
        };
        let filed = self.buckets_of(id).flat_map(|bucket| self.words_in(bucket));
        let mut others: Vec<WordId> = filed.copied().filter(|&other| other != id).collect();
        others.sort_unstable();
        others.dedup();
        others
    }
}
