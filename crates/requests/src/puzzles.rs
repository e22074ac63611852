//! Pairs of words a given number of steps apart.

use std::fmt;
use std::iter::FusedIterator;

use serde::{Deserialize, Serialize};
use word_ladder::{Deadline, Ladder};
use word_ladder_explore::options::{self, Limit};
use word_ladder_explore::{self as explore, Finder, PuzzleProgress, Puzzles, ShortestLadders};

use crate::engine::Engine;
use crate::error::{RequestError, checked_letters};
use crate::values::StepRange;
use crate::words::split_words;

/// Which puzzles [`Engine::puzzles`] makes.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PuzzleOptions {
    /// The letters in each of the two words; --start or --end can stand in for it
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = options::letters_parser()))]
    #[cfg_attr(feature = "clap", arg(required_unless_present_any = ["start", "end"]))]
    pub letters: Option<usize>,

    /// The steps in the shortest answer; with 3-8 they rise from 3 to 8, then start again
    #[cfg_attr(feature = "clap", arg(long, value_name = "K", required = true))]
    pub steps: Option<StepRange>,

    /// How many puzzles to make, or `all` [default: 1]
    #[cfg_attr(feature = "clap", arg(long, value_name = "C"))]
    pub count: Option<Limit>,

    /// Picks the sequence of puzzles; a larger --count extends it [default: 0]
    #[cfg_attr(feature = "clap", arg(long, value_name = "S"))]
    pub seed: Option<u64>,

    /// Only puzzles with exactly one shortest ladder
    #[cfg_attr(feature = "clap", arg(long))]
    pub unique: bool,

    /// Every puzzle starts with this word
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub start: Option<String>,

    /// Every puzzle ends with this word
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub end: Option<String>,

    /// No word but a fixed one is an end twice
    #[cfg_attr(feature = "clap", arg(long))]
    pub fresh: bool,

    /// Show no word that is another listed word plus one of these endings
    #[cfg_attr(feature = "clap", arg(long, value_name = "ENDING,..."))]
    #[serde(deserialize_with = "options::texts")]
    pub no_suffix: Vec<String>,

    /// Make every pair at that distance equally likely, however rare its words: for test sets
    #[cfg_attr(feature = "clap", arg(long))]
    pub uniform: bool,
}

/// One puzzle, with the answer to print.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The first word.
    pub start: String,
    /// The last word.
    pub end: String,
    /// The words in a shortest ladder.
    pub length: usize,
    /// The moves in a shortest ladder.
    pub steps: usize,
    /// The shortest ladder with the commonest words.
    pub ladder: Ladder,
    /// How many shortest ladders there are, in decimal.
    pub count: String,
    /// The rarest word of `ladder`, ends included, if the list has commonness.
    pub rarest: Option<String>,
    /// The steps beyond the number of letters that differ.
    pub detour: usize,
}

/// Puzzles, found as they are drawn. It ends at the count, when none is left, or after an error.
pub struct PuzzleStream {
    puzzles: explore::PuzzleStream,
    finder: Finder,
    left: usize,
    deadline: Deadline,
    on_progress: Box<dyn FnMut(PuzzleProgress) + Send + Sync>,
}

impl Engine {
    /// Starts a sequence of puzzles. One list, options and seed give the same everywhere.
    pub fn puzzles(
        &self,
        options: &PuzzleOptions,
        deadline: Deadline,
        on_progress: impl FnMut(PuzzleProgress) + Send + Sync + 'static,
    ) -> Result<PuzzleStream, RequestError> {
        let rules = self.dictionary().rules();
        let missing = |option| RequestError::Missing("a puzzle", option);
        let fixed = options.start.as_ref().or(options.end.as_ref());
        let letters = (options.letters.map(checked_letters).transpose()?)
            .or_else(|| fixed.map(|word| rules.letters(&self.spell(word)).count()))
            .ok_or(missing("--letters"))?;
        let steps = options.steps.ok_or(missing("--steps"))?;
        let suffixes = options.no_suffix.iter();

        let mut puzzles = Puzzles::new(self.graph(), letters, steps.fewest)
            .rising_to(steps.most)
            .rank_within_length(true)
            .seed(options.seed.unwrap_or_default())
            .unique(options.unique)
            .fresh(options.fresh)
            .uniform(options.uniform)
            .no_suffix(suffixes.flat_map(|text| split_words(text, rules.get_split(), None)));
        if let Some(word) = &options.start {
            puzzles = puzzles.start(word.trim())?;
        }
        if let Some(word) = &options.end {
            puzzles = puzzles.end(word.trim())?;
        }
        Ok(PuzzleStream {
            puzzles: puzzles.stream()?,
            finder: self.with_finder(&[], |finder| finder.clone()),
            left: options.count.map_or(1, |Limit(count)| count),
            deadline,
            on_progress: Box::new(on_progress),
        })
    }
}

impl PuzzleStream {
    /// Replaces the deadline that the stream was made with.
    pub fn set_deadline(&mut self, deadline: Deadline) {
        self.deadline = deadline;
    }

    /// The steps of the next puzzle. Once none is left, this is the size that ran out.
    pub fn next_steps(&self) -> usize {
        self.puzzles.next_steps()
    }

    fn describe(&self, answers: &ShortestLadders) -> Puzzle {
        let ladder = answers.commonest();
        Puzzle {
            start: ladder.start().to_owned(),
            end: ladder.end().to_owned(),
            length: ladder.length(),
            steps: ladder.steps(),
            count: answers.count().to_string(),
            rarest: self.finder.rarest(&ladder).map(str::to_owned),
            detour: self.finder.detour(&ladder),
            ladder,
        }
    }
}

impl Iterator for PuzzleStream {
    type Item = Result<Puzzle, RequestError>;

    fn next(&mut self) -> Option<Self::Item> {
        let left = self.left.checked_sub(1)?;
        let drawn = self
            .puzzles
            .draw(self.deadline.clone(), &mut self.on_progress);
        self.left = if matches!(drawn, Ok(Some(_))) {
            left
        } else {
            0
        };
        let puzzle = drawn.transpose()?.map(|answers| self.describe(&answers));
        Some(puzzle.map_err(Into::into))
    }
}

impl FusedIterator for PuzzleStream {}

impl fmt::Debug for PuzzleStream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PuzzleStream").finish_non_exhaustive()
    }
}
