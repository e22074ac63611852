//! What every stage of a build is given.

use word_ladder_core::{Deadline, Error, Meter};

use super::search::OrderedGraph;
use super::workers::Workers;
use crate::component::Component;
use crate::entry::Hub;

/// The component to label, and what may be spent on it.
pub(super) struct Context<'a> {
    pub(super) component: &'a Component,
    pub(super) workers: &'a Workers,
    pub(super) budget: u64,
    pub(super) deadline: &'a Deadline,
}

impl<'a> Context<'a> {
    /// Checks that labels of this size fit the budget.
    pub(super) fn admit(&self, bytes: u64) -> Result<(), Error> {
        admit(bytes, self.budget)
    }

    pub(super) fn meter(&self) -> Meter {
        Meter::new(self.deadline)
    }

    pub(super) fn ordered_by(&self, places: &'a [Hub]) -> OrderedGraph<'a> {
        OrderedGraph {
            component: self.component,
            places,
            deadline: self.deadline,
        }
    }
}

pub(super) fn admit(projected_bytes: u64, budget_bytes: u64) -> Result<(), Error> {
    if projected_bytes > budget_bytes {
        return Err(Error::IndexTooLarge {
            projected_bytes,
            budget_bytes,
        });
    }
    Ok(())
}
