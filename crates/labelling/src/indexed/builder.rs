//! The options of a solver that builds labels.

use std::fmt;
use std::marker::PhantomData;

use word_ladder_core::{Driver, WordGraph};

use super::cache::Cache;
use super::strategy::Progress;
use super::{ComponentIndex, Indexed};

/// The memory that a component's labels may take unless told otherwise: 1 GiB.
pub const DEFAULT_BUDGET: u64 = 1 << 30;

/// Options for the solver that answers from an `I`.
#[must_use]
pub struct Builder<I> {
    graph: WordGraph,
    budget: u64,
    progress: Option<Progress>,
    index: PhantomData<I>,
}

impl<I: ComponentIndex> Builder<I> {
    /// The default options.
    pub fn new(graph: &WordGraph) -> Self {
        Self {
            graph: graph.clone(),
            budget: DEFAULT_BUDGET,
            progress: None,
            index: PhantomData,
        }
    }

    /// Limits the labels of each component to `bytes`. Saved labels are used whatever their size.
    ///
    /// While it runs, a build also needs working memory in proportion to its component.
    pub fn budget(mut self, bytes: u64) -> Self {
        self.budget = bytes;
        self
    }

    /// Calls `progress(done, total)` while an index is built, possibly from another thread.
    ///
    /// `total` is the number of words that this query or this call of
    /// [`Solver::prepare`](word_ladder_core::Solver::prepare) has to index, and `done` rises to it.
    pub fn on_progress(mut self, progress: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.progress = Some(Box::new(progress));
        self
    }

    /// Makes the solver. No index is built yet.
    pub fn build(self) -> I::Solver {
        let strategy = Indexed::new(Cache::new(&self.graph, self.budget), self.progress);
        Driver::new(&self.graph, strategy).into()
    }
}

impl<I> fmt::Debug for Builder<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder")
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
