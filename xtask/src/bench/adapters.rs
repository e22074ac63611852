//! Searches that are not solvers, dressed as solvers so that they can take turns with them.

use pathfinding::NodeRefs;
use pathfinding::directed::{astar, bfs};
use word_ladder::{
    Error, Ladder, Plan, Query, Search, Solver, SolverEntry, Trace, WordGraph, WordId,
};
use word_ladder_explore::Finder;

use crate::results::PLAIN_SOLVE;

/// What `word-ladder solve` does when no solver is named.
pub(super) const COMMONEST: SolverEntry = SolverEntry::new(PLAIN_SOLVE, "", |graph, _| {
    Box::new(Commonest(Finder::new(graph)))
});

pub(super) const PEER_BIDIRECTIONAL: SolverEntry =
    SolverEntry::new("pathfinding bfs_bidirectional", "", |graph, _| {
        Box::new(Peer(graph.clone(), peer_bidirectional))
    });

/// It takes the first source and target, so both ends must be listed.
pub(super) const PEER_ASTAR: SolverEntry = SolverEntry::new("pathfinding astar", "", |graph, _| {
    Box::new(Peer(graph.clone(), peer_astar))
});

fn peer_bidirectional(search: &Search) -> Option<Vec<WordId>> {
    let next = |&id: &WordId| search.layer().neighbours(id).iter().copied();
    let ends = NodeRefs::from_iter;
    bfs::bfs_bidirectional(ends(search.sources()), ends(search.targets()), next, next)
}

fn peer_astar(search: &Search) -> Option<Vec<WordId>> {
    let (layer, start, end) = (search.layer(), search.sources()[0], search.targets()[0]);
    let bound = layer.lower_bound_to(search.end());
    let next = |&id: &WordId| layer.neighbours(id).iter().map(|&next| (next, 1));
    let found = astar::astar(&start, next, |&id| bound.steps_from(id), |&id| id == end);
    found.map(|(path, _)| path)
}

/// A search of `pathfinding` on our graph, by word ID.
#[derive(Clone, Debug)]
struct Peer(WordGraph, fn(&Search) -> Option<Vec<WordId>>);

impl Solver for Peer {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        Ok(match self.0.plan(query)? {
            Plan::Settled(answer) => answer,
            Plan::Search(search) => self.1(&search).map(|path| search.ladder(&path)),
        })
    }

    fn length(&mut self, query: &Query) -> Result<usize, Error> {
        Ok(match self.0.plan(query)? {
            Plan::Settled(answer) => answer.map_or(0, |ladder| ladder.length()),
            Plan::Search(search) => self.1(&search).map_or(0, |path| search.length(path.len())),
        })
    }

    fn trace(&mut self, query: &Query) -> Result<Trace, Error> {
        let ladder = self.solve(query)?;
        Ok(Trace {
            ladder,
            ..Trace::default()
        })
    }

    fn expanded(&self) -> u64 {
        0
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}

#[derive(Clone, Debug)]
struct Commonest(Finder);

impl Solver for Commonest {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.0.commonest(query, 0)
    }

    fn trace(&mut self, query: &Query) -> Result<Trace, Error> {
        let ladder = self.solve(query)?;
        Ok(Trace {
            ladder,
            ..Trace::default()
        })
    }

    fn expanded(&self) -> u64 {
        0
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}
