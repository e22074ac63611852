//! Asking for puzzles.

use word_ladder_core::{Deadline, Error, WordGraph};

use super::options::PuzzleOptions;
use super::sequence::PuzzleSequence;
use crate::error::WordError;
use crate::scope::letters_in;

/// A request for puzzles: distinct pairs of listed words, an exact number of steps apart.
///
/// Show each puzzle's [`commonest`](crate::ShortestLadders::commonest) ladder as its answer. If the
/// dictionary has [known words](crate::Dictionary::with_known_words), that ladder holds no other.
///
/// ```
/// use word_ladder_explore::{Dictionary, PuzzleOptions, Puzzles, WordGraph};
///
/// let graph = WordGraph::new(Dictionary::from_words(["cat", "cot", "cog", "dog", "dig"])?);
/// let options = PuzzleOptions {
///     start: Some("cog".into()),
///     published: vec![["cat".into(), "cog".into()]],
///     ..PuzzleOptions::new(3, 2)
/// };
/// let request = Puzzles::with_options(&graph, options)?;
/// let ends = request.generate()?.map(|puzzle| puzzle.map(|puzzle| puzzle.end().to_owned()));
/// assert_eq!(ends.collect::<Result<Vec<_>, _>>()?, ["dig"]);
/// # Ok::<(), word_ladder_explore::WordError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Puzzles {
    graph: WordGraph,
    /// With its fixed ends checked and normalised.
    options: PuzzleOptions,
    deadline: Deadline,
}

impl Puzzles {
    /// Asks for two words of `letters` letters whose shortest ladder has `steps` steps.
    pub fn new(graph: &WordGraph, letters: usize, steps: usize) -> Self {
        Self {
            graph: graph.clone(),
            options: PuzzleOptions::new(letters, steps),
            deadline: Deadline::NONE,
        }
    }

    /// Asks for the puzzles that fit these options. Without a count, the sequence has them all.
    ///
    /// # Errors
    ///
    /// Fails unless a fixed start or end is listed and known, and has the letters asked for.
    pub fn with_options(graph: &WordGraph, mut options: PuzzleOptions) -> Result<Self, WordError> {
        for word in options.start.iter_mut().chain(&mut options.end) {
            *word = checked_end(graph, word, &mut options.letters)?;
        }
        Ok(Self {
            options,
            ..Self::new(graph, 0, 0)
        })
    }

    /// Picks the sequence. One list, request and seed give the same on any machine and any
    /// number of threads. The default is 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.options.seed = Some(seed);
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
        PuzzleSequence::new(self.graph, self.options, self.deadline)
    }
}

/// Normalises a fixed end, whose letters become those `wanted` if none are yet.
fn checked_end(
    graph: &WordGraph,
    word: &str,
    wanted: &mut Option<usize>,
) -> Result<String, WordError> {
    let dictionary = graph.dictionary();
    let word = dictionary.normalise(word.trim()).into_owned();
    let letters = letters_in(graph, &word);
    let wanted = *wanted.get_or_insert(letters);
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
