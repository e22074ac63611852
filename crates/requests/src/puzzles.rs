//! Pairs of words a given number of steps apart.

use serde::Serialize;
use word_ladder::{Deadline, Ladder};
use word_ladder_explore::options::Limit;
use word_ladder_explore::{PuzzleOptions, PuzzleSequence, Puzzles, ShortestLadders};

use crate::engine::Engine;
use crate::error::{RequestError, checked_letters};
use crate::note::Note;
use crate::words::split_words;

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

impl Engine {
    /// Starts a sequence of puzzles. One list, options and seed give the same everywhere.
    pub fn puzzles(
        &self,
        options: &PuzzleOptions,
        deadline: Deadline,
    ) -> Result<PuzzleSequence, RequestError> {
        let mut options = options.clone();
        options.letters.map(checked_letters).transpose()?;
        if options.letters.is_none() && options.start.is_none() && options.end.is_none() {
            return Err(RequestError::Missing("a puzzle", "--letters"));
        } else if options.steps.is_none() {
            return Err(RequestError::Missing("a puzzle", "--steps"));
        }
        options.count.get_or_insert(Limit(1));
        let split = self.dictionary().rules().get_split();
        let suffixes = (options.no_suffix.iter()).flat_map(|text| split_words(text, split, None));
        options.no_suffix = suffixes.map(str::to_owned).collect();
        let request = Puzzles::with_options(self.graph(), options)?;
        Ok(request.deadline(deadline).generate()?)
    }

    /// The next puzzle of a sequence, with its answer and what makes it hard.
    pub fn next_puzzle(
        &self,
        puzzles: &mut PuzzleSequence,
    ) -> Result<Option<Puzzle>, RequestError> {
        let answers = puzzles.next().transpose()?;
        Ok(answers.map(|answers| self.describe(&answers)))
    }

    /// What to say of a sequence that ran out too soon.
    pub fn shortfall(&self, puzzles: &PuzzleSequence) -> Option<Note> {
        let (options, found) = (puzzles.options(), puzzles.given());
        let steps = puzzles.ran_out_at()?;
        let limits = [
            ("--unique", options.unique),
            ("--fresh", options.fresh),
            ("--min-detour", options.min_detour > Some(0)),
            ("--no-suffix", !options.no_suffix.is_empty()),
            ("--start", options.start.is_some()),
            ("--end", options.end.is_some()),
            ("--published", !options.published.is_empty()),
        ];
        let given = limits.into_iter().filter(|&(_, is_given)| is_given);
        (found == 0 || options.count != Some(Limit::ALL)).then(|| Note::PuzzlesRanOut {
            found,
            steps,
            limits: given.map(|(option, _)| option).collect(),
            has_unknown_words: !self.dictionary().is_known(u32::MAX),
        })
    }

    fn describe(&self, answers: &ShortestLadders) -> Puzzle {
        let ladder = answers.commonest();
        self.with_finder(&[], |finder| Puzzle {
            start: ladder.start().to_owned(),
            end: ladder.end().to_owned(),
            length: ladder.length(),
            steps: ladder.steps(),
            count: answers.count().to_string(),
            rarest: finder.rarest(&ladder).map(str::to_owned),
            detour: finder.detour(&ladder),
            ladder,
        })
    }
}
