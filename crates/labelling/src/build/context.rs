//! What every stage of a build is given.

use std::fmt;

use word_ladder_core::{Deadline, Error, Meter};

use super::search::{OrderedGraph, Searcher, Visit, search};
use crate::labels::Hub;
use crate::{Rows, Spares, Word, Workers};

/// What a build may use, and whom it tells.
#[derive(Clone, Copy)]
pub struct BuildOptions<'a> {
    /// Its threads.
    pub workers: Workers,
    /// The most bytes that labels may take.
    pub budget: u64,
    /// When to give up.
    pub deadline: &'a Deadline,
    /// Told the share of the work that is done, from 0 to 1.
    pub progress: &'a (dyn Fn(f64) + Sync),
}

impl BuildOptions<'_> {
    /// Fails with [`Error::IndexTooLarge`] unless this many bytes fit the budget.
    pub fn admit(&self, projected_bytes: u64) -> Result<(), Error> {
        if projected_bytes > self.budget {
            return Err(Error::IndexTooLarge {
                projected_bytes,
                budget_bytes: self.budget,
            });
        }
        Ok(())
    }
}

impl fmt::Debug for BuildOptions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BuildOptions")
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}

/// The graph to label, and what may be spent on it.
pub(super) struct Context<'a> {
    pub(super) rows: &'a Rows,
    pub(super) options: BuildOptions<'a>,
    /// What counts against the budget beside the labels.
    pub(super) other_bytes: u64,
    pub(super) rows_by_steps: Vec<Rows>,
    pub(super) searchers: Spares<Searcher>,
}

impl Context<'_> {
    /// Checks that labels of this size fit the budget.
    pub(super) fn admit(&self, bytes: u64) -> Result<(), Error> {
        self.options.admit(bytes.saturating_add(self.other_bytes))
    }

    pub(super) fn meter(&self) -> Meter {
        Meter::new(self.options.deadline)
    }

    /// Visits the trees of a batch of roots, when the hubs have these `places`.
    pub(super) fn search(
        &self,
        places: &[Hub],
        roots: &[Word],
        visit: impl FnMut(Visit),
    ) -> Result<(), Error> {
        let graph = OrderedGraph {
            rows: self.rows,
            rows_by_steps: &self.rows_by_steps,
            places,
        };
        (self.searchers).lend(|searcher| search(searcher, graph, roots, &mut self.meter(), visit))
    }

    /// Which of a visited word's links leads to its parent; 0 for a root.
    #[inline]
    pub(super) fn hop(&self, visit: &Visit) -> u32 {
        let hop = (self.rows.row(visit.word)).position(|link| link.to == visit.parent);
        hop.unwrap_or(0) as u32
    }
}
