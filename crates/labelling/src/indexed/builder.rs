//! The options of a solver that builds labels.

use word_ladder_core::{Driver, WordGraph};

use super::cache::Cache;
use super::{ComponentIndex, Indexed};

/// The memory that a component's labels may take unless told otherwise: 1 GiB.
pub const DEFAULT_BUDGET: u64 = 1 << 30;

/// Options for the solver that answers from an `I`.
#[derive(Debug)]
#[must_use]
pub struct Builder<I>(Cache<I>);

impl<I: ComponentIndex> Builder<I> {
    /// The default options.
    pub fn new(graph: &WordGraph) -> Self {
        Self(Cache::new(graph, DEFAULT_BUDGET))
    }

    /// Limits the labels of each component to `bytes`. Saved labels are used whatever their size.
    ///
    /// While it runs, a build also needs working memory in proportion to its component.
    pub fn budget(mut self, bytes: u64) -> Self {
        self.0.budget = bytes;
        self
    }

    /// Calls `progress(done, total)` while an index is built, possibly from another thread.
    ///
    /// `total` is the number of words that this query or this call of
    /// [`Solver::prepare`](word_ladder_core::Solver::prepare) has to index, and `done` rises to it.
    pub fn on_progress(mut self, progress: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.0.progress = Box::new(progress);
        self
    }

    /// Makes the solver. No index is built yet.
    pub fn build(self) -> I::Solver {
        let graph = self.0.graph.clone();
        Driver::new(&graph, Indexed::sharing(self.0.into())).into()
    }
}
