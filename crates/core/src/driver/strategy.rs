//! The part of a solver that is its own: the search.

use super::observer::Observer;
use crate::{Error, Query, Search, Spellings, WordGraph, WordId};

/// A search of the graph's links. [`Driver::new`](crate::Driver::new) makes a solver of it.
///
/// A fork of the solver is a clone of the strategy, so an index belongs behind an `Arc`. Scratch
/// space is best reset when a search begins, since an error may have cut the last one short.
pub trait Strategy: Clone + Send + Sync + 'static {
    /// A shortest path from any source to any target, with both in it. One always exists.
    fn shortest_path(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error>;

    /// The number of words on that path, for a strategy that knows it sooner than the words.
    fn path_words(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<usize>, Error> {
        Ok(self.shortest_path(search, observer)?.map(|path| path.len()))
    }

    /// Builds any index of its own that these queries need. Their layers have been tried already.
    fn build_index(&mut self, _graph: &WordGraph, _queries: &[Query]) -> Result<(), Error> {
        Ok(())
    }
}

/// A search that needs no links. [`Driver::on_spellings`](crate::Driver::on_spellings) makes a
/// solver of it. What [`Strategy`] says of forks and scratch space holds here too.
pub trait SpellingStrategy: Clone + Send + Sync + 'static {
    /// The words of a shortest ladder, with both ends, or `None` if there is no ladder.
    fn shortest_ladder(
        &mut self,
        puzzle: &Spellings<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<String>>, Error>;

    /// Builds any index of its own that this puzzle needs.
    fn build_index(&mut self, _puzzle: &Spellings<'_>) -> Result<(), Error> {
        Ok(())
    }
}
