//! Breadth-first search from both ends.
//!
//! **Idea.** Two balls of half the radius hold far fewer words than one of the whole radius. Grow
//! one around each end, a level at a time, always the one with the smaller frontier (Pohl, 1971).
//!
//! **Invariant.** Between levels the balls, of radii `a` and `b`, share no word, so every ladder
//! has more than `a + b` steps. A link from one frontier into the other ball makes a ladder of at most
//! `a + b + 1`, so the first such link is on a shortest one. This fails if the sides take turns in
//! the middle of a level.
//!
//! **Cost.** The links of the two balls, and one byte of scratch space a word.

use word_ladder_core::{Error, Observer, Side, WordId};

use crate::graph::{Batch, Graph};
use crate::marks::{Mark, Marks};
use crate::route::Route;

/// Enough rows for their cache misses to overlap, and few enough to stop soon after meeting.
pub(crate) const BATCH_SIZE: usize = 32;

/// A search from both ends of any [`Graph`]. Reusing it costs only as much as the last run reached.
#[derive(Clone, Debug, Default)]
pub struct Balls {
    /// Indexed by [`Side`].
    pub(crate) sides: [Ball; 2],
    pub(crate) marks: Marks,
    avoided: Vec<WordId>,
    /// Neighbours not yet claimed. Once the balls meet, the first is the node where they did.
    pub(crate) unclaimed: Vec<WordId>,
    pub(crate) retracing: Scratch,
}

/// What walking back needs, kept so that it is allocated once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scratch {
    pub(crate) neighbours: Vec<WordId>,
    /// Each link to the next level: a node there, and the place of one here.
    pub(crate) found: Vec<(WordId, u32)>,
}

impl Balls {
    /// Grows the balls until they meet, and gives the steps of a shortest ladder if there is one.
    pub fn meet(
        &mut self,
        graph: &(impl Graph + ?Sized),
        route: &Route,
        observer: &mut impl Observer,
    ) -> Result<Option<usize>, Error> {
        self.begin(graph, route);
        while self.meeting().is_none() && self.steps(graph) < route.max_steps {
            let side = match self.sides.each_ref().map(|ball| ball.cost) {
                [0, _] | [_, 0] => return Ok(None),
                [from_start, from_end] if from_start <= from_end => Side::Start,
                _ => Side::End,
            };
            self.grow(side, graph, observer)?;
        }
        let steps = self.meeting().map(|_| self.steps(graph));
        Ok(steps.filter(|&steps| steps <= route.max_steps))
    }

    /// Grows the start's ball alone, as far as the route allows. The route must have no targets.
    pub fn spread(
        &mut self,
        graph: &(impl Graph + ?Sized),
        route: &Route,
        observer: &mut impl Observer,
    ) -> Result<(), Error> {
        self.begin(graph, route);
        while self.ball(Side::Start).cost > 0 && self.steps(graph) < route.max_steps {
            self.grow(Side::Start, graph, observer)?;
        }
        Ok(())
    }

    /// The first node that the last search found on both frontiers.
    pub fn meeting(&self) -> Option<WordId> {
        self.unclaimed.first().copied()
    }

    /// The nodes that the last search reached from one end, level by level, in the order reached.
    pub fn levels(&self, side: Side) -> impl DoubleEndedIterator<Item = &[WordId]> {
        let ball = self.ball(side);
        (0..=ball.radius()).map(|depth| ball.level(depth))
    }

    /// Forgets the last search, however it ended, and gives each ball its first level.
    fn begin(&mut self, graph: &(impl Graph + ?Sized), route: &Route) {
        for old in [&self.sides[0].nodes, &self.sides[1].nodes, &self.avoided] {
            self.marks.set_all(old, Mark::NONE);
        }
        self.marks.fit(graph.nodes());
        route.avoided.clone_into(&mut self.avoided);
        self.marks.set_all(route.avoided, Mark::AVOIDED);

        for side in [Side::Start, Side::End] {
            let ball = &mut self.sides[side as usize];
            ball.clear(route.steps_to_origins[side as usize]);
            route.origins[side as usize].clone_into(&mut self.unclaimed);
            (self.marks).claim(&mut self.unclaimed, side, 0, &mut ball.nodes);
            ball.cost = graph.cost(&ball.nodes);
        }
    }

    /// Adds a level to one ball, or as much of it as comes before the balls meet.
    fn grow(
        &mut self,
        side: Side,
        graph: &(impl Graph + ?Sized),
        observer: &mut impl Observer,
    ) -> Result<(), Error> {
        let ball = &mut self.sides[side as usize];
        let (radius, frontier_end) = (ball.radius(), ball.nodes.len());
        let steps = ball.steps_to_origins + radius / graph.links_per_step();
        ball.level_ends.push(frontier_end);

        while ball.expanded < frontier_end && self.unclaimed.is_empty() {
            let waiting = &ball.nodes[ball.expanded..];
            let (nodes, later) = waiting.split_at(BATCH_SIZE.min(frontier_end - ball.expanded));
            ball.expanded += nodes.len();
            if radius % graph.links_per_step() == 0 {
                observer.expand_all(side, steps as u32, nodes.len(), nodes.iter().copied())?;
            }
            graph.prefetch(&later[..BATCH_SIZE.min(later.len())]);
            let batch = Batch {
                nodes,
                side,
                steps,
                deadline: observer.deadline(),
            };
            graph.gather(batch, &mut self.unclaimed)?;
            observer.work(self.unclaimed.len())?;
            (self.marks).claim(&mut self.unclaimed, side, radius + 1, &mut ball.nodes);
        }
        if self.unclaimed.is_empty() {
            ball.cost = graph.cost(&ball.nodes[frontier_end..]);
        }
        Ok(())
    }

    pub(crate) fn ball(&self, side: Side) -> &Ball {
        &self.sides[side as usize]
    }

    /// The whole steps of a ladder that passes through a node on both frontiers.
    pub(crate) fn steps(&self, graph: &(impl Graph + ?Sized)) -> usize {
        let [one, other] = &self.sides;
        let between_origins = (one.radius() + other.radius()) / graph.links_per_step();
        one.steps_to_origins + between_origins + other.steps_to_origins
    }
}

/// The nodes within some links of one end, nearest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ball {
    pub(crate) nodes: Vec<WordId>,
    /// Where each level but the last ends in `nodes`.
    pub(crate) level_ends: Vec<usize>,
    /// How many of the nodes have had their neighbours gathered.
    pub(crate) expanded: usize,
    /// The work of adding a level. It is 0 once the ball has run dry.
    cost: usize,
    pub(crate) steps_to_origins: usize,
}

impl Ball {
    pub(crate) fn radius(&self) -> usize {
        self.level_ends.len()
    }

    pub(crate) fn level(&self, depth: usize) -> &[WordId] {
        let start = depth.checked_sub(1).map_or(0, |last| self.level_ends[last]);
        &self.nodes[start..*self.level_ends.get(depth).unwrap_or(&self.nodes.len())]
    }

    fn clear(&mut self, steps_to_origins: usize) {
        self.nodes.clear();
        self.level_ends.clear();
        (self.expanded, self.steps_to_origins) = (0, steps_to_origins);
    }
}
