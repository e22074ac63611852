//! From where the balls meet back to their centres: along one shortest path, or along all of them.

use std::mem::take;
use std::ops::Range;

use word_ladder_core::{Deadline, Error, Meter, Side, WordId};

use crate::graph::{Batch, Graph};
use crate::marks::Mark;
use crate::search::{BATCH_SIZE, Balls, Scratch};

/// Most diagrams on a natural language fit, and so are allocated once.
const USUAL_DIAGRAM: usize = 128;

/// Every shortest path at once. Each node is here once, however many paths pass through it.
#[derive(Clone, Debug, Default)]
pub struct Diagram {
    /// The nodes of all the paths. The other fields give places among them.
    pub nodes: Vec<WordId>,
    /// Each link of any path, from the start's side to the end's. Those nearer the start come first.
    pub links: Vec<[u32; 2]>,
    /// The nodes that the paths begin with.
    pub sources: Range<u32>,
    /// The nodes that they end with.
    pub targets: Range<u32>,
    /// The steps of each ladder, with those to and from any unlisted end.
    pub steps: usize,
}

impl Balls {
    /// One shortest path, if the balls have met. From there it always takes the first neighbour
    /// that is one level in.
    pub fn path(
        &mut self,
        graph: &(impl Graph + ?Sized),
        deadline: &Deadline,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let Some(meeting) = self.meeting() else {
            return Ok(None);
        };
        let mut path = Vec::with_capacity(self.steps(graph) + 1);
        path.push(meeting);
        let mut neighbours = take(&mut self.retracing.neighbours);
        for side in [Side::Start, Side::End] {
            path.reverse();
            for depth in (0..self.ball(side).radius()).rev() {
                let nodes = &path[path.len() - 1..];
                let batch = self.inwards(side, depth + 1, graph, deadline);
                graph.gather(Batch { nodes, ..batch }, &mut neighbours)?;
                let is_inward = |&&node: &&WordId| self.marks.get(node) == Mark::new(side, depth);
                path.extend(neighbours.iter().find(is_inward));
            }
        }
        self.retracing.neighbours = neighbours;
        Ok(Some(path))
    }

    /// Every shortest path. The balls must have met.
    pub fn diagram(
        &mut self,
        graph: &(impl Graph + ?Sized),
        deadline: &Deadline,
    ) -> Result<Diagram, Error> {
        let mut scratch = take(&mut self.retracing);
        let mut diagram = Diagram {
            nodes: self.middle(graph, &mut scratch.neighbours, deadline)?,
            links: Vec::with_capacity(USUAL_DIAGRAM),
            steps: self.steps(graph),
            ..Diagram::default()
        };
        let middle = 0..diagram.nodes.len() as u32;
        let mut retrace = |diagram: &mut Diagram, side| {
            self.retrace(diagram, middle.clone(), side, graph, &mut scratch, deadline)
        };
        diagram.sources = retrace(&mut diagram, Side::Start)?;
        diagram.links.reverse();
        diagram.links.iter_mut().for_each(|link| link.reverse());
        diagram.targets = retrace(&mut diagram, Side::End)?;
        self.retracing = scratch;
        Ok(diagram)
    }

    /// Every node on both frontiers. This finishes the level that the first of them cut short.
    fn middle(
        &self,
        graph: &(impl Graph + ?Sized),
        neighbours: &mut Vec<WordId>,
        deadline: &Deadline,
    ) -> Result<Vec<WordId>, Error> {
        let met = match self.meeting().map(|node| self.marks.get(node)) {
            Some(mark) if mark.is_from(Side::Start) => Side::Start,
            _ => Side::End,
        };
        let mut middle = Vec::with_capacity(USUAL_DIAGRAM);
        let mut add_met = |nodes: &mut Vec<WordId>| {
            self.marks.retain(nodes, |mark| mark.is_from(met));
            middle.append(nodes);
        };
        neighbours.clone_from(&self.unclaimed);
        add_met(neighbours);

        let (ball, mut meter) = (self.ball(met.opposite()), Meter::new(deadline));
        let waiting = &ball.nodes[ball.expanded..*ball.level_ends.last().unwrap_or(&0)];
        graph.prefetch(waiting);
        for nodes in waiting.chunks(BATCH_SIZE) {
            // Made only here, since balls that met at their centres have no such level.
            let batch = self.inwards(met, self.ball(met).radius() + 1, graph, deadline);
            graph.gather(Batch { nodes, ..batch }, neighbours)?;
            meter.work(neighbours.len())?;
            add_met(neighbours);
        }
        middle.sort_unstable();
        middle.dedup();
        Ok(middle)
    }

    /// Adds the levels from `level`, which is on a ball's frontier, to its centre, and gives the last.
    /// The links point inwards.
    fn retrace(
        &self,
        diagram: &mut Diagram,
        mut level: Range<u32>,
        side: Side,
        graph: &(impl Graph + ?Sized),
        Scratch { neighbours, found }: &mut Scratch,
        deadline: &Deadline,
    ) -> Result<Range<u32>, Error> {
        let mut meter = Meter::new(deadline);
        for depth in (0..self.ball(side).radius()).rev() {
            let first = diagram.nodes.len() as u32;
            // Every node beside a lone centre is linked to it, so none needs its neighbours read.
            if let (0, &[centre]) = (depth, self.ball(side).level(0)) {
                diagram.nodes.push(centre);
                diagram.links.extend(level.map(|from| [from, first]));
                return Ok(first..first + 1);
            }
            let (batch, inward) = (
                self.inwards(side, depth + 1, graph, deadline),
                Mark::new(side, depth),
            );
            for from in level {
                let nodes = &diagram.nodes[from as usize..=from as usize];
                graph.gather(Batch { nodes, ..batch }, neighbours)?;
                meter.work(neighbours.len())?;
                self.marks.retain(neighbours, |mark| mark == inward);
                found.extend(neighbours.iter().map(|&next| (next, from)));
            }
            found.sort_unstable_by_key(|&(next, _)| next);
            let mut last = None;
            for (next, from) in found.drain(..) {
                if last.replace(next) != Some(next) {
                    diagram.nodes.push(next);
                }
                diagram.links.push([from, diagram.nodes.len() as u32 - 1]);
            }
            level = first..diagram.nodes.len() as u32;
        }
        Ok(level)
    }

    /// An empty batch for nodes at `depth` from one side's centre, as a search from the other side
    /// would come to them.
    fn inwards<'a>(
        &self,
        side: Side,
        depth: usize,
        graph: &(impl Graph + ?Sized),
        deadline: &'a Deadline,
    ) -> Batch<'a> {
        let (ball, other) = (self.ball(side), self.ball(side.opposite()));
        let links = ball.radius() + other.radius() - depth;
        Batch {
            nodes: &[],
            side: side.opposite(),
            steps: other.steps_to_origins + links / graph.links_per_step(),
            deadline,
        }
    }
}
