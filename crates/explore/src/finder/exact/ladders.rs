//! One ladder of an exact length, their count, and all of them in order.

use std::sync::Arc;

use word_ladder_core::{Deadline, Error, Ladder, Meter, Query, WordId};

use super::subgraph::{Node, Subgraph};
use super::walk::{ExactProgress, Walk};
use crate::finder::base::Finder;
use crate::finder::query_graph::QueryGraph;
use crate::shortest::{LadderCount, Ladders, ShortestLadders};
use crate::sweep::{Graph, words_between};

/// The steps that one attempt at commoner words may try. It is a count and not a time, so that
/// every machine gives the same ladder.
const TRIES_FOR_COMMONER_WORDS: u64 = 1 << 21;

/// The ladders of an exact number of steps that repeat no word. See [`Finder::exactly`].
///
/// Beyond par they are found by trial, which can take time exponential in the steps, above all
/// to count them or to prove that there is none. Each method therefore takes a deadline, at
/// which it fails, and reports its progress.
#[derive(Clone, Debug, Default)]
pub struct ExactLadders(Kind);

#[derive(Clone, Debug, Default)]
enum Kind {
    #[default]
    None,
    Shortest(ShortestLadders),
    Longer(Arc<Candidates>),
}

/// The words that a ladder longer than par could use, in code-point order.
#[derive(Debug)]
struct Candidates {
    steps: usize,
    graph: Arc<Subgraph>,
    words: Vec<String>,
    ranks: Vec<u32>,
}

impl Finder {
    /// The ladders of exactly `steps` steps that repeat no word.
    pub fn exactly(&mut self, query: &Query, steps: usize) -> Result<ExactLadders, Error> {
        let kind = match self.par(query)? {
            Some(par) if par == steps => self.shortest(query)?.map(Kind::Shortest),
            // A ladder back to its start would repeat that word.
            Some(par) if 0 < par && par < steps => QueryGraph::new(self, query)?
                .filter(|graph| steps < graph.len())
                .map(|graph| Candidates::new(&graph, steps, query.deadline()))
                .transpose()?
                .map(|candidates| Kind::Longer(Arc::new(candidates))),
            _ => None,
        };
        Ok(ExactLadders(kind.unwrap_or_default()))
    }
}

/// The ladders of exactly par.
impl From<ShortestLadders> for ExactLadders {
    fn from(ladders: ShortestLadders) -> Self {
        Self(Kind::Shortest(ladders))
    }
}

impl ExactLadders {
    /// One ladder, if there is any, with as common a rarest inner word as a bounded effort finds.
    pub fn common(
        &self,
        deadline: Deadline,
        mut progress: impl FnMut(ExactProgress),
    ) -> Result<Option<Ladder>, Error> {
        match &self.0 {
            Kind::None => Ok(None),
            Kind::Shortest(ladders) => Ok(Some(ladders.commonest())),
            Kind::Longer(candidates) => {
                candidates.common(&mut Meter::new(&deadline), &mut progress)
            }
        }
    }

    /// How many there are.
    pub fn count(
        &self,
        deadline: Deadline,
        mut progress: impl FnMut(ExactProgress),
    ) -> Result<LadderCount, Error> {
        let candidates = match &self.0 {
            Kind::None => return Ok(0.into()),
            Kind::Shortest(ladders) => return Ok(ladders.count()),
            Kind::Longer(candidates) => candidates,
        };
        let meter = &mut Meter::new(&deadline);
        let mut walk = candidates.walk(meter)?;
        let mut count = 0;
        while walk.next(u64::MAX, meter, &mut progress)?.is_some() {
            count += 1;
        }
        Ok(count.into())
    }

    /// Lists them lazily, comparing word by word in code-point order.
    pub fn list(&self) -> ExactListing {
        ExactListing(match &self.0 {
            Kind::None => Listing::None,
            Kind::Shortest(ladders) => Listing::Shortest(ladders.clone().into_iter()),
            Kind::Longer(candidates) => Listing::Longer(Arc::clone(candidates), None),
        })
    }
}

/// A place in the list of [`ExactLadders`].
#[derive(Debug)]
pub struct ExactListing(Listing);

#[derive(Debug)]
enum Listing {
    None,
    Shortest(Ladders<'static>),
    /// The search begins with the first draw.
    Longer(Arc<Candidates>, Option<Walk>),
}

impl ExactListing {
    /// The next ladder, or `None` after the last.
    ///
    /// # Errors
    ///
    /// Fails at the deadline. A later call carries on from there.
    pub fn draw(
        &mut self,
        deadline: Deadline,
        mut progress: impl FnMut(ExactProgress),
    ) -> Result<Option<Ladder>, Error> {
        deadline.check()?;
        match &mut self.0 {
            Listing::None => Ok(None),
            Listing::Shortest(ladders) => Ok(ladders.next()),
            Listing::Longer(candidates, walk) => {
                let meter = &mut Meter::new(&deadline);
                let walk = match walk {
                    Some(walk) => walk,
                    None => walk.insert(candidates.walk(meter)?),
                };
                let path = walk.next(u64::MAX, meter, &mut progress)?;
                Ok(path.and_then(|path| candidates.ladder(path)))
            }
        }
    }
}

impl Candidates {
    fn new(graph: &QueryGraph, steps: usize, deadline: &Deadline) -> Result<Self, Error> {
        let ids = words_between(graph, [graph.start, graph.end], steps, deadline)?;
        let mut words = Vec::from_iter(ids.iter().map(|&id| (graph.word(id), id.index())));
        words.sort_unstable();
        let (words, kept): (Vec<String>, Vec<usize>) = words.into_iter().unzip();
        let ends = [graph.start, graph.end].map(WordId::index);
        let neighbours = |old| graph.neighbours(WordId::from_index(old)).map(WordId::index);
        let rank = |&old: &usize| graph.rank(WordId::from_index(old));
        let meter = &mut Meter::new(deadline);
        Ok(Self {
            steps,
            graph: Subgraph::induced(&kept, graph.len(), ends, neighbours, meter)?.into(),
            words,
            ranks: kept.iter().map(rank).collect(),
        })
    }

    fn walk(&self, meter: &mut Meter) -> Result<Walk, Error> {
        Walk::new(Arc::clone(&self.graph), self.steps, meter)
    }

    /// Finds a ladder at any cost, then lowers the ceiling on its ranks by binary search.
    fn common(
        &self,
        meter: &mut Meter,
        report: &mut impl FnMut(ExactProgress),
    ) -> Result<Option<Ladder>, Error> {
        let mut by_rank = Vec::from_iter(0..self.words.len());
        by_rank.sort_by_key(|&node| self.ranks[node]);
        let mut search = |ceiling: u32, most_tries: u64| -> Result<Option<Vec<Node>>, Error> {
            let kept = &by_rank[..by_rank.partition_point(|&node| self.ranks[node] <= ceiling)];
            let ends = [self.graph.start, self.graph.end];
            let neighbours = |node: Node| self.graph.neighbours[node].iter().copied();
            let graph = Subgraph::induced(kept, self.graph.len(), ends, neighbours, meter)?;
            let mut walk = Walk::new(graph.into(), self.steps, meter)?;
            let path = walk.next(most_tries, meter, report)?;
            Ok(path.map(|path| path.iter().map(|&node| kept[node]).collect()))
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

    fn ladder(&self, path: &[Node]) -> Option<Ladder> {
        let nodes = path.iter().chain([&self.graph.end]);
        Ladder::from_words(nodes.map(|&node| &self.words[node]))
    }
}
