//! What a graph asks of a saved index.

use std::panic::{RefUnwindSafe, UnwindSafe};

use crate::array::Array;
use crate::{Error, WordId};

/// An array of any of the widths that can be saved.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Column {
    U8(Array<u8>),
    U32(Array<u32>),
    U64(Array<u64>),
    U128(Array<u128>),
}

/// The solvers whose index of a component can be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum IndexKind {
    HubLabels,
    Contraction,
}

/// A layer's links as compressed rows, and its components:
///
/// 1. `bounds`, so that word `i`'s neighbours are `neighbours[bounds[i]..bounds[i + 1]]`, ascending;
/// 2. `neighbours`;
/// 3. for each word, its component's lowest word; for that word, 2³¹ plus the component's size.
pub type LayerArrays = [Array<u32>; 3];

/// What a graph opened from an index reads in place of building it; see
/// [`WordGraph::store`](crate::WordGraph::store). Layers are named by their key, and components by
/// their lowest word.
///
/// Arrays that are handed out have passed their checksums, but may still hold anything.
pub trait Store: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The arrays of a layer that has words.
    fn layer(&self, layer: usize) -> Result<LayerArrays, Error>;

    /// One word's neighbours, without reading the rest of its layer. `None` if they cannot be checked
    /// alone, or are damaged.
    fn row(&self, layer: usize, id: WordId) -> Option<&[u32]>;

    /// Whether such an index was saved for this component. It reads none of it.
    fn has_index(&self, kind: IndexKind, layer: usize, component: WordId) -> bool;

    /// The columns that were saved as a component's index, in the order given then.
    fn index(
        &self,
        kind: IndexKind,
        layer: usize,
        component: WordId,
    ) -> Result<Option<Vec<Column>>, Error>;
}
