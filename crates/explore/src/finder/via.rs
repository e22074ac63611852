//! The shortest ladder through a given word, by Suurballe's algorithm.
//!
//! Such a ladder is two paths from that word, one to each end, that share no other word. The
//! first search finds a cheapest path to the start. The second looks for the end, and may run
//! backwards along the first path, which cancels those steps and so lets the paths trade parts.
//!
//! Both searches spread in all directions, so they first keep to the words near the shortest ladders
//! from that word to the ends. A ladder short enough to lie among those has no rival elsewhere.

use std::iter::successors;

use rustc_hash::{FxHashMap, FxHashSet};
use word_ladder_core::{Deadline, Error, Ladder, Query, WordId};

use super::base::Finder;
use super::dijkstra::{Cheapest, Cost, cost};
use super::query_graph::QueryGraph;
use crate::error::WordError;
use crate::scope::letters_in;
use crate::sweep::{Graph, words_between};

/// The steps beyond the two shortest ladders that are tried in turn, before the whole graph is.
const SLACKS: [usize; 2] = [0, 2];

/// A word split in two, so that only one path can cross from its entry to its exit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Half {
    Entry(WordId),
    Exit(WordId),
}

impl Finder {
    /// A shortest ladder that passes through `word` and repeats no word; among equals, one with
    /// the lowest sum of ranks.
    ///
    /// # Errors
    ///
    /// Also fails if `word` is not listed, or has a length that the moves cannot reach.
    pub fn via(&mut self, query: &Query, word: &str) -> Result<Option<Ladder>, WordError> {
        self.graph.apply_rules(query)?;
        let dictionary = self.graph.dictionary();
        let word = dictionary.normalise(word).into_owned();
        let letters = letters_in(&self.graph, &word);
        let wanted = letters_in(&self.graph, &dictionary.normalise(query.start()));
        if letters != wanted && self.graph.moves().keeps_length() {
            return Err(WordError::WrongLength {
                word,
                letters,
                wanted,
            });
        }
        let Some(via) = self.graph.layer(letters)?.find(&word) else {
            return Err(WordError::NotListed { word });
        };
        let deadline = query.deadline();
        let mut par_from = |end| self.par(&Query::new(end, &word).with_deadline(deadline.clone()));
        let (Some(before), Some(after)) = (par_from(query.start())?, par_from(query.end())?) else {
            return Ok(None);
        };
        let Some(graph) = QueryGraph::new(self, query)? else {
            return Ok(None);
        };
        if graph.is_end(via) {
            return Ok(self.commonest(query, 0)?);
        }
        if graph.start == graph.end || graph.is_avoided(via) {
            return Ok(None);
        }
        for slack in SLACKS {
            let mut near = FxHashSet::default();
            for (end, par) in [(graph.start, before), (graph.end, after)] {
                near.extend(words_between(&graph, [via, end], par + slack, deadline)?);
            }
            let ladder = ladder_via(&graph, via, |id| near.contains(&id), deadline)?;
            if let Some(ladder) = ladder.filter(|ladder| ladder.steps() <= before + after + slack) {
                return Ok(Some(ladder));
            }
        }
        Ok(ladder_via(&graph, via, |_| true, deadline)?)
    }
}

/// Joins the cheapest pair of paths from `via` to the two ends, among the words `allowed`.
fn ladder_via(
    graph: &QueryGraph,
    via: WordId,
    allowed: impl Fn(WordId) -> bool,
    deadline: &Deadline,
) -> Result<Option<Ladder>, Error> {
    let entering = |id| cost(1, graph.rank(id));
    let onwards = |id| {
        graph
            .neighbours(id)
            .filter(|&next| next != via && allowed(next))
    };
    let first = Cheapest::find(via, graph.start, deadline, |id, out| {
        if id != graph.end {
            out.extend(onwards(id).map(|next| (next, entering(next))));
        }
    })?;
    let Some(first) = first else {
        return Ok(None);
    };
    // For each word on a path, the word before it.
    let mut before: FxHashMap<WordId, WordId> = (first.path().windows(2))
        .map(|step| (step[1], step[0]))
        .collect();

    // Reduced by the first search's potentials, no cost is negative, and going back is free.
    let reduced = |id, next| entering(next) + first.potential(id) - first.potential(next);
    let residual = |half, out: &mut Vec<(Half, Cost)>| match half {
        Half::Entry(id) => out.push((Half::Exit(*before.get(&id).unwrap_or(&id)), 0)),
        Half::Exit(id) => {
            let unused = onwards(id).filter(|next| before.get(next) != Some(&id));
            out.extend(unused.map(|next| (Half::Entry(next), reduced(id, next))));
            out.extend(before.contains_key(&id).then_some((Half::Entry(id), 0)));
        }
    };
    let second = Cheapest::find(Half::Exit(via), Half::Entry(graph.end), deadline, residual)?;
    Ok(second.and_then(|second| {
        for step in second.path().windows(2) {
            if let &[Half::Exit(id), Half::Entry(next)] = step
                && id != next
            {
                before.insert(next, id);
            }
        }
        let back_from = |end| successors(Some(end), |id| before.get(id).copied());
        let onwards = Vec::from_iter(back_from(graph.end)).into_iter().rev();
        graph.ladder(back_from(graph.start).chain(onwards.skip(1)))
    }))
}
