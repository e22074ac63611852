//! Draws puzzles one at a time, keeping a source of pairs for each number of steps.

use std::fmt;
use std::ops::RangeInclusive;

use word_ladder_core::{Deadline, Error, Layer, WordGraph, WordId};

use super::bands::{Bands, rarity_bands};
use super::criteria::Criteria;
use super::history::History;
use super::shuffle::random;
use super::uniform::Uniform;
use super::variety::Variety;
use super::vocabulary::{HIDDEN, shown_ranks};
use crate::meeting::Meeting;
use crate::ranks::Ranks;
use crate::scope::Scope;
use crate::shortest::ShortestLadders;

const ALL_SHOWN: RangeInclusive<u32> = 0..=HIDDEN - 1;

/// How far the search for puzzles has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleProgress {
    /// The puzzles given so far.
    pub found: u64,
    /// The start words known to have no further puzzle in the current band of commonness.
    pub settled: u64,
    /// All the start words of that band. The next band counts afresh.
    pub total: u64,
}

/// Everything that decides a sequence, besides the graph. See [`Puzzles`](crate::Puzzles).
#[derive(Clone, Debug, Default)]
pub(super) struct Options {
    pub(super) letters: usize,
    pub(super) steps: usize,
    /// How many steps more the hardest puzzles have.
    pub(super) rise: usize,
    pub(super) seed: u64,
    pub(super) unique: bool,
    pub(super) rank_within_length: bool,
    /// The start and the end, normalised.
    pub(super) fixed: [Option<String>; 2],
    pub(super) fresh: bool,
    pub(super) suffixes: Vec<String>,
    pub(super) uniform: bool,
}

/// A sequence of puzzles that borrows nothing. See [`Puzzles::stream`](crate::Puzzles::stream).
pub struct PuzzleStream {
    graph: WordGraph,
    options: Options,
    fixed: [Option<WordId>; 2],
    ranks: Ranks,
    /// Empty if there is no puzzle at all.
    bands: Vec<RangeInclusive<u32>>,
    /// One for each number of steps reached so far, fewest steps first.
    sources: Vec<Source>,
    /// Whose turn it is.
    next_source: usize,
    history: History,
    meeting: Meeting,
    failure: Option<Error>,
}

enum Source {
    Banded(Bands),
    Varied(Variety),
    Uniform(Uniform),
}

impl PuzzleStream {
    pub(super) fn new(graph: &WordGraph, options: Options) -> Result<Self, Error> {
        let layer = Scope::new(Some(options.letters)).layers(graph)?.pop();
        let mut stream = Self {
            graph: graph.clone(),
            options,
            fixed: [None; 2],
            ranks: Ranks::default(),
            bands: Vec::new(),
            sources: Vec::new(),
            next_source: 0,
            history: History::default(),
            meeting: Meeting::default(),
            failure: None,
        };
        if let Some(layer) = layer.filter(|_| stream.options.steps > 0) {
            stream.rank_words(layer);
        }
        Ok(stream)
    }

    /// The next puzzle, or `None` once it is proved that there is no further one.
    /// `progress` is called often, on this thread.
    ///
    /// # Errors
    ///
    /// Fails at the deadline, and from then on with the same error.
    pub fn draw(
        &mut self,
        deadline: Deadline,
        mut progress: impl FnMut(PuzzleProgress),
    ) -> Result<Option<ShortestLadders>, Error> {
        if let Some(error) = &self.failure {
            return Err(error.clone());
        }
        let drawn = self.try_draw(&deadline, &mut progress);
        drawn.inspect_err(|error| self.failure = Some(error.clone()))
    }

    /// The steps of the next puzzle. After the last puzzle, the steps for which there was none.
    pub fn next_steps(&self) -> usize {
        self.options.steps + self.next_source
    }

    fn rank_words(&mut self, layer: &Layer) {
        let (dictionary, options) = (self.graph.dictionary(), &self.options);
        let (ranks, ranked) = match options.rank_within_length {
            true => (Ranks::in_layer(dictionary, layer), layer.len()),
            false => (Ranks::in_dictionary(dictionary, layer), dictionary.len()),
        };
        self.fixed = (options.fixed.each_ref()).map(|word| layer.find(word.as_ref()?));
        self.ranks = shown_ranks(dictionary, layer, &ranks, &options.suffixes, self.fixed);
        self.bands = match options.uniform {
            true => vec![ALL_SHOWN],
            false => rarity_bands(layer, &self.ranks, ranked),
        };
    }

    fn try_draw(
        &mut self,
        deadline: &Deadline,
        progress: &mut dyn FnMut(PuzzleProgress),
    ) -> Result<Option<ShortestLadders>, Error> {
        if self.bands.is_empty() {
            return Ok(None);
        }
        let layer = self.graph.layer(self.options.letters)?;
        let criteria = Criteria {
            layer,
            ranks: &self.ranks,
            ends: Scope::new(Some(self.options.letters)).indices(layer),
            fixed: self.fixed,
            steps: self.next_steps(),
            // With one seed, every number of steps would begin with the same start words.
            seed: match self.next_source {
                0 => self.options.seed,
                source => random(self.options.seed, source as u64),
            },
            unique: self.options.unique,
            deadline: deadline.clone(),
            rarity: ALL_SHOWN,
        };
        if self.next_source == self.sources.len() {
            self.sources.push(self.new_source(&criteria));
        }
        let found = self.history.puzzles;
        let report = &mut |settled: usize, total: usize| {
            progress(PuzzleProgress {
                found,
                settled: settled as u64,
                total: total as u64,
            });
        };
        let (history, meeting) = (&mut self.history, &mut self.meeting);
        let pair = match &mut self.sources[self.next_source] {
            Source::Banded(bands) => {
                (bands.draw(usize::MAX, &criteria, history, report)?).map(|(pair, _)| pair)
            }
            Source::Varied(variety) => variety.draw(&criteria, history, meeting, report)?,
            Source::Uniform(uniform) => uniform.draw(&criteria, history, meeting, report)?,
        };
        let Some(pair) = pair else {
            return Ok(None);
        };
        for end in pair {
            if self.options.fresh && !self.fixed.contains(&Some(end)) {
                history.spend(end);
            }
        }
        history.puzzles += 1;
        self.next_source = match self.next_source {
            last if last == self.options.rise => 0,
            source => source + 1,
        };
        criteria.ladders(pair, meeting).map(Some)
    }

    fn new_source(&self, criteria: &Criteria) -> Source {
        let options = &self.options;
        let has_fixed_end = self.fixed != [None; 2];
        // Games depend on the plain sequence, so only a request for more is reordered.
        let is_plain = !has_fixed_end
            && options.rise == 0
            && !options.fresh
            && options.suffixes.is_empty()
            && self.graph.dictionary().is_known(u32::MAX);
        let bands = Bands::new(self.bands.clone());
        match options.uniform {
            true if !has_fixed_end => Source::Uniform(Uniform::new(criteria)),
            false if !is_plain => Source::Varied(Variety::new(bands)),
            _ => Source::Banded(bands),
        }
    }
}

impl fmt::Debug for PuzzleStream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PuzzleStream")
            .field("options", &self.options)
            .field("found", &self.history.puzzles)
            .finish_non_exhaustive()
    }
}
