#![doc = include_str!("../README.md")]

mod description;
mod error;
mod format;
#[cfg(feature = "lists")]
mod load;
mod open;
mod replace;
mod save;
mod sections;

pub use error::IndexError;
pub use format::{VERSION, is_index};
#[cfg(feature = "lists")]
pub use load::{LoadError, Loaded, Wanted, load, load_source, names_index};
pub use open::Index;
pub use replace::check_target;
pub use save::{IndexWriter, Saved};
