//! The solver and its options.

use std::fmt;

use word_ladder_core::storage::Column;
use word_ladder_core::{Deadline, Driver, Error, Layer, WordGraph, WordId};

use crate::cache::{Cache, Request};
use crate::strategy::{LabelStrategy, Progress};

/// A smaller component is labelled in about a millisecond, so its labels are not worth saving.
const MIN_WORDS_TO_SAVE: usize = 256;

/// Answers from hub labels, which it builds for each component when first needed, unless the graph
/// comes from a saved index that has them.
///
/// Forks share the labels. No query expands a word, so
/// [`Solver::expanded`](crate::Solver::expanded) is always 0 and a trace has no levels.
#[derive(Debug)]
pub struct HubLabels(Driver<LabelStrategy>);

word_ladder_core::solver_from_driver!(HubLabels);

/// Options for [`HubLabels`].
#[must_use]
pub struct HubLabelsBuilder {
    graph: WordGraph,
    budget: u64,
    progress: Option<Progress>,
}

impl HubLabelsBuilder {
    /// Limits the labels of each component to `bytes`. Saved labels are used whatever their size.
    ///
    /// A query whose component would pass the limit fails with
    /// [`Error::IndexTooLarge`], whatever was asked before. While it
    /// runs, a build also needs working memory in proportion to its component.
    pub fn budget(mut self, bytes: u64) -> Self {
        self.budget = bytes;
        self
    }

    /// Calls `progress(done, total)` while labels are built, possibly from another thread.
    ///
    /// `total` is the number of words that this query or this call of
    /// [`Solver::prepare`](crate::Solver::prepare) has to label,
    /// and `done` rises to it about evenly in time.
    pub fn on_progress(mut self, progress: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.progress = Some(Box::new(progress));
        self
    }

    /// Makes the solver. No labels are built yet.
    pub fn build(self) -> HubLabels {
        let graph = self.graph.clone();
        HubLabels(Driver::new(&graph, self.build_strategy()))
    }

    /// Makes the solver's strategy alone, for another solver to use.
    #[doc(hidden)]
    pub fn build_strategy(self) -> LabelStrategy {
        LabelStrategy::new(Cache::new(&self.graph, self.budget), self.progress)
    }
}

impl HubLabels {
    /// The memory that a component's labels may take unless told otherwise: 1 GiB.
    pub const DEFAULT_BUDGET: u64 = 1 << 30;

    /// A solver with the default budget.
    pub fn new(graph: &WordGraph) -> Self {
        Self::builder(graph).build()
    }

    /// Starts a solver with a budget of its own or a progress callback.
    pub fn builder(graph: &WordGraph) -> HubLabelsBuilder {
        HubLabelsBuilder {
            graph: graph.clone(),
            budget: Self::DEFAULT_BUDGET,
            progress: None,
        }
    }

    /// The memory held by the labels that this solver and its forks have built or opened.
    pub fn label_bytes(&self) -> u64 {
        self.0.strategy().label_bytes()
    }

    /// The lowest word of each component whose labels a saved index should hold, in ascending order.
    #[doc(hidden)]
    pub fn worth_saving(layer: &Layer) -> impl Iterator<Item = WordId> {
        (layer.components()).filter(|&root| layer.component_size(root) >= MIN_WORDS_TO_SAVE)
    }

    /// Labels the component of `component` for a saved index. The labels are not kept.
    #[doc(hidden)]
    pub fn columns(
        &self,
        layer: &Layer,
        component: WordId,
        deadline: &Deadline,
    ) -> Result<Vec<Column>, Error> {
        self.0.strategy().columns(Request {
            layer,
            root: layer.component(component),
            deadline,
        })
    }
}

impl fmt::Debug for HubLabelsBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HubLabelsBuilder")
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
