//! A copy of part of the graph, numbered in the order in which a search should try its words.

use word_ladder_core::{Error, Meter};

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
    /// Copies the nodes `kept` of a graph of `len` nodes, and numbers them in that order. The
    /// two `ends` must be among them.
    pub(super) fn induced<I: Iterator<Item = usize>>(
        kept: &[usize],
        len: usize,
        ends: [usize; 2],
        neighbours: impl Fn(usize) -> I,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let mut numbers = vec![None; len];
        for (node, &old) in kept.iter().enumerate() {
            numbers[old] = Some(node);
        }
        let copy = |&old: &usize| {
            let mut row: Vec<Node> = neighbours(old).filter_map(|old| numbers[old]).collect();
            row.sort_unstable();
            meter.expand(1 + row.len() / 16).map(|()| row)
        };
        let neighbours: Vec<_> = kept.iter().map(copy).collect::<Result<_, _>>()?;
        let [start, end] = ends.map(|old| numbers[old].expect("the ends are kept"));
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
