//! A query's ends in terms of word IDs, found without linking the list.

use word_ladder_core::{Deadline, Error, LazyLayer, Plan, Query, Spellings, WordGraph, WordId};

use crate::avoid::Avoided;
use crate::meeting::Route;

/// Two ends that are neither equal nor one step apart. Each array has the start, then the end.
pub(crate) struct Ends<'a> {
    puzzle: Spellings<'a>,
    pub(crate) layer: LazyLayer<'a>,
    pub(crate) listed: [Option<WordId>; 2],
    /// The listed neighbours of an end that is not listed itself.
    beside: [Vec<WordId>; 2],
    deadline: &'a Deadline,
}

impl<'a> Ends<'a> {
    pub(crate) fn plan(graph: &'a WordGraph, query: &'a Query) -> Result<Plan<Self>, Error> {
        let puzzle = match graph.apply_rules(query)? {
            Plan::Settled(answer) => return Ok(Plan::Settled(answer)),
            Plan::Search(puzzle) => puzzle,
        };
        let words = [puzzle.start(), puzzle.end()];
        let listed = words.map(|word| puzzle.find(word));
        let beside = [0, 1].map(|side| match listed[side] {
            Some(_) => Vec::new(),
            None => puzzle.neighbours(words[side]),
        });
        let ends = Self {
            layer: puzzle.layer(),
            puzzle,
            listed,
            beside,
            deadline: query.deadline(),
        };
        Ok(
            match ends.layer.are_known_apart(ends.origins(0), ends.origins(1)) {
                true => Plan::Settled(None),
                false => Plan::Search(ends),
            },
        )
    }

    /// The route between them that keeps clear of the `avoided` words.
    pub(crate) fn route(&self, avoided: &Avoided) -> Route<'_, impl Fn(WordId) -> bool + use<>> {
        let avoided = avoided.ids(self.layer, self.listed);
        Route {
            layer: self.layer,
            sources: self.origins(0),
            targets: self.origins(1),
            allowed: move |id| !avoided.contains(&id),
            most_words: usize::MAX,
            deadline: self.deadline,
        }
    }

    /// Each end that a path of listed words leaves out, as it is printed.
    pub(crate) fn unlisted(&self) -> [Option<String>; 2] {
        let words = [self.puzzle.start(), self.puzzle.end()];
        [0, 1].map(|side| (self.listed[side].is_none()).then(|| self.puzzle.printed(words[side])))
    }

    /// The steps of the ladder that a path of this many listed words makes.
    pub(crate) fn steps(&self, path_words: usize) -> usize {
        path_words + self.listed.iter().filter(|id| id.is_none()).count() - 1
    }

    fn origins(&self, side: usize) -> &[WordId] {
        match self.listed[side] {
            Some(_) => self.listed[side].as_slice(),
            None => &self.beside[side],
        }
    }
}
