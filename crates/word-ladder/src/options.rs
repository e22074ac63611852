//! What a caller can tell a solver made through the registry.

use std::fmt;
use std::sync::Arc;

/// Settings for [`SolverEntry::create`](crate::SolverEntry::create). A solver ignores those that
/// do not concern it.
#[derive(Clone, Default)]
#[must_use]
pub struct SolverOptions {
    pub(crate) expected_queries: Option<u64>,
    pub(crate) on_progress: Option<Arc<dyn Fn(u64, u64) + Send + Sync>>,
}

impl SolverOptions {
    /// About how many queries will be asked, which tells whether an index will pay for itself.
    pub fn expected_queries(self, queries: u64) -> Self {
        Self {
            expected_queries: Some(queries),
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
}

impl fmt::Debug for SolverOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("SolverOptions");
        fields
            .field("expected_queries", &self.expected_queries)
            .finish_non_exhaustive()
    }
}
