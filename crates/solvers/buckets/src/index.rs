//! Words and buckets as the two sides of one graph of integers.

use word_ladder_core::{Error, Spellings};

/// Which side of the graph a number counts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    Bucket,
}

impl Kind {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Word => Self::Bucket,
            Self::Bucket => Self::Word,
        }
    }
}

/// The buckets of each word, and the words of each bucket. Two words are one step apart exactly if
/// they share a bucket.
pub(crate) struct Index([Rows; 2]);

impl Index {
    pub(crate) fn new(puzzle: &Spellings<'_>) -> Result<Self, Error> {
        let (mut bounds, mut entries) = (vec![0], Vec::new());
        puzzle.for_each_clique(|words| {
            entries.extend(words.iter().map(|word| word.index() as u32));
            bounds.push(entries.len() as u32);
        })?;
        if u32::try_from(entries.len()).is_err() {
            return Err(Error::IndexTooLarge {
                projected_bytes: 8 * entries.len() as u64,
                budget_bytes: 8 << u32::BITS,
            });
        }
        bounds.shrink_to_fit();
        entries.shrink_to_fit();
        let buckets = Rows { bounds, entries };
        Ok(Self([buckets.transposed(puzzle.words().len()), buckets]))
    }

    #[inline]
    pub(crate) fn rows(&self, kind: Kind) -> &Rows {
        &self.0[kind as usize]
    }
}

/// Lists of numbers, stored end to end.
pub(crate) struct Rows {
    /// Row `r` is `entries[bounds[r]..bounds[r + 1]]`.
    bounds: Vec<u32>,
    entries: Vec<u32>,
}

impl Rows {
    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub(crate) fn get(&self, row: u32) -> &[u32] {
        &self.entries[self.bounds[row as usize] as usize..self.bounds[row as usize + 1] as usize]
    }

    /// For each number below `numbers`, the rows that hold it.
    fn transposed(&self, numbers: usize) -> Self {
        // Each bound starts at its row's end, and moves back as the row is filled.
        let mut bounds = vec![0; numbers + 1];
        (self.entries.iter()).for_each(|&number| bounds[number as usize] += 1);
        let mut total = 0;
        for bound in &mut bounds {
            total += *bound;
            *bound = total;
        }
        let mut entries = vec![0; self.entries.len()];
        for row in 0..self.len() as u32 {
            for &number in self.get(row) {
                bounds[number as usize] -= 1;
                entries[bounds[number as usize] as usize] = row;
            }
        }
        Self { bounds, entries }
    }
}
