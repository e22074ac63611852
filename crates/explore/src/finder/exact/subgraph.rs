//! A copy of part of the graph, numbered in the order in which a search should try its words.

use word_ladder_core::{Error, Meter, WordId};

use crate::finder::query_graph::QueryGraph;
use crate::sweep::Graph;

/// A word's number within a [`Subgraph`].
pub(super) type Node = usize;

#[derive(Debug)]
pub(super) struct Subgraph {
    /// Each in ascending order.
    pub(super) neighbours: Vec<Vec<Node>>,
    pub(super) start: Node,
    pub(super) end: Node,
    /// The sum of the degrees.
    pub(super) link_ends: usize,
}

impl Subgraph {
    /// Copies the words `kept`, and numbers them in that order. The two ends must be among them.
    pub(super) fn induced(
        graph: &QueryGraph,
        kept: &[WordId],
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let mut numbers = vec![None; graph.len()];
        for (id, node) in kept.iter().zip(0u32..) {
            numbers[id.index()] = Some(node);
        }
        let number = |id: WordId| numbers[id.index()].map(|node| node as Node);
        let copy = |&id: &WordId| {
            let mut row = Vec::from_iter(graph.neighbours(id).filter_map(number));
            row.sort_unstable();
            meter.expand(1 + row.len() / 16).map(|()| row)
        };
        let neighbours: Vec<_> = kept.iter().map(copy).collect::<Result<_, _>>()?;
        let [start, end] =
            [graph.start, graph.end].map(|id| number(id).expect("the ends are kept"));
        Ok(Self {
            link_ends: neighbours.iter().map(Vec::len).sum(),
            neighbours,
            start,
            end,
        })
    }

    pub(super) fn len(&self) -> usize {
        self.neighbours.len()
    }
}
