//! The rules that are applied to every query, so that a solver holds only its search.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::letters::checked_length;
use crate::{Error, Ladder, Query, Search, Spellings, WordGraph};

/// What is left of a query once the rules have been applied.
#[derive(Debug)]
pub enum Plan<T> {
    /// The answer needed no search.
    Settled(Option<Ladder>),
    /// The answer needs this search.
    Search(T),
}

impl WordGraph {
    /// Applies the rules that need no links: normalises and checks the ends, enforces the end
    /// rule, and answers for ends that are equal or one step apart.
    pub fn apply_rules<'a>(&'a self, query: &'a Query) -> Result<Plan<Spellings<'a>>, Error> {
        let start = self.dictionary().normalise(query.start());
        let end = self.dictionary().normalise(query.end());
        let encoded = self.dictionary().codes().encode([&start, &end]);
        let start_letters = checked_length(encoded[0].chars().count())?;
        let end_letters = checked_length(encoded[1].chars().count())?;
        if start_letters != end_letters && self.moves().keeps_length() {
            return Err(Error::DifferentLengths {
                start: start_letters,
                end: end_letters,
            });
        }
        let plan = if query.requires_end() && !self.dictionary().contains(&end) {
            Plan::Settled(None)
        } else if start == end {
            Plan::Settled(Ladder::from_words([start]))
        } else if self.moves().is_step(&encoded[0], &encoded[1]) {
            Plan::Settled(Ladder::from_words([start, end]))
        } else {
            let layer = self.lazy_layer(start_letters);
            Plan::Search(Spellings::new(layer, [start, end], query.deadline()))
        };
        Ok(plan)
    }

    /// Applies all the rules: after [`apply_rules`](Self::apply_rules), it finds the ends in the
    /// graph, and answers "no ladder" if they share no component.
    pub fn plan<'a>(&'a self, query: &'a Query) -> Result<Plan<Search<'a>>, Error> {
        let puzzle = match self.apply_rules(query)? {
            Plan::Settled(answer) => return Ok(Plan::Settled(answer)),
            Plan::Search(puzzle) => puzzle,
        };
        let layer = self.layer(puzzle.key())?;
        let mut ends = puzzle.ends();
        Ok(match ends.keep_joined(|id| layer.component(id)) {
            true => Plan::Search(Search {
                layer,
                puzzle,
                ends,
            }),
            false => Plan::Settled(None),
        })
    }

    /// Builds the layers that these queries need. One that fails does not stop the others.
    pub fn prepare(&self, queries: &[Query]) -> Result<(), Error> {
        self.prepare_with(queries, |key, _| self.layer(key).map(drop))
    }

    /// Calls `build` once for each layer that these queries would search, with its key and those
    /// queries. One that fails does not stop the others.
    pub fn prepare_with(
        &self,
        queries: &[Query],
        mut build: impl FnMut(usize, &[Query]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let key_of = |query| match self.apply_rules(query) {
            Ok(Plan::Search(puzzle)) => Some(puzzle.key()),
            _ => None,
        };
        let keys = Vec::from_iter(queries.iter().map(key_of));
        let layers = BTreeSet::from_iter(keys.iter().flatten().copied());
        let mut outcome = Ok(());
        for &key in &layers {
            let own = queries
                .iter()
                .zip(&keys)
                .filter(|(_, own)| **own == Some(key));
            let own: Cow<[Query]> = match layers.len() {
                1 => queries.into(),
                _ => own.map(|(query, _)| query.clone()).collect(),
            };
            outcome = outcome.and(build(key, &own));
        }
        outcome
    }
}
