//! The fewest and the most steps in which a path can still reach the end.

use std::collections::VecDeque;

use word_ladder_core::{Error, Meter};

use super::subgraph::{Node, Subgraph};

/// For each word, the shortest even and the shortest odd walk to the end. Keeping them apart
/// shows at once that a graph without odd cycles has no ladder of the wrong parity.
#[derive(Debug)]
pub(super) struct StepsToEnd(Vec<[usize; 2]>);

impl StepsToEnd {
    /// A walk may begin on a `blocked` word, but not pass through one.
    pub(super) fn new(
        graph: &Subgraph,
        blocked: &[bool],
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let mut fewest = vec![[usize::MAX; 2]; graph.len()];
        let mut queue = VecDeque::from([(graph.end, 1)]);
        while let Some((node, steps)) = queue.pop_front() {
            meter.work(graph.neighbours[node].len() + 1)?;
            for &next in &graph.neighbours[node] {
                let known = &mut fewest[next][steps % 2];
                if *known == usize::MAX {
                    *known = steps;
                    queue.extend((!blocked[next]).then_some((next, steps + 1)));
                }
            }
        }
        Ok(Self(fewest))
    }

    /// Whether a walk of exactly `steps` leads from `node` to the end.
    #[inline]
    pub(super) fn allows(&self, node: Node, steps: usize) -> bool {
        self.0[node][steps % 2] <= steps
    }
}

/// Whether `path` may yet become a ladder of `steps` steps. A "no" is certain.
pub(super) fn may_finish(
    graph: &Subgraph,
    path: &[Node],
    steps: usize,
    meter: &mut Meter,
) -> Result<bool, Error> {
    let mut blocked = vec![false; graph.len()];
    for &node in path.iter().chain([&graph.end]) {
        blocked[node] = true;
    }
    let (head, left) = (path[path.len() - 1], steps + 1 - path.len());
    Ok(StepsToEnd::new(graph, &blocked, meter)?.allows(head, left)
        && most_steps(graph, head, &blocked, meter)? >= left)
}

/// Counts the words, `head` aside, that lie on some path from `head` to the end.
///
/// They are the biconnected component that a link from `head` to the end would belong to, which
/// Hopcroft and Tarjan's depth-first search finds.
fn most_steps(
    graph: &Subgraph,
    head: Node,
    blocked: &[bool],
    meter: &mut Meter,
) -> Result<usize, Error> {
    struct Visit<'a> {
        unseen: std::slice::Iter<'a, Node>,
        /// The least depth that a link from the word or its descendants leads to.
        low_point: usize,
        /// The word, and those descendants that it does not cut off.
        words: usize,
    }
    let visit = |node: Node, depth| Visit {
        unseen: graph.neighbours[node].iter(),
        low_point: depth,
        words: 1,
    };
    let mut depths = vec![None; graph.len()];
    (depths[head], depths[graph.end]) = (Some(0), Some(1));
    let (mut current, mut ancestors) = (visit(graph.end, 1), Vec::new());
    loop {
        meter.work(1)?;
        let depth = ancestors.len() + 1;
        match current.unseen.next().map(|&next| (next, depths[next])) {
            Some((_, Some(seen_at))) => current.low_point = current.low_point.min(seen_at),
            Some((next, None)) if blocked[next] => {}
            Some((next, None)) => {
                depths[next] = Some(depth + 1);
                ancestors.push(std::mem::replace(&mut current, visit(next, depth + 1)));
            }
            None => {
                let Some(parent) = ancestors.pop() else {
                    return Ok(current.words);
                };
                let child = std::mem::replace(&mut current, parent);
                if child.low_point < depth - 1 {
                    current.low_point = current.low_point.min(child.low_point);
                    current.words += child.words;
                }
            }
        }
    }
}
