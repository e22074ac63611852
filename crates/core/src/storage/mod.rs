//! A graph as plain arrays, for whoever saves one to a file and opens it again.

mod parts;
pub(crate) mod store;

pub use parts::{DictionaryParts, GroupParts, graph_on, layer_arrays};
pub use store::{Column, IndexKind, LayerArrays, Store};

pub use crate::array::Array;
