//! Dijkstra's search for a cheapest path, on a graph given as a function.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;
use std::iter::successors;

use rustc_hash::FxHashMap;
use word_ladder_core::{Deadline, Error, Meter};

/// Two sums in one number, so that the second settles ties in the first.
pub(super) type Cost = u128;

pub(super) fn cost(first: u32, second: u32) -> Cost {
    Cost::from(first) << 64 | Cost::from(second)
}

/// The first of a cost's two sums.
pub(super) fn first_sum(cost: Cost) -> u64 {
    (cost >> 64) as u64
}

/// A search that has reached its goal.
pub(super) struct Cheapest<N> {
    /// For each node seen, the lowest cost found and the node before it.
    best: FxHashMap<N, (Cost, Option<N>)>,
    goal: N,
    pub(super) total: Cost,
}

impl<N: Copy + Hash + Ord> Cheapest<N> {
    /// `links(node, out)` adds to `out` each node that follows, with the cost of going there.
    pub(super) fn find(
        origin: N,
        goal: N,
        deadline: &Deadline,
        mut links: impl FnMut(N, &mut Vec<(N, Cost)>),
    ) -> Result<Option<Self>, Error> {
        let mut meter = Meter::new(deadline);
        let mut best = FxHashMap::from_iter([(origin, (0, None))]);
        let mut open = BinaryHeap::from([Reverse((0, origin))]);
        let mut following = Vec::new();
        while let Some(Reverse((total, node))) = open.pop() {
            if node == goal {
                return Ok(Some(Self { best, goal, total }));
            }
            if total > best[&node].0 {
                continue;
            }
            links(node, &mut following);
            meter.expand(following.len() + 1)?;
            for (next, cost) in following.drain(..) {
                let known = best.entry(next).or_insert((Cost::MAX, None));
                if total + cost < known.0 {
                    *known = (total + cost, Some(node));
                    open.push(Reverse((total + cost, next)));
                }
            }
        }
        Ok(None)
    }

    /// The nodes from the origin to the goal.
    pub(super) fn path(&self) -> Vec<N> {
        let mut path = Vec::from_iter(successors(Some(self.goal), |node| self.best[node].1));
        path.reverse();
        path
    }

    /// The cost of reaching a node, or of reaching the goal if that is less. No link raises it
    /// by more than the link's own cost.
    pub(super) fn potential(&self, node: N) -> Cost {
        (self.best.get(&node)).map_or(self.total, |&(cost, _)| cost.min(self.total))
    }
}
