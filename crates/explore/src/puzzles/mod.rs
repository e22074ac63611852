//! Pairs of words a given number of steps apart, commonest first.
//!
//! A puzzle is as rare as the rarest word of its commonest ladder, ends included. Puzzles come
//! in bands of that rarity, each band used up before the next; within a band the start words
//! take turns, in an order shuffled by the seed.
//!
//! `band` decides the sequence. `search` finds each start's ends for it, with `survey`;
//! `pruning` only saves time.

mod band;
mod pruning;
mod search;
mod survey;

use std::fmt;
use std::iter::FusedIterator;
use std::ops::{Range, RangeInclusive};

use word_ladder_core::{Deadline, Error, Layer, WordGraph, WordId};

use self::band::Band;
use crate::ShortestLadders;
use crate::scope::Scope;

/// The first band holds about the words that everybody knows: this many, or on a short list
/// its commonest eighth. A narrower band would keep reusing the same few words.
const EVERYDAY_WORDS: usize = 5000;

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

/// A request for puzzles: distinct pairs of listed words, an exact number of steps apart.
#[must_use]
pub struct Puzzles<'a> {
    graph: &'a WordGraph,
    letters: usize,
    steps: usize,
    seed: u64,
    unique: bool,
    deadline: Deadline,
    on_progress: Box<dyn FnMut(PuzzleProgress) + 'a>,
}

/// What every part of the search needs to know of the request.
#[derive(Clone)]
struct Rules<'a> {
    layer: &'a Layer,
    /// The indices of the words with the right number of letters.
    ends: Range<usize>,
    steps: usize,
    seed: u64,
    unique: bool,
    deadline: Deadline,
    /// The current band: the ranks that a puzzle's rarest word may have.
    rarity: RangeInclusive<u32>,
}

impl<'a> Puzzles<'a> {
    /// Asks for two words of `letters` letters whose shortest ladder has `steps` steps.
    pub fn new(graph: &'a WordGraph, letters: usize, steps: usize) -> Self {
        let (deadline, on_progress) = (Deadline::NONE, Box::new(|_| ()));
        Self {
            graph,
            letters,
            steps,
            seed: 0,
            unique: false,
            deadline,
            on_progress,
        }
    }

    /// Picks the sequence. One list, request and seed give the same on any machine and any
    /// number of threads. The default is 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Asks for pairs with exactly one shortest ladder.
    pub fn unique(mut self, unique: bool) -> Self {
        self.unique = unique;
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
        let Self {
            graph,
            letters,
            steps,
            seed,
            unique,
            deadline,
            on_progress,
        } = self;
        let scope = Scope::new(Some(letters));
        let layer = scope.layers(graph)?.pop().filter(|_| steps > 0);
        let bands = layer.map_or_else(Vec::new, |layer| {
            let ends = scope.indices(layer);
            let rules = |rarity| Rules {
                layer,
                ends: ends.clone(),
                steps,
                seed,
                unique,
                deadline,
                rarity,
            };
            rarity_bands(layer, graph.dictionary().len())
                .into_iter()
                .map(rules)
                .collect()
        });
        Ok(PuzzleSequence {
            band: None,
            later_bands: bands.into_iter(),
            found: 0,
            on_progress,
        })
    }
}

/// Ranges of ranks, each reaching twice as far as the last, without those that hold no word.
fn rarity_bands(layer: &Layer, listed: usize) -> Vec<RangeInclusive<u32>> {
    let mut bands = Vec::new();
    let (mut from, mut below) = (0, (listed / 8).clamp(1, EVERYDAY_WORDS));
    while from < listed {
        let band = from as u32..=(below.min(listed) - 1) as u32;
        if layer.ids().any(|id| band.contains(&layer.rank(id))) {
            bands.push(band);
        }
        (from, below) = (below, below.saturating_mul(2));
    }
    bands
}

impl Rules<'_> {
    /// Whether the word is common enough for this band's ladders.
    fn is_common(&self, id: WordId) -> bool {
        self.layer.rank(id) <= *self.rarity.end()
    }
}

/// A lazy sequence of puzzles, each given as its shortest ladders. See [`Puzzles`].
///
/// It ends after an error, or when it is proved that no further puzzle exists.
pub struct PuzzleSequence<'a> {
    band: Option<Band<'a>>,
    later_bands: std::vec::IntoIter<Rules<'a>>,
    found: u64,
    on_progress: Box<dyn FnMut(PuzzleProgress) + 'a>,
}

impl PuzzleSequence<'_> {
    fn draw(&mut self) -> Result<Option<ShortestLadders>, Error> {
        let found = self.found;
        let mut report = |settled: usize, total: usize| {
            let (settled, total) = (settled as u64, total as u64);
            (self.on_progress)(PuzzleProgress {
                found,
                settled,
                total,
            });
        };
        loop {
            if let Some(band) = &mut self.band
                && let Some(puzzle) = band.draw(&mut report)?
            {
                self.found += 1;
                return Ok(Some(puzzle));
            }
            self.band = self.later_bands.next().map(Band::new);
            if self.band.is_none() {
                return Ok(None);
            }
        }
    }
}

impl Iterator for PuzzleSequence<'_> {
    type Item = Result<ShortestLadders, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let drawn = self.draw();
        if drawn.is_err() {
            self.band = None;
            self.later_bands = Default::default();
        }
        drawn.transpose()
    }
}

impl FusedIterator for PuzzleSequence<'_> {}

impl fmt::Debug for Puzzles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles")
            .field("letters", &self.letters)
            .field("steps", &self.steps)
            .field("seed", &self.seed)
            .field("unique", &self.unique)
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for PuzzleSequence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PuzzleSequence")
            .field("found", &self.found)
            .finish_non_exhaustive()
    }
}
