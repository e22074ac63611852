//! Draws puzzles one at a time, keeping a source of pairs for each number of steps.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;
use word_ladder_core::{Deadline, Error, WordGraph, WordId};
use word_ladder_stepping::Searcher;

use super::bands::{Bands, rarity_bands};
use super::criteria::Criteria;
use super::history::History;
use super::options::PuzzleOptions;
use super::shuffle::random;
use super::steps::Steps;
use super::uniform::Uniform;
use super::variety::Variety;
use super::vocabulary::{HIDDEN, shown_ranks};
use crate::options::Limit;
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

/// A lazy sequence of puzzles, each given as its shortest ladders. See
/// [`Puzzles`](crate::Puzzles).
///
/// It ends at its count, after an error, or when it is proved that no further puzzle exists.
pub struct PuzzleSequence {
    graph: WordGraph,
    options: PuzzleOptions,
    deadline: Deadline,
    on_progress: Box<dyn FnMut(PuzzleProgress) + Send + Sync>,
    state: State,
    letters: usize,
    steps: Steps,
    fixed: [Option<WordId>; 2],
    ranks: Ranks,
    /// Empty if there is no puzzle at all.
    bands: Vec<RangeInclusive<u32>>,
    /// One for each number of steps reached so far.
    sources: FxHashMap<usize, Source>,
    history: History,
    searcher: Searcher,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Open,
    RanOut,
    Failed,
}

enum Source {
    Banded(Bands),
    Varied(Variety),
    Uniform(Uniform),
}

impl PuzzleSequence {
    pub(super) fn new(
        graph: WordGraph,
        options: PuzzleOptions,
        deadline: Deadline,
    ) -> Result<Self, Error> {
        let (dictionary, letters) = (graph.dictionary(), options.letters.unwrap_or(0));
        let (mut fixed, mut ranks, mut bands, mut history) = Default::default();
        if let Some(layer) = Scope::new(Some(letters)).layers(&graph)?.pop() {
            fixed = [&options.start, &options.end].map(|word| layer.find(word.as_ref()?));
            ranks = shown_ranks(dictionary, layer, &options.no_suffix, fixed);
            bands = match options.uniform {
                true => vec![ALL_SHOWN],
                false => rarity_bands(layer, &ranks, dictionary.is_curated()),
            };
            // A word may have left the list since.
            let find = |word: &String| layer.find(&dictionary.normalise(word.trim()));
            let published = (options.published.iter()).map(|pair| pair.each_ref().map(find));
            history = History::new(options.fresh, fixed, published);
        }
        Ok(Self {
            steps: options.steps.clone().unwrap_or_default(),
            searcher: Searcher::new(&graph),
            graph,
            options,
            deadline,
            on_progress: Box::new(|_| ()),
            state: State::Open,
            letters,
            fixed,
            ranks,
            bands,
            sources: FxHashMap::default(),
            history,
        })
    }

    /// Reports progress often, on the thread that draws the puzzles.
    #[must_use]
    pub fn on_progress(self, report: impl FnMut(PuzzleProgress) + Send + Sync + 'static) -> Self {
        Self {
            on_progress: Box::new(report),
            ..self
        }
    }

    /// Replaces the deadline for the puzzles still to come.
    pub fn set_deadline(&mut self, deadline: Deadline) {
        self.deadline = deadline;
    }

    /// What was asked for.
    pub fn options(&self) -> &PuzzleOptions {
        &self.options
    }

    /// How many puzzles it has given.
    pub fn given(&self) -> usize {
        self.history.puzzles as usize
    }

    /// Once the sequence has ended for want of a puzzle, the steps for which there was none.
    pub fn ran_out_at(&self) -> Option<usize> {
        (self.state == State::RanOut).then(|| self.steps.due_after(self.given()))
    }

    fn draw(&mut self) -> Result<Option<ShortestLadders>, Error> {
        let (steps, options) = (self.steps.due_after(self.given()), &self.options);
        let (seed, min_detour) = (options.seed.unwrap_or(0), options.min_detour.unwrap_or(0));
        // The ends differ in at least one letter.
        if self.bands.is_empty() || steps <= min_detour {
            return Ok(None);
        }
        let layer = self.graph.layer(self.letters)?;
        let mut shared = self.searcher.clone();
        let criteria = Criteria {
            layer,
            buckets: shared.buckets(layer.key(), &self.deadline),
            ranks: &self.ranks,
            ends: Scope::new(Some(self.letters)).indices(layer),
            fixed: self.fixed,
            steps,
            // With one seed, every number of steps would begin with the same start words.
            seed: match steps - self.steps.fewest() {
                0 => seed,
                more => random(seed, more as u64),
            },
            unique: options.unique,
            min_detour,
            deadline: self.deadline.clone(),
            rarity: ALL_SHOWN,
        };
        let source = match self.sources.remove(&steps) {
            Some(source) => source,
            None => self.new_source(&criteria),
        };
        let found = self.history.puzzles;
        let report = &mut |settled: usize, total: usize| {
            (self.on_progress)(PuzzleProgress {
                found,
                settled: settled as u64,
                total: total as u64,
            });
        };
        let (history, searcher) = (&mut self.history, &mut self.searcher);
        let pair = match self.sources.entry(steps).or_insert(source) {
            Source::Banded(bands) => {
                (bands.draw(usize::MAX, &criteria, history, report)?).map(|(pair, _)| pair)
            }
            Source::Varied(variety) => variety.draw(&criteria, history, searcher, report)?,
            Source::Uniform(uniform) => uniform.draw(&criteria, history, searcher, report)?,
        };
        let Some(pair) = pair else {
            return Ok(None);
        };
        let ladders = criteria.ladders(pair, searcher)?;
        history.give(pair);
        Ok(Some(ladders))
    }

    fn new_source(&self, criteria: &Criteria) -> Source {
        let options = self.options();
        let has_fixed_end = self.fixed != [None; 2];
        // Games depend on the plain sequence, so only a request for more is reordered.
        let is_plain = !has_fixed_end
            && !self.steps.vary()
            && !options.fresh
            && options.no_suffix.is_empty()
            && self.graph.dictionary().is_known(u32::MAX);
        let bands = Bands::new(self.bands.clone());
        match options.uniform {
            true if !has_fixed_end => Source::Uniform(Uniform::new(criteria)),
            false if !is_plain => Source::Varied(Variety::new(bands)),
            _ => Source::Banded(bands),
        }
    }
}

impl Iterator for PuzzleSequence {
    type Item = Result<ShortestLadders, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.state != State::Open || self.options().count == Some(Limit(self.given())) {
            return None;
        }
        let drawn = self.draw();
        self.state = match drawn {
            Ok(Some(_)) => State::Open,
            Ok(None) => State::RanOut,
            Err(_) => State::Failed,
        };
        drawn.transpose()
    }
}

impl FusedIterator for PuzzleSequence {}

impl fmt::Debug for PuzzleSequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PuzzleSequence")
            .field("options", self.options())
            .field("given", &self.given())
            .finish_non_exhaustive()
    }
}
