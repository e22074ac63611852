//! What a caller can tell a solver made through the registry.

use std::fmt;
use std::sync::Arc;

use word_ladder_labelling::{Builder, ComponentIndex};

use crate::{ContractionBuilder, HubLabels, HubLabelsBuilder, WordGraph};

/// Settings for [`SolverEntry::create`](crate::SolverEntry::create). A solver ignores those that
/// do not concern it.
#[derive(Clone)]
#[must_use]
pub struct SolverOptions {
    pub(crate) expected_queries: Option<u64>,
    pub(crate) label_budget: u64,
    on_progress: Option<Arc<dyn Fn(u64, u64) + Send + Sync>>,
}

impl Default for SolverOptions {
    fn default() -> Self {
        Self {
            expected_queries: None,
            label_budget: HubLabels::DEFAULT_BUDGET,
            on_progress: None,
        }
    }
}

impl SolverOptions {
    /// About how many queries will be asked, which tells whether an index will pay for itself.
    /// Count those whose ends are connected: the others never reach an index.
    pub fn expected_queries(self, queries: u64) -> Self {
        Self {
            expected_queries: Some(queries),
            ..self
        }
    }

    /// The most memory that one component's hub labels may take, in bytes; by default 1 GiB.
    pub fn label_budget(self, bytes: u64) -> Self {
        Self {
            label_budget: bytes,
            ..self
        }
    }

    /// Reports the work done and the work in all while an index is being built.
    pub fn on_progress(self, report: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        Self {
            on_progress: Some(Arc::new(report)),
            ..self
        }
    }

    pub(crate) fn hub_labels(&self, graph: &WordGraph) -> HubLabelsBuilder {
        self.builder(graph)
    }

    pub(crate) fn contraction(&self, graph: &WordGraph) -> ContractionBuilder {
        self.builder(graph)
    }

    fn builder<I: ComponentIndex>(&self, graph: &WordGraph) -> Builder<I> {
        let builder = Builder::new(graph).budget(self.label_budget);
        match self.on_progress.clone() {
            Some(report) => builder.on_progress(move |done, total| report(done, total)),
            None => builder,
        }
    }
}

impl fmt::Debug for SolverOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("SolverOptions");
        fields
            .field("expected_queries", &self.expected_queries)
            .field("label_budget", &self.label_budget)
            .finish_non_exhaustive()
    }
}
