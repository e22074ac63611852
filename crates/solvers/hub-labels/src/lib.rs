#![doc = include_str!("../README.md")]

mod build;
mod cache;
mod component;
mod entry;
mod index;
mod labels;
mod prefetch;
mod query;
mod saved;
mod solver;
mod source_label;
mod strategy;
#[cfg(test)]
mod tests;

pub use solver::{HubLabels, HubLabelsBuilder};
#[doc(hidden)]
pub use strategy::LabelStrategy;
pub use word_ladder_core::prelude::*;
