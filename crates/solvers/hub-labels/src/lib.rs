#![doc = include_str!("../README.md")]

mod index;
#[cfg(test)]
mod tests;

pub use index::LabelIndex;
use word_ladder_core::Driver;
pub use word_ladder_core::prelude::*;
use word_ladder_labelling::{Builder, Indexed};

/// Answers from hub labels, which it builds for each component when first needed, unless the graph
/// comes from a saved index that has them.
///
/// Forks share the labels. A query whose component's labels would pass the budget fails with
/// [`Error::IndexTooLarge`], whatever was asked before. No query expands a word, so
/// [`Solver::expanded`] is always 0 and a trace has no levels.
#[derive(Clone, Debug)]
pub struct HubLabels(Driver<LabelStrategy>);

/// Options for [`HubLabels`].
pub type HubLabelsBuilder = Builder<LabelIndex>;

/// What [`HubLabels`] does in place of a search.
pub type LabelStrategy = Indexed<LabelIndex>;

impl HubLabels {
    /// The memory that a component's labels may take unless told otherwise: 1 GiB.
    pub const DEFAULT_BUDGET: u64 = word_ladder_labelling::DEFAULT_BUDGET;

    /// A solver with the default budget.
    pub fn new(graph: &WordGraph) -> Self {
        Self::builder(graph).build()
    }

    /// Starts a solver with a budget of its own or a progress callback.
    pub fn builder(graph: &WordGraph) -> HubLabelsBuilder {
        Builder::new(graph)
    }

    /// The memory held by the labels that this solver and its forks have built or opened.
    pub fn label_bytes(&self) -> u64 {
        self.strategy().bytes()
    }

    /// What builds and keeps the labels.
    pub fn strategy(&self) -> &LabelStrategy {
        self.0.strategy()
    }
}

impl From<Driver<LabelStrategy>> for HubLabels {
    fn from(driver: Driver<LabelStrategy>) -> Self {
        Self(driver)
    }
}

word_ladder_core::solver_from_driver!(HubLabels);
