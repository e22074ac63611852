#![doc = include_str!("../README.md")]

mod build;
mod climb;
mod core_search;
mod hierarchy;
mod index;
#[cfg(test)]
mod tests;

pub use index::ContractionIndex;
use word_ladder_core::Driver;
pub use word_ladder_core::prelude::*;
use word_ladder_labelling::{Builder, Indexed};

/// Answers on the core of each component, which it finds when first needed, unless the graph comes
/// from a saved index that has it.
///
/// Forks share the cores. A trace shows the words of the two climbs, and those of the core that
/// were searched. Its depths are the steps by the links that were followed.
#[derive(Clone, Debug)]
pub struct Contraction(Driver<ContractionStrategy>);

/// Options for [`Contraction`].
pub type ContractionBuilder = Builder<ContractionIndex>;

/// How [`Contraction`] answers a search.
pub type ContractionStrategy = Indexed<ContractionIndex>;

impl Contraction {
    /// A solver with the default budget for labels.
    pub fn new(graph: &WordGraph) -> Self {
        Self::builder(graph).build()
    }

    /// Starts a solver with a budget of its own or a progress callback.
    pub fn builder(graph: &WordGraph) -> ContractionBuilder {
        Builder::new(graph)
    }

    /// What builds and keeps the shortcuts and labels, and knows their size.
    pub fn strategy(&self) -> &ContractionStrategy {
        self.0.strategy()
    }
}

impl From<Driver<ContractionStrategy>> for Contraction {
    fn from(driver: Driver<ContractionStrategy>) -> Self {
        Self(driver)
    }
}

word_ladder_core::solver_from_driver!(Contraction);
