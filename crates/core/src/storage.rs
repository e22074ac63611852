//! How a saved index fills the ordinary types. This is for the project's own crates, and is not
//! part of the stable interface.

use std::panic::{RefUnwindSafe, UnwindSafe};

pub use crate::array::Array;
use crate::{Error, WordId};

/// An array of any of the widths that can be saved.
#[derive(Clone, Debug)]
pub enum Column {
    U8(Array<u8>),
    U16(Array<u16>),
    U32(Array<u32>),
    U64(Array<u64>),
    U128(Array<u128>),
}

/// What a graph opened from an index reads in place of building it; see
/// [`WordGraph::store`](crate::WordGraph::store). Layers are named by their key, and components by
/// their lowest word.
///
/// Columns that are handed out have passed their checksums, but may still hold anything.
pub trait Store: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Whether hub labels were saved for this component. It reads none of them.
    fn has_labels(&self, layer: usize, component: WordId) -> bool;

    /// The columns that were saved as a component's hub labels, in the order given then.
    fn labels(&self, layer: usize, component: WordId) -> Result<Option<Vec<Column>>, Error>;
}
