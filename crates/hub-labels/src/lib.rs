#![doc = include_str!("../README.md")]

mod build;
mod component;
mod entry;
mod index;
mod labels;
mod prefetch;
mod solver;
mod store;
#[cfg(test)]
mod tests;
mod viewpoint;

pub use solver::{HubLabels, HubLabelsBuilder};
pub use word_ladder_core::{Dictionary, Error, Ladder, Moves, Query, Solver, WordGraph};
