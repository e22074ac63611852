//! Asking for puzzles.

use std::fmt;
use std::iter::FusedIterator;

use word_ladder_core::{Deadline, Error, WordGraph};

use super::stream::{Options, PuzzleProgress, PuzzleStream};
use crate::error::WordError;
use crate::scope::letters_in;
use crate::shortest::ShortestLadders;

/// A request for puzzles: distinct pairs of listed words, an exact number of steps apart.
///
/// Show each puzzle's [`commonest`](ShortestLadders::commonest) ladder as its answer. If the
/// dictionary has [known words](crate::Dictionary::with_known_words), that ladder holds no other.
#[must_use]
pub struct Puzzles<'a> {
    graph: &'a WordGraph,
    options: Options,
    deadline: Deadline,
    on_progress: Box<dyn FnMut(PuzzleProgress) + 'a>,
}

impl<'a> Puzzles<'a> {
    /// Asks for two words of `letters` letters whose shortest ladder has `steps` steps.
    pub fn new(graph: &'a WordGraph, letters: usize, steps: usize) -> Self {
        Self {
            graph,
            options: Options {
                letters,
                steps,
                ..Options::default()
            },
            deadline: Deadline::NONE,
            on_progress: Box::new(|_| ()),
        }
    }

    /// Picks the sequence. One list, request and seed give the same on any machine and any
    /// number of threads. The default is 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.options.seed = seed;
        self
    }

    /// Asks for pairs with exactly one shortest ladder.
    pub fn unique(mut self, unique: bool) -> Self {
        self.options.unique = unique;
        self
    }

    /// Ranks words among those that a ladder could join, and not across the dictionary. That
    /// gives the command's sequence, whether or not the dictionary holds other lengths.
    pub fn rank_within_length(mut self, within: bool) -> Self {
        self.options.rank_within_length = within;
        self
    }

    /// Gives each puzzle one step more than the last, up to `steps`, and then starts again. The
    /// sequence ends when it has no puzzle with the steps that are due.
    pub fn rising_to(mut self, steps: usize) -> Self {
        self.options.rise = steps.saturating_sub(self.options.steps);
        self
    }

    /// Begins every puzzle with this word.
    ///
    /// # Errors
    ///
    /// Fails unless the word is listed and known, and has the letters asked for.
    pub fn start(mut self, word: &str) -> Result<Self, WordError> {
        self.options.fixed[0] = Some(self.checked_end(word)?);
        Ok(self)
    }

    /// Finishes every puzzle with this word.
    ///
    /// # Errors
    ///
    /// As [`start`](Self::start).
    pub fn end(mut self, word: &str) -> Result<Self, WordError> {
        self.options.fixed[1] = Some(self.checked_end(word)?);
        Ok(self)
    }

    /// Lets no word but a fixed one be a start or an end twice.
    pub fn fresh(mut self, fresh: bool) -> Self {
        self.options.fresh = fresh;
        self
    }

    /// Shows no word, but for a fixed one, that is another listed word plus one of these endings.
    pub fn no_suffix(mut self, suffixes: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let suffixes = suffixes.into_iter();
        self.options.suffixes = suffixes.map(|suffix| suffix.as_ref().to_owned()).collect();
        self
    }

    /// Makes every remaining pair equally likely to come next, however rare its words.
    pub fn uniform(mut self, uniform: bool) -> Self {
        self.options.uniform = uniform;
        self
    }

    /// Ends the sequence with [`Error::TimedOut`] at `deadline`.
    pub fn deadline(mut self, deadline: Deadline) -> Self {
        self.deadline = deadline;
        self
    }

    /// Reports progress often, on the thread that draws the puzzles.
    pub fn on_progress(mut self, on_progress: impl FnMut(PuzzleProgress) + 'a) -> Self {
        self.on_progress = Box::new(on_progress);
        self
    }

    /// Starts the sequence. Puzzles are searched for as they are drawn.
    ///
    /// # Errors
    ///
    /// Fails if the graph passes its limit of links.
    pub fn generate(self) -> Result<PuzzleSequence<'a>, Error> {
        Ok(PuzzleSequence {
            stream: Some(PuzzleStream::new(self.graph, self.options)?),
            deadline: self.deadline,
            on_progress: self.on_progress,
        })
    }

    /// Starts the same sequence in a form that can be kept, and sent to another thread. It takes
    /// its deadline and its progress report with each draw, and drops those set here.
    ///
    /// # Errors
    ///
    /// As [`generate`](Self::generate).
    pub fn stream(self) -> Result<PuzzleStream, Error> {
        PuzzleStream::new(self.graph, self.options)
    }

    fn checked_end(&self, word: &str) -> Result<String, WordError> {
        let dictionary = self.graph.dictionary();
        let word = dictionary.normalise(word).into_owned();
        let (letters, wanted) = (letters_in(self.graph, &word), self.options.letters);
        match dictionary.rank(&word) {
            _ if letters != wanted => Err(WordError::WrongLength {
                word,
                letters,
                wanted,
            }),
            None => Err(WordError::NotListed { word }),
            Some(rank) if !dictionary.is_known(rank) => Err(WordError::NotKnown { word }),
            Some(_) => Ok(word),
        }
    }
}

/// A lazy sequence of puzzles, each given as its shortest ladders. See [`Puzzles`].
///
/// It ends after an error, or when it is proved that no further puzzle exists.
pub struct PuzzleSequence<'a> {
    stream: Option<PuzzleStream>,
    deadline: Deadline,
    on_progress: Box<dyn FnMut(PuzzleProgress) + 'a>,
}

impl Iterator for PuzzleSequence<'_> {
    type Item = Result<ShortestLadders, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let stream = self.stream.as_mut()?;
        let drawn = stream.draw(self.deadline.clone(), &mut self.on_progress);
        if !matches!(drawn, Ok(Some(_))) {
            self.stream = None;
        }
        drawn.transpose()
    }
}

impl FusedIterator for PuzzleSequence<'_> {}

impl fmt::Debug for Puzzles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles")
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for PuzzleSequence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PuzzleSequence")
            .field("stream", &self.stream)
            .finish_non_exhaustive()
    }
}
