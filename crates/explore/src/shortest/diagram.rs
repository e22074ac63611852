//! Every shortest ladder between two words, held as one diagram without dead ends.

use rustc_hash::FxHashMap;
use word_ladder_core::{
    Deadline, Error, Ladder, Layer, LazyLayer, Meter, Query, WordGraph, WordId,
};

use crate::Finder;
use crate::ends::Ends;
use crate::meeting::{Meeting, Route};

/// Every shortest ladder between two words.
///
/// It holds each word once, however many ladders pass through it, so it stays small even
/// when the ladders are too many to list.
#[derive(Clone, Debug)]
pub struct ShortestLadders {
    pub(super) levels: Vec<Vec<Rung>>,
}

/// A word in the diagram of [`ShortestLadders::levels`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rung {
    pub(super) word: String,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) rank: u32,
    pub(super) next: Vec<usize>,
}

impl Rung {
    /// The word.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The words that can follow it, as ascending places in the next level. Only the end has none.
    pub fn next(&self) -> &[usize] {
        &self.next
    }
}

impl ShortestLadders {
    /// Finds the shortest ladders of `query`, or `None` if there is no ladder.
    ///
    /// To ask many times, or to avoid words, use a [`Finder`].
    ///
    /// # Errors
    ///
    /// Fails as a solver does: on bad ends, a graph too large, or a deadline passed.
    pub fn find(graph: &WordGraph, query: &Query) -> Result<Option<Self>, Error> {
        Finder::new(graph).shortest(query)
    }

    /// The shortest ladders between `ends` that keep to `route`.
    pub(crate) fn along(
        ends: &Ends,
        route: &Route<impl Fn(WordId) -> bool>,
        rank: impl Fn(WordId) -> u32,
        meeting: &mut Meeting,
    ) -> Result<Option<Self>, Error> {
        if meeting.find(route)?.is_none() {
            return Ok(None);
        }
        let levels = meeting.levels(route.layer)?;
        let mut ladders = Self::spell_out(route.layer, levels, rank, route.deadline)?;
        let [start, end] = ends.unlisted();
        if let Some(start) = start {
            ladders.prepend(&start);
        }
        if let Some(end) = end {
            ladders.append(&end);
        }
        Ok(Some(ladders))
    }

    /// The shortest ladders between two listed words of one component.
    pub(crate) fn between(
        layer: &Layer,
        ends: [WordId; 2],
        rank: impl Fn(WordId) -> u32,
        meeting: &mut Meeting,
        deadline: Deadline,
    ) -> Result<Self, Error> {
        let found = meeting.find(&Route::between(layer, &ends, usize::MAX, &deadline))?;
        assert!(found.is_some(), "words of one component are joined");
        Self::spell_out(layer.into(), meeting.levels(layer)?, rank, &deadline)
    }

    /// The diagram: for each position in a ladder, the words that can stand there, in code-point
    /// order. The first level is the start alone and the last the end alone.
    pub fn levels(&self) -> &[Vec<Rung>] {
        &self.levels
    }

    /// The first word of every ladder, normalised.
    pub fn start(&self) -> &str {
        &self.levels[0][0].word
    }

    /// The last word of every ladder, normalised.
    pub fn end(&self) -> &str {
        &self.levels[self.steps()][0].word
    }

    /// The words in each ladder, both ends included.
    pub fn length(&self) -> usize {
        self.levels.len()
    }

    /// The moves in each ladder: one fewer than its length.
    pub fn steps(&self) -> usize {
        self.length() - 1
    }

    /// The ladder through the given place in each level.
    pub(super) fn ladder(&self, places: &[usize]) -> Ladder {
        let words = self
            .levels
            .iter()
            .zip(places)
            .map(|(level, &place)| &level[place].word);
        Ladder::from_words(words).expect("there is always a start")
    }

    /// The diagram of a single ladder.
    pub(crate) fn only(ladder: &Ladder) -> Self {
        let mut ladders = Self { levels: Vec::new() };
        ladder.words().for_each(|word| ladders.append(word));
        ladders
    }

    fn spell_out(
        layer: LazyLayer,
        id_levels: Vec<Vec<WordId>>,
        rank: impl Fn(WordId) -> u32,
        deadline: &Deadline,
    ) -> Result<Self, Error> {
        let mut meter = Meter::new(deadline);
        let mut levels = Vec::with_capacity(id_levels.len());
        let (mut next_places, mut buffer) = (FxHashMap::default(), Vec::new());
        for ids in id_levels.into_iter().rev() {
            // IDs run by length first, which under edit moves is not code-point order.
            let mut words: Vec<_> = ids.into_iter().map(|id| (layer.word(id), id)).collect();
            words.sort_unstable();
            let places = words
                .iter()
                .enumerate()
                .map(|(place, &(_, id))| (id, place))
                .collect();
            let rungs = words.into_iter().map(|(word, id)| {
                let neighbours = layer.neighbours(id, &mut buffer);
                meter.expand(1 + neighbours.len() / 16)?;
                let mut next: Vec<usize> = (neighbours.iter())
                    .filter_map(|id| next_places.get(id).copied())
                    .collect();
                next.sort_unstable();
                let rank = rank(id);
                Ok(Rung { word, rank, next })
            });
            levels.push(rungs.collect::<Result<_, Error>>()?);
            next_places = places;
        }
        levels.reverse();
        Ok(Self { levels })
    }

    /// Adds a start that leads to every word of the first level.
    fn prepend(&mut self, start: &str) {
        let next = (0..self.levels[0].len()).collect();
        self.levels.insert(
            0,
            vec![Rung {
                word: start.to_owned(),
                rank: 0,
                next,
            }],
        );
    }

    /// Adds an end that follows every word of the last level.
    fn append(&mut self, end: &str) {
        for rung in self.levels.last_mut().into_iter().flatten() {
            rung.next.push(0);
        }
        self.levels.push(vec![Rung {
            word: end.to_owned(),
            rank: 0,
            next: Vec::new(),
        }]);
    }
}
