#![doc = include_str!("../README.md")]

mod description;
mod error;
mod format;
mod open;
mod replace;
mod rows;
mod save;
mod sections;

pub use description::Origin;
pub use error::IndexError;
pub use format::{VERSION, is_index};
pub use open::{Index, OpenOptions};
pub use replace::{check_target, holds_index};
pub use save::{IndexWriter, Saved};
