//! Plain breadth-first search on word IDs.
//!
//! **Idea.** Take words from the front of one queue, and put their unseen neighbours at the back.
//!
//! **Invariant.** The queue is in order of distance from the start, so the first target to enter
//! it is a nearest one.
//!
//! **Cost.** Every link of every word nearer than the target. The method is Moore's (1959).

use std::iter::successors;

use word_ladder_core::{
    Error, Ladder, Layer, Meter, Plan, Query, Search, Solver, WordGraph, WordId,
};

const UNSEEN: u32 = u32::MAX;

/// Searches the graph outwards from the start, one word at a time.
#[derive(Debug)]
pub struct Bfs {
    graph: WordGraph,
    tree: Tree,
    meter: Meter,
}

#[derive(Debug, Default)]
struct Tree {
    /// Never popped, so that it also lists the entries of `parents` to reset.
    queue: Vec<WordId>,
    /// The index of the word that led to each word; a source is its own parent.
    parents: Vec<u32>,
}

impl Bfs {
    /// A solver for this graph.
    pub fn new(graph: &WordGraph) -> Self {
        Self {
            graph: graph.clone(),
            tree: Tree::default(),
            meter: Meter::default(),
        }
    }

    /// Fills `out` with the steps from `start` to each word of the layer, indexed by
    /// [`WordId::index`], and with `u32::MAX` where there is no ladder.
    pub fn distances(&mut self, layer: &Layer, start: WordId, out: &mut Vec<u32>) {
        self.tree.reset();
        let queue = &mut self.tree.queue;
        out.clear();
        out.resize(layer.len(), UNSEEN);
        out[start.index()] = 0;
        queue.push(start);
        let mut front = 0;
        while let Some(&word) = queue.get(front) {
            front += 1;
            let distance = out[word.index()] + 1;
            for &next in layer.neighbours(word) {
                if out[next.index()] == UNSEEN {
                    out[next.index()] = distance;
                    queue.push(next);
                }
            }
        }
        queue.clear();
    }
}

impl Tree {
    fn reset(&mut self) {
        self.queue
            .drain(..)
            .for_each(|word| self.parents[word.index()] = UNSEEN);
    }

    fn shortest_path(
        &mut self,
        search: &Search<'_>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let (layer, targets) = (search.layer(), search.targets());
        self.reset();
        self.parents
            .resize(layer.len().max(self.parents.len()), UNSEEN);

        for &source in search.sources() {
            if self.reach(source, source) && targets.binary_search(&source).is_ok() {
                return Ok(Some(vec![source]));
            }
        }
        let mut front = 0;
        while let Some(&word) = self.queue.get(front) {
            front += 1;
            meter.expand(1)?;
            for &next in layer.neighbours(word) {
                if self.reach(next, word) && targets.binary_search(&next).is_ok() {
                    return Ok(Some(self.path_to(next)));
                }
            }
        }
        Ok(None)
    }

    /// Queues `word` if it is new, and tells whether it was.
    #[inline]
    fn reach(&mut self, word: WordId, parent: WordId) -> bool {
        let is_new = self.parents[word.index()] == UNSEEN;
        if is_new {
            self.parents[word.index()] = parent.index() as u32;
            self.queue.push(word);
        }
        is_new
    }

    fn path_to(&self, target: WordId) -> Vec<WordId> {
        let parent = |word: &WordId| {
            Some(WordId::from_index(self.parents[word.index()] as usize)).filter(|up| up != word)
        };
        let mut path: Vec<WordId> = successors(Some(target), parent).collect();
        path.reverse();
        path
    }
}

impl Solver for Bfs {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.meter.start(query.deadline());
        match self.graph.plan(query)? {
            Plan::Settled(answer) => Ok(answer),
            Plan::Search(search) => {
                let path = self.tree.shortest_path(&search, &mut self.meter)?;
                Ok(path.map(|path| search.ladder(&path)))
            }
        }
    }

    fn prepare(&mut self, queries: &[Query]) -> Result<(), Error> {
        self.graph.prepare(queries)
    }

    fn expanded(&self) -> u64 {
        self.meter.expanded()
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(Self::new(&self.graph))
    }
}
