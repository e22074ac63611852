//! A copy of part of the graph, numbered in the order in which a search should try its words.

use word_ladder_core::{Error, Meter, WordId};

use crate::finder::query_graph::QueryGraph;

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

/// The words whose distances from the two ends add up to `steps` or fewer.
pub(super) fn words_within(
    steps: usize,
    graph: &QueryGraph,
    meter: &mut Meter,
) -> Result<Vec<WordId>, Error> {
    // Going out from the start, each word must be reached with steps left to get to the end.
    let to_end = distances(graph, graph.end, |_, taken| taken <= steps, meter)?;
    let in_time = |id: WordId, taken| to_end[id.index()].is_some_and(|left| taken + left <= steps);
    let from_start = distances(graph, graph.start, in_time, meter)?;
    let ids = (0..graph.len()).map(WordId::from_index);
    Ok(ids.filter(|id| from_start[id.index()].is_some()).collect())
}

/// A breadth-first search that enters a word only if `allowed(word, steps taken)`.
fn distances(
    graph: &QueryGraph,
    origin: WordId,
    allowed: impl Fn(WordId, usize) -> bool,
    meter: &mut Meter,
) -> Result<Vec<Option<usize>>, Error> {
    let mut distances = vec![None; graph.len()];
    distances[origin.index()] = Some(0);
    let mut queue = std::collections::VecDeque::from([(origin, 0)]);
    while let Some((id, steps)) = queue.pop_front() {
        for next in graph.neighbours(id) {
            meter.work(1)?;
            if distances[next.index()].is_none() && allowed(next, steps + 1) {
                distances[next.index()] = Some(steps + 1);
                queue.push_back((next, steps + 1));
            }
        }
    }
    Ok(distances)
}
