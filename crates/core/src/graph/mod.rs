//! The word graph, built a layer at a time when first needed.

mod layer;
mod lazy_layer;
mod lower_bound;
#[cfg(test)]
mod tests;
mod word_graph;

pub use layer::Layer;
pub use lazy_layer::LazyLayer;
pub use lower_bound::LowerBound;
pub use word_graph::{GraphBuilder, WordGraph};
