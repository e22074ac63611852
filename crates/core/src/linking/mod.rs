//! From a layer's words to its plain arrays: links, then rows, then components.

mod batch;
mod cliques;
mod components;
mod consistency;
mod deletions;
mod links;
mod matcher;
mod rearrangements;
mod rows;

pub(crate) use components::Components;
pub(crate) use consistency::is_consistent;
pub(crate) use links::Links;
pub(crate) use rows::{MAX_LINKS, Rows};
