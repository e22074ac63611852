//! Ladders and distances from a level-parallel sweep.

use std::iter::successors;

use rayon::prelude::*;
use word_ladder_core::{
    Deadline, Error, Ladder, Layer, Meter, Plan, Query, Search, Solver, WordGraph, WordId,
};

use crate::steps::WORDS_PER_TASK;
use crate::sweep::Sweep;

/// Searches the graph outwards from the start, sharing each large level among threads.
#[derive(Debug)]
pub struct Parallel {
    graph: WordGraph,
    levels: Levels,
    meter: Meter,
}

#[derive(Debug, Default)]
struct Levels {
    sweep: Sweep,
    /// Meaningful only for the words that the sweep has visited, so it is never reset.
    depths: Vec<u32>,
}

impl Parallel {
    /// A solver for this graph. It runs on the rayon pool from which it is called.
    pub fn new(graph: &WordGraph) -> Self {
        Self {
            graph: graph.clone(),
            levels: Levels::default(),
            meter: Meter::default(),
        }
    }

    /// Fills `out` with the steps from `start` to each word of the layer, indexed by
    /// [`WordId::index`], and with `u32::MAX` where there is no ladder.
    pub fn distances(&mut self, layer: &Layer, start: WordId, out: &mut Vec<u32>) {
        out.resize(layer.len(), u32::MAX);
        if out.len() > 4 * WORDS_PER_TASK {
            out.par_chunks_mut(WORDS_PER_TASK)
                .for_each(|chunk| chunk.fill(u32::MAX));
        } else {
            out.fill(u32::MAX);
        }
        self.meter.start(Deadline::NONE);
        let sweep = &mut self.levels.sweep;
        sweep.begin(layer, &[start], out);
        while sweep.advance(layer, out, &mut self.meter) == Ok(true) {}
    }
}

impl Levels {
    fn shortest_path(
        &mut self,
        search: &Search<'_>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let (Self { sweep, depths }, layer) = (self, search.layer());
        depths.resize(layer.len().max(depths.len()), 0);
        let depths = &mut depths[..layer.len()];
        sweep.begin(layer, search.sources(), depths);
        let target = loop {
            if let Some(&target) = search.targets().iter().find(|&&id| sweep.has_visited(id)) {
                break target;
            }
            if !sweep.advance(layer, depths, meter)? {
                return Ok(None);
            }
        };

        // Levels do not depend on the threads, so neither does the lowest word one level back.
        let previous = |word: &WordId| {
            let is_nearer =
                |id: &WordId| sweep.has_visited(*id) && depths[id.index()] < depths[word.index()];
            layer.neighbours(*word).iter().copied().find(is_nearer)
        };
        let mut path: Vec<WordId> = successors(Some(target), previous).collect();
        path.reverse();
        Ok(Some(path))
    }
}

impl Solver for Parallel {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.meter.start(query.deadline());
        match self.graph.plan(query)? {
            Plan::Settled(answer) => Ok(answer),
            Plan::Search(search) => {
                let path = self.levels.shortest_path(&search, &mut self.meter)?;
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
