//! Asking for puzzles.

use word_ladder_core::{Deadline, Error, WordGraph};

use super::options::PuzzleOptions;
use super::sequence::PuzzleSequence;
use super::steps::Steps;
use crate::error::WordError;
use crate::scope::letters_in;

/// A request for puzzles: distinct pairs of listed words, an exact number of steps apart.
///
/// Show each puzzle's [`commonest`](crate::ShortestLadders::commonest) ladder as its answer. If the
/// dictionary has [known words](crate::Dictionary::with_known_words), that ladder holds no other.
///
/// ```
/// use word_ladder_explore::{Dictionary, Puzzles, WordGraph};
///
/// let graph = WordGraph::new(Dictionary::from_words(["cat", "cot", "cog", "dog", "dig"])?);
/// let request = Puzzles::new(&graph, 3, 2).start("cog")?.published([["cat", "cog"]]);
/// let ends = request.generate()?.map(|puzzle| puzzle.map(|puzzle| puzzle.end().to_owned()));
/// assert_eq!(ends.collect::<Result<Vec<_>, _>>()?, ["dig"]);
/// # Ok::<(), word_ladder_explore::WordError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Puzzles {
    pub(super) graph: WordGraph,
    /// With its fixed ends checked and normalised.
    pub(super) options: PuzzleOptions,
    pub(super) rank_within_length: bool,
    pub(super) deadline: Deadline,
}

impl Puzzles {
    /// Asks for two words of `letters` letters whose shortest ladder has `steps` steps.
    pub fn new(graph: &WordGraph, letters: usize, steps: usize) -> Self {
        Self {
            graph: graph.clone(),
            options: PuzzleOptions {
                letters: Some(letters),
                steps: Some(Steps::in_turn([steps])),
                ..PuzzleOptions::default()
            },
            rank_within_length: true,
            deadline: Deadline::NONE,
        }
    }

    /// Asks for all of these options at once. Without a count, the sequence has every puzzle.
    ///
    /// # Errors
    ///
    /// As [`start`](Self::start).
    pub fn with_options(graph: &WordGraph, options: PuzzleOptions) -> Result<Self, WordError> {
        let [start, end] = [options.start.clone(), options.end.clone()];
        let mut request = Self {
            options,
            ..Self::new(graph, 0, 0)
        };
        if let Some(word) = start {
            request = request.start(&word)?;
        }
        match end {
            Some(word) => request.end(&word),
            None => Ok(request),
        }
    }

    /// Picks the sequence. One list, request and seed give the same on any machine and any
    /// number of threads. The default is 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.options.seed = Some(seed);
        self
    }

    /// Asks for pairs with exactly one shortest ladder.
    pub fn unique(mut self, unique: bool) -> Self {
        self.options.unique = unique;
        self
    }

    /// Asks for pairs whose [`detour`](crate::Finder::detour) is at least this.
    pub fn min_detour(mut self, steps: usize) -> Self {
        self.options.min_detour = Some(steps);
        self
    }

    /// Whether words are ranked among those that a ladder could join, as they are by default and in
    /// the command, or across the whole dictionary.
    pub fn rank_within_length(mut self, within: bool) -> Self {
        self.rank_within_length = within;
        self
    }

    /// Gives the puzzles these steps in turn, and then starts again. The sequence ends when it has
    /// no puzzle with the steps that are due.
    pub fn steps(mut self, steps: impl IntoIterator<Item = usize>) -> Self {
        self.options.steps = Some(Steps::in_turn(steps));
        self
    }

    /// Begins every puzzle with this word.
    ///
    /// # Errors
    ///
    /// Fails unless the word is listed and known, and has the letters asked for.
    pub fn start(mut self, word: &str) -> Result<Self, WordError> {
        self.options.start = Some(self.checked_end(word)?);
        Ok(self)
    }

    /// Finishes every puzzle with this word.
    ///
    /// # Errors
    ///
    /// As [`start`](Self::start).
    pub fn end(mut self, word: &str) -> Result<Self, WordError> {
        self.options.end = Some(self.checked_end(word)?);
        Ok(self)
    }

    /// Lets no word but a fixed one be a start or an end twice.
    pub fn fresh(mut self, fresh: bool) -> Self {
        self.options.fresh = fresh;
        self
    }

    /// Leaves out these earlier puzzles, in either direction. Their ends count as used for
    /// [`fresh`](Self::fresh).
    pub fn published(mut self, pairs: impl IntoIterator<Item = [impl Into<String>; 2]>) -> Self {
        let pairs = pairs.into_iter().map(|pair| pair.map(Into::into));
        self.options.published.extend(pairs);
        self
    }

    /// Shows no word, but for a fixed one, that is another listed word plus one of these endings.
    /// The joint may be spelled as in homed, hopped, cried and cries.
    pub fn no_suffix(mut self, suffixes: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let suffixes = suffixes.into_iter();
        self.options.no_suffix = suffixes.map(|suffix| suffix.as_ref().to_owned()).collect();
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

    /// Starts the sequence. Puzzles are searched for as they are drawn.
    ///
    /// # Errors
    ///
    /// Fails if the graph passes its limit of links.
    pub fn generate(self) -> Result<PuzzleSequence, Error> {
        PuzzleSequence::new(self)
    }

    fn checked_end(&mut self, word: &str) -> Result<String, WordError> {
        let dictionary = self.graph.dictionary();
        let word = dictionary.normalise(word.trim()).into_owned();
        let letters = letters_in(&self.graph, &word);
        let wanted = *self.options.letters.get_or_insert(letters);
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
