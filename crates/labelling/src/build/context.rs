//! What every stage of a build is given.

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

impl<'a> BuildOptions<'a> {
    /// The same options, for a stage that reports its own progress.
    pub fn reporting_to(self, progress: &'a (dyn Fn(f64) + Sync)) -> Self {
        Self { progress, ..self }
    }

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

/// What kind of graph is labelled. That decides how much the labels store of their *hops*: which of
/// a word's links leads towards each hub.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// A whole component. All hops are stored, so a walk reads one entry for each link.
    Component,
    /// The core of one. Hops are *abridged*: none in the table, and in the lists only the bits that
    /// keep an entry within four bytes. That saves up to half of the memory, and a walk finds its
    /// links by the neighbours' labels.
    Core,
}

/// The graph to label, and what may be spent on it.
pub(super) struct Context<'a> {
    pub(super) rows: &'a Rows,
    pub(super) options: BuildOptions<'a>,
    /// What counts against the budget beside the labels.
    pub(super) other_bytes: u64,
    pub(super) scope: Scope,
    pub(super) rows_by_steps: Vec<Rows>,
    pub(super) searchers: Spares<Searcher>,
}

impl Context<'_> {
    /// Checks that labels of this size fit the budget.
    pub(super) fn admit(&self, bytes: u64) -> Result<(), Error> {
        self.options.admit(bytes.saturating_add(self.other_bytes))
    }

    /// The memory that labels take, if they have this many columns, and `P`s in lists.
    pub(super) fn label_bytes<P>(&self, columns: usize, entries: u64) -> u64 {
        let tables = 1 + u64::from(self.scope == Scope::Component);
        let words = self.rows.words as u64;
        let list_starts = (words + 1) * size_of::<u64>() as u64;
        tables * words * columns as u64 + list_starts + entries * size_of::<P>() as u64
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
