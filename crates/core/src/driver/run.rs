//! What differs between a search of links and one of spellings: which rules apply before it, and
//! how its words are spelled afterwards.

use super::observer::{Observer, Word};
use super::strategy::{SpellingStrategy, Strategy};
use crate::{Error, Ladder, Plan, Query, Side, WordGraph};

/// Turns a reported depth and word into the steps from that end and the printed word.
pub(super) type Printer<'a> = &'a dyn Fn(Side, u32, &Word) -> (u32, String);

/// A strategy of either kind.
pub trait Run: Clone + Send + Sync + 'static {
    /// Answers a query. If that takes a search, `searched` is called after it.
    fn solve<O: Observer>(
        &mut self,
        graph: &WordGraph,
        query: &Query,
        observer: &mut O,
        searched: impl FnOnce(&O, Printer<'_>),
    ) -> Result<Option<Ladder>, Error>;

    fn length(
        &mut self,
        graph: &WordGraph,
        query: &Query,
        observer: &mut impl Observer,
    ) -> Result<usize, Error> {
        let ladder = self.solve(graph, query, observer, |_, _| ())?;
        Ok(ladder.map_or(0, |ladder| ladder.length()))
    }

    fn prepare(&mut self, graph: &WordGraph, queries: &[Query]) -> Result<(), Error>;
}

impl<S: Strategy> Run for S {
    fn solve<O: Observer>(
        &mut self,
        graph: &WordGraph,
        query: &Query,
        observer: &mut O,
        searched: impl FnOnce(&O, Printer<'_>),
    ) -> Result<Option<Ladder>, Error> {
        let search = match graph.plan(query)? {
            Plan::Settled(answer) => return Ok(answer),
            Plan::Search(search) => search,
        };
        let path = self.shortest_path(&search, observer)?;
        searched(observer, &|side, depth, word| {
            // The search starts beside an unlisted end.
            let steps = depth + u32::from(search.listed(side).is_none());
            match word {
                Word::Id(id) => (steps, search.layer().word(*id)),
                Word::Spelling(spelling) => (steps, spelling.clone()),
            }
        });
        Ok(path.map(|path| search.ladder(&path)))
    }

    fn length(
        &mut self,
        graph: &WordGraph,
        query: &Query,
        observer: &mut impl Observer,
    ) -> Result<usize, Error> {
        Ok(match graph.plan(query)? {
            Plan::Settled(answer) => answer.map_or(0, |ladder| ladder.length()),
            Plan::Search(search) => {
                let words = self.path_words(&search, observer)?;
                words.map_or(0, |words| search.length(words))
            }
        })
    }

    fn prepare(&mut self, graph: &WordGraph, queries: &[Query]) -> Result<(), Error> {
        let linked = graph.prepare(queries);
        linked.and(self.build_index(graph, queries))
    }
}

/// Marks a [`Driver`](crate::Driver)'s strategy as a [`SpellingStrategy`].
#[derive(Clone, Debug)]
pub struct OnSpellings<S>(pub(super) S);

impl<S: SpellingStrategy> Run for OnSpellings<S> {
    fn solve<O: Observer>(
        &mut self,
        graph: &WordGraph,
        query: &Query,
        observer: &mut O,
        searched: impl FnOnce(&O, Printer<'_>),
    ) -> Result<Option<Ladder>, Error> {
        let puzzle = match graph.apply_rules(query)? {
            Plan::Settled(answer) => return Ok(answer),
            Plan::Search(puzzle) => puzzle,
        };
        let words = self.0.shortest_ladder(&puzzle, observer)?;
        searched(observer, &|_, depth, word| match word {
            Word::Id(id) => (depth, puzzle.layer_words().word(*id)),
            Word::Spelling(spelling) => (depth, puzzle.printed(spelling)),
        });
        Ok(words.and_then(|words| puzzle.ladder(&words)))
    }

    fn prepare(&mut self, graph: &WordGraph, queries: &[Query]) -> Result<(), Error> {
        let mut outcome = Ok(());
        for query in queries {
            if let Ok(Plan::Search(puzzle)) = graph.apply_rules(query) {
                // The first look-up of anagrams files them all.
                puzzle.layer_words().anagrams(puzzle.start());
                outcome = outcome.and(self.0.build_index(&puzzle));
            }
        }
        outcome
    }
}
