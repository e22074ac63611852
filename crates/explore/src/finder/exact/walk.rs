//! A depth-first search for paths of an exact length, pruned by the distance left.
//!
//! That distance ignores the words already used, so a path can wall itself in and then try
//! every order of the words left to it. When the search has long found nothing, it therefore
//! works out the bounds afresh, and jumps back to where the path went wrong.

use word_ladder_core::{Error, Meter};

use super::bounds::{StepsToEnd, may_finish};
use super::subgraph::{Node, Subgraph};

const TRIES_BETWEEN_REPORTS: u64 = 1 << 16;
/// Working out the bounds reads every link a few times, so it waits for this many tries a link.
const PATIENCE_PER_LINK: usize = 8;

/// How far a search for ladders of an exact length has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExactProgress {
    /// The ladders found so far.
    pub found: u64,
    /// The steps tried so far.
    pub tried: u64,
}

/// A search that can be resumed after each path. Paths come in the order of their nodes.
#[derive(Debug)]
pub(super) struct Walk {
    graph: Subgraph,
    steps: usize,
    to_end: StepsToEnd,
    /// The path so far, from the start. It never holds the end.
    path: Vec<Node>,
    /// For each word of the path, how many of its neighbours have been tried.
    tried: Vec<usize>,
    /// The words of the path, and the end.
    used: Vec<bool>,
    progress: ExactProgress,
}

impl Walk {
    /// `steps` must be at least 2.
    pub(super) fn new(graph: Subgraph, steps: usize, meter: &mut Meter) -> Result<Self, Error> {
        let mut used = vec![false; graph.len()];
        (used[graph.start], used[graph.end]) = (true, true);
        let mut walk = Self {
            to_end: StepsToEnd::new(&graph, &used, meter)?,
            path: vec![graph.start],
            tried: vec![0],
            progress: ExactProgress::default(),
            graph,
            steps,
            used,
        };
        walk.jump_back(meter)?;
        Ok(walk)
    }

    /// The next path, without its end. Gives up once `most_tries` steps have been tried in all.
    pub(super) fn next(
        &mut self,
        most_tries: u64,
        meter: &mut Meter,
        report: &mut impl FnMut(ExactProgress),
    ) -> Result<Option<&[Node]>, Error> {
        if self.path.len() == self.steps {
            self.retreat();
        }
        let patience = self.graph.link_ends * PATIENCE_PER_LINK;
        let mut fruitless = 0;
        while let (Some(&head), Some(tried)) = (self.path.last(), self.tried.last_mut()) {
            meter.work(1)?;
            let Some(&next) = self.graph.neighbours[head].get(*tried) else {
                self.retreat();
                continue;
            };
            *tried += 1;
            self.progress.tried += 1;
            if self.progress.tried.is_multiple_of(TRIES_BETWEEN_REPORTS) {
                report(self.progress);
                if self.progress.tried >= most_tries {
                    break;
                }
            }
            if !self.used[next] && self.to_end.allows(next, self.steps - self.path.len()) {
                self.used[next] = true;
                self.path.push(next);
                self.tried.push(0);
                if self.path.len() == self.steps {
                    self.progress.found += 1;
                    return Ok(Some(&self.path));
                }
            }
            fruitless += 1;
            if fruitless > patience {
                fruitless = 0;
                self.jump_back(meter)?;
            }
        }
        Ok(None)
    }

    fn retreat(&mut self) {
        self.tried.pop();
        if let Some(node) = self.path.pop() {
            self.used[node] = false;
        }
    }

    /// If the path cannot be finished, cuts it back to a part that perhaps can.
    fn jump_back(&mut self, meter: &mut Meter) -> Result<(), Error> {
        let mut is_hopeful =
            |words| may_finish(&self.graph, &self.path[..words], self.steps, meter);
        let (mut hopeful, mut hopeless) = (0, self.path.len());
        if is_hopeful(hopeless)? {
            return Ok(());
        }
        while hopeless - hopeful > 1 {
            let words = hopeful.midpoint(hopeless);
            if is_hopeful(words)? {
                hopeful = words;
            } else {
                hopeless = words;
            }
        }
        while self.path.len() > hopeful {
            self.retreat();
        }
        Ok(())
    }
}
