//! What a search reports as it goes: to a meter, and when it is traced, to a recorder as well.

use crate::{Deadline, Error, Meter, Side, WordId};

/// A word by its ID, or by its spelling.
#[derive(Clone, Debug)]
pub enum Word {
    Id(WordId),
    Spelling(String),
}

impl From<WordId> for Word {
    fn from(id: WordId) -> Self {
        Self::Id(id)
    }
}

impl From<&str> for Word {
    fn from(spelling: &str) -> Self {
        Self::Spelling(spelling.to_owned())
    }
}

/// Hears of each word that a search expands, and stops the search with an error at its deadline.
///
/// A search is compiled once for a plain [`Meter`], which ignores all but the number of words, and
/// once for tracing. So tracing costs nothing when it is off.
pub trait Observer {
    /// Reports words whose neighbours are about to be listed, `depth` steps from the sources or
    /// from the targets. A word is a [`WordId`] or a `&str`. Unless the search is traced, `words` is
    /// never read, and `count` stands for it.
    fn expand_all(
        &mut self,
        side: Side,
        depth: u32,
        count: usize,
        words: impl IntoIterator<Item = impl Into<Word>>,
    ) -> Result<(), Error>;

    /// Reports one such word.
    #[inline]
    fn expand(&mut self, side: Side, depth: u32, word: impl Into<Word>) -> Result<(), Error> {
        self.expand_all(side, depth, 1, [word])
    }

    /// Reports other work, as [`Meter::work`] counts it.
    fn work(&mut self, units: usize) -> Result<(), Error>;

    /// The query's deadline, for work on other threads.
    fn deadline(&self) -> &Deadline;
}

impl Observer for Meter {
    #[inline]
    fn expand_all(
        &mut self,
        _side: Side,
        _depth: u32,
        count: usize,
        _words: impl IntoIterator<Item = impl Into<Word>>,
    ) -> Result<(), Error> {
        Meter::expand(self, count)
    }

    #[inline]
    fn work(&mut self, units: usize) -> Result<(), Error> {
        Meter::work(self, units)
    }

    #[inline]
    fn deadline(&self) -> &Deadline {
        &self.deadline
    }
}

/// A meter that also keeps the words.
pub(super) struct Recorder<'m> {
    pub(super) meter: &'m mut Meter,
    pub(super) expanded: Vec<(Side, u32, Word)>,
}

impl Observer for Recorder<'_> {
    fn expand_all(
        &mut self,
        side: Side,
        depth: u32,
        count: usize,
        words: impl IntoIterator<Item = impl Into<Word>>,
    ) -> Result<(), Error> {
        let words = words.into_iter().map(|word| (side, depth, word.into()));
        self.expanded.extend(words);
        Meter::expand(self.meter, count)
    }

    fn work(&mut self, units: usize) -> Result<(), Error> {
        self.meter.work(units)
    }

    fn deadline(&self) -> &Deadline {
        &self.meter.deadline
    }
}
