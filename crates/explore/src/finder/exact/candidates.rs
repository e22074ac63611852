//! The words that a ladder longer than par could use, and the search for a common one among them.

use word_ladder_core::{Error, Ladder, Meter, Query, WordId};

use super::subgraph::{Node, Subgraph};
use super::walk::{ExactProgress, Walk};
use crate::finder::base::Finder;
use crate::finder::query_graph::QueryGraph;
use crate::sweep::{Graph, words_between};

/// The steps that one attempt at commoner words may try. It is a count and not a time, so that
/// every machine gives the same ladder.
const TRIES_FOR_COMMONER_WORDS: u64 = 1 << 21;

/// The words in code-point order. Their links are copied only when a search needs them.
#[derive(Debug)]
pub(super) struct Candidates {
    finder: Finder,
    query: Query,
    steps: usize,
    ids: Vec<WordId>,
    words: Vec<String>,
    ranks: Vec<u32>,
}

impl Candidates {
    pub(super) fn new(finder: &Finder, query: &Query, steps: usize) -> Result<Option<Self>, Error> {
        let Some(graph) = QueryGraph::new(finder, query)?.filter(|graph| steps < graph.len())
        else {
            return Ok(None);
        };
        let ids = words_between(&graph, [graph.start, graph.end], steps, query.deadline())?;
        let mut words = Vec::from_iter(ids.into_iter().map(|id| (graph.word(id), id)));
        words.sort_unstable();
        let (words, ids): (Vec<String>, Vec<WordId>) = words.into_iter().unzip();
        Ok(Some(Self {
            finder: finder.clone(),
            query: query.clone(),
            steps,
            ranks: ids.iter().map(|&id| graph.rank(id)).collect(),
            ids,
            words,
        }))
    }

    /// A search of all the words, whose paths [`ladder`](Self::ladder) spells.
    pub(super) fn walk(&self, meter: &mut Meter) -> Result<Walk, Error> {
        self.walk_among(&self.ids, meter)
    }

    fn walk_among(&self, ids: &[WordId], meter: &mut Meter) -> Result<Walk, Error> {
        let graph = QueryGraph::new(&self.finder, &self.query)?.expect("it had a graph before");
        Walk::new(Subgraph::induced(&graph, ids, meter)?, self.steps, meter)
    }

    /// Finds a ladder at any cost, then lowers the ceiling on its ranks by binary search.
    pub(super) fn common(
        &self,
        meter: &mut Meter,
        report: &mut impl FnMut(ExactProgress),
    ) -> Result<Option<Ladder>, Error> {
        let mut by_rank = Vec::from_iter(0..self.words.len());
        by_rank.sort_by_key(|&node| self.ranks[node]);
        let ids = Vec::from_iter(by_rank.iter().map(|&node| self.ids[node]));
        let mut too_few = 0;
        let mut search = |ceiling: u32, most_tries: u64| -> Result<Option<Vec<Node>>, Error> {
            let kept = by_rank.partition_point(|&node| self.ranks[node] <= ceiling);
            // Where many words share a rank, many ceilings keep the same ones.
            if kept == too_few {
                return Ok(None);
            }
            let mut walk = self.walk_among(&ids[..kept], meter)?;
            let Some(path) = walk.next(most_tries, meter, report)? else {
                too_few = kept;
                return Ok(None);
            };
            Ok(Some(path.iter().map(|&node| by_rank[node]).collect()))
        };
        let Some(mut best) = search(u32::MAX, u64::MAX)? else {
            return Ok(None);
        };
        let rarest = |path: &[Node]| path.iter().map(|&node| self.ranks[node]).fold(0, u32::max);
        let mut lowest = 0;
        while lowest < rarest(&best) {
            let ceiling = lowest.midpoint(rarest(&best));
            match search(ceiling, TRIES_FOR_COMMONER_WORDS)? {
                Some(path) => best = path,
                None => lowest = ceiling + 1,
            }
        }
        Ok(self.ladder(&best))
    }

    /// Spells a path, and adds its end.
    pub(super) fn ladder(&self, path: &[Node]) -> Option<Ladder> {
        let end = self.finder.graph().dictionary().normalise(self.query.end());
        let words = path.iter().map(|&node| self.words[node].as_str());
        Ladder::from_words(words.chain([&*end]))
    }
}
