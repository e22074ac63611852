//! How a saved index fills the ordinary types. This is for the project's own crates, and is not
//! part of the stable interface.

mod parts;
pub(crate) mod store;

pub use parts::{DictionaryParts, GroupParts, graph_on, layer_arrays};
pub use store::{Column, LayerArrays, Store};

pub use crate::array::Array;
