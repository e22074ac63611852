//! A graph as compressed rows, in which a link may be several steps long.

use std::ops::Range;

use word_ladder_core::storage::Array;
use word_ladder_core::{Error, Meter, prefetch};

use crate::Word;

/// A way from one word to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// Where it leads.
    pub to: Word,
    /// Its length, from 1 up.
    pub steps: u32,
}

impl Link {
    /// The link as one integer: its word, above `step_bits` bits that hold its steps less one.
    #[inline]
    pub fn pack(self, step_bits: u32) -> u32 {
        self.to << step_bits | (self.steps - 1)
    }

    /// The link that [`pack`](Self::pack) gave this integer for.
    #[inline]
    pub fn unpack(packed: u32, step_bits: u32) -> Self {
        Self {
            to: packed >> step_bits,
            steps: (packed & ((1 << step_bits) - 1)) + 1,
        }
    }
}

/// Each word's links, one word after another. Clones share them.
#[derive(Clone, Debug)]
pub struct Rows {
    /// The number of words, which are the first that `starts` has rows for.
    pub words: usize,
    /// Where each word's links begin, and where the last word's end.
    pub starts: Array<u32>,
    /// The links, [packed](Link::pack).
    pub links: Array<u32>,
    /// 0 if every link is one step long.
    pub step_bits: u32,
}

impl Rows {
    /// The graph with a word for each row. `starts` must not be empty.
    pub fn new(
        starts: impl Into<Array<u32>>,
        links: impl Into<Array<u32>>,
        step_bits: u32,
    ) -> Self {
        let starts = starts.into();
        Self {
            words: starts.len() - 1,
            starts,
            links: links.into(),
            step_bits,
        }
    }

    /// The places of a word's links.
    #[inline]
    pub fn places(&self, word: Word) -> Range<usize> {
        let bounds = &self.starts[word as usize..][..2];
        bounds[0] as usize..bounds[1] as usize
    }

    /// The link at this place.
    #[inline]
    pub fn link(&self, place: usize) -> Link {
        Link::unpack(self.links[place], self.step_bits)
    }

    /// A word's packed links. Where every link is one step long, they are its neighbours.
    #[inline(always)]
    pub fn packed_row(&self, word: Word) -> &[u32] {
        &self.links[self.places(word)]
    }

    /// A word's links.
    #[inline]
    pub fn row(&self, word: Word) -> impl ExactSizeIterator<Item = Link> {
        let (row, step_bits) = (self.packed_row(word), self.step_bits);
        row.iter().map(move |&link| Link::unpack(link, step_bits))
    }

    /// Hints that a word's row will be read. It waits only to learn where the row lies.
    #[inline]
    pub fn prefetch_row(&self, word: Word) {
        prefetch(&self.links, self.starts[word as usize] as usize);
    }

    /// The memory that the arrays take.
    pub fn bytes(&self) -> u64 {
        (size_of_val(&*self.starts) + size_of_val(&*self.links)) as u64
    }

    pub(crate) fn degree(&self, word: Word) -> u32 {
        self.places(word).len() as u32
    }

    /// The links of one step, those of two, and so on, each as a graph of its own.
    pub(crate) fn split_by_steps(&self, meter: &mut Meter) -> Result<Vec<Self>, Error> {
        if self.step_bits == 0 {
            return Ok(vec![self.clone()]);
        }
        let mut parts = vec![(vec![0], Vec::new()); 1 << self.step_bits];
        for word in 0..self.words as Word {
            meter.work(parts.len() + self.row(word).len())?;
            for link in self.row(word) {
                parts[link.steps as usize - 1].1.push(link.to);
            }
            for (starts, links) in &mut parts {
                starts.push(links.len() as u32);
            }
        }
        let unweighted = |(starts, links)| Self::new(starts, links, 0);
        Ok(parts.into_iter().map(unweighted).collect())
    }
}
