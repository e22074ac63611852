#![doc = include_str!("../README.md")]

mod bits;
mod end;
mod graph;
mod index;
mod search;
mod space;
mod spread;
mod sweep;
#[cfg(test)]
mod tests;

pub use graph::{BitmapGraph, BitmapLinks};
use index::Indexes;
use search::DetourSearch;
use space::Space;
pub use word_ladder_core::prelude::*;
use word_ladder_core::{Driver, OnSpellings};

/// Searches a bitmap of every possible spelling, and stores no link.
#[derive(Clone, Debug)]
pub struct Bitmap(Driver<OnSpellings<DetourSearch>>, Indexes);

impl Bitmap {
    /// The most memory that the bitmap of one word length may take, in bytes.
    pub const BUDGET: u64 = space::MAX_BYTES;

    /// A solver for this graph's words. It never builds the graph's links.
    pub fn new(graph: &WordGraph) -> Self {
        let indexes = Indexes::new(graph);
        let search = DetourSearch::new(indexes.clone());
        Self(Driver::on_spellings(graph, search), indexes)
    }

    /// The size in bytes of the bitmap for words of this length, or else the refusal that a search
    /// among them would meet. This builds nothing.
    ///
    /// ```
    /// use word_ladder_bitmap::{Bitmap, Dictionary, WordGraph};
    ///
    /// let graph = WordGraph::new(Dictionary::from_words(["gattaca", &"gattaca".repeat(3)])?);
    /// assert_eq!(Bitmap::check(&graph, 7), Ok(2048));
    /// assert!(Bitmap::check(&graph, 21).is_err_and(|error| error.is_refusal()));
    /// # Ok::<(), word_ladder_bitmap::Error>(())
    /// ```
    pub fn check(graph: &WordGraph, letters: usize) -> Result<u64, Error> {
        let space = Space::of(graph, letters)?;
        Ok(space.map_or(0, |space| space.cells() as u64 * 8))
    }

    /// Fills `out` with the steps from `start` to each word of this length, indexed by
    /// [`WordId::index`], and with `u32::MAX` where there is no ladder. It runs on the rayon pool
    /// from which it is called, and takes two more bitmaps while it does.
    ///
    /// # Panics
    ///
    /// If no word of this length has the ID `start`.
    pub fn distances(
        &self,
        letters: usize,
        start: WordId,
        out: &mut Vec<u32>,
    ) -> Result<(), Error> {
        let words = self.1.words(letters)?;
        sweep::distances(words.expect("`start` has this length"), start, out)
    }
}

word_ladder_core::solver_from_driver!(Bitmap);
