//! Solvers that answer from an index of each component.

mod builder;
mod cache;
mod strategy;

pub use builder::{Builder, DEFAULT_BUDGET};
pub use strategy::Indexed;
use word_ladder_core::storage::{Column, IndexKind};
use word_ladder_core::{Driver, Error, Layer, Meter, Observer, Search, WordId};

use crate::BuildOptions;

/// What a solver knows about one component. [`Indexed`] builds it when a query first needs it,
/// unless the graph comes from a saved index that has it.
pub trait ComponentIndex: Sized + Send + Sync + 'static {
    /// What a saved index files it under.
    const KIND: IndexKind;

    /// The solver that answers from such indexes.
    type Solver: From<Driver<Indexed<Self>>>;

    /// One fork's scratch space for queries.
    type Reader: Default + Send + Sync;

    /// Indexes the component of `root`. The result must not depend on the number of threads.
    fn build(layer: &Layer, root: WordId, options: BuildOptions) -> Result<Self, Error>;

    /// The fewest steps from a source to a target, and into `path`, if given, the words on the way.
    /// Words of other components are passed over; some source and some target are in this one.
    fn read(
        &self,
        reader: &mut Self::Reader,
        search: &Search,
        observer: &mut impl Observer,
        path: Option<&mut Vec<WordId>>,
    ) -> Result<u32, Error>;

    /// The memory that it holds.
    fn bytes(&self) -> u64;

    /// The index as a saved file holds it.
    fn to_columns(&self) -> Vec<Column>;

    /// The index that was saved for the component of `root`. The columns may hold anything, so this
    /// checks all that could make a query panic.
    fn from_columns(
        layer: &Layer,
        root: WordId,
        columns: &[Column],
        meter: &mut Meter,
    ) -> Result<Self, Error>;
}
