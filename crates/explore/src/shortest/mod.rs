//! Every shortest ladder between two words, held as one diagram without dead ends.

mod commonest;
mod count;
mod diagram;
mod listing;

use rustc_hash::{FxHashMap, FxHashSet};
use word_ladder_core::{Deadline, Error, Ladder, Layer, Plan, Query, WordGraph, WordId};

pub use self::count::LadderCount;
pub use self::listing::Ladders;
use crate::meeting::Meeting;

/// Every shortest ladder between two words.
///
/// It holds each word once, however many ladders pass through it, so it stays small even
/// when the ladders are too many to list.
#[derive(Clone, Debug)]
pub struct ShortestLadders {
    /// The words that can stand at each position, in code-point order. The first level is
    /// the start alone and the last the end alone.
    levels: Vec<Vec<Rung>>,
}

#[derive(Clone, Debug)]
struct Rung {
    word: String,
    rank: u32,
    /// Ascending places in the next level. Only the end has none.
    next: Vec<usize>,
}

impl ShortestLadders {
    /// Finds the shortest ladders of `query`, or `None` if there is no ladder.
    ///
    /// # Errors
    ///
    /// Fails as a solver does: on bad ends, a graph too large, or a deadline passed.
    pub fn find(graph: &WordGraph, query: &Query) -> Result<Option<Self>, Error> {
        Self::avoiding(graph, query, &[] as &[&str])
    }

    /// Finds the shortest ladders among those with no word of `avoid` between their ends.
    ///
    /// The ends themselves may be in `avoid`, so a game can pass every word played so far.
    ///
    /// # Errors
    ///
    /// As [`find`](Self::find).
    pub fn avoiding(
        graph: &WordGraph,
        query: &Query,
        avoid: &[impl AsRef<str>],
    ) -> Result<Option<Self>, Error> {
        let search = match graph.plan(query)? {
            Plan::Settled(ladder) => return Ok(ladder.as_ref().map(Self::only)),
            Plan::Search(search) => search,
        };
        let (layer, start, end) = (search.layer(), search.start(), search.end());
        let avoided: FxHashSet<WordId> = avoid
            .iter()
            .map(|word| graph.dictionary().normalise(word.as_ref()))
            .filter(|word| word != start && word != end)
            .filter_map(|word| layer.find(&word))
            .collect();
        let Some(meeting) = Meeting::find(
            layer,
            search.sources(),
            search.targets(),
            &avoided,
            query.deadline(),
        )?
        else {
            return Ok(None);
        };
        let mut ladders = Self::spell_out(layer, meeting.levels());
        if layer.find(start).is_none() {
            ladders.prepend(start);
        }
        if layer.find(end).is_none() {
            ladders.append(end);
        }
        Ok(Some(ladders))
    }

    /// The shortest ladders between two listed words of one component.
    pub(crate) fn between(
        layer: &Layer,
        start: WordId,
        end: WordId,
        deadline: Deadline,
    ) -> Result<Self, Error> {
        let meeting = Meeting::find(layer, &[start], &[end], &FxHashSet::default(), deadline)?
            .expect("words of one component are joined");
        Ok(Self::spell_out(layer, meeting.levels()))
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

    /// Every word that can follow the start: commonest first, then in code-point order.
    pub fn hints(&self) -> Vec<&str> {
        let mut next: Vec<&Rung> = self.levels.get(1).into_iter().flatten().collect();
        next.sort_by_key(|rung| rung.rank);
        next.into_iter().map(|rung| rung.word.as_str()).collect()
    }

    /// The ladder through the given place in each level.
    fn ladder(&self, places: &[usize]) -> Ladder {
        let words = self
            .levels
            .iter()
            .zip(places)
            .map(|(level, &place)| &level[place].word);
        Ladder::from_words(words).expect("there is always a start")
    }

    fn only(ladder: &Ladder) -> Self {
        let mut ladders = Self { levels: Vec::new() };
        ladder.words().for_each(|word| ladders.append(word));
        ladders
    }

    fn spell_out(layer: &Layer, id_levels: Vec<Vec<WordId>>) -> Self {
        let mut levels = Vec::with_capacity(id_levels.len());
        let mut next_places = FxHashMap::default();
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
                let neighbours = layer.neighbours(id).iter();
                let mut next: Vec<usize> = neighbours
                    .filter_map(|id| next_places.get(id).copied())
                    .collect();
                next.sort_unstable();
                Rung {
                    word,
                    rank: layer.rank(id),
                    next,
                }
            });
            levels.push(rungs.collect());
            next_places = places;
        }
        levels.reverse();
        Self { levels }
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
