#![doc = include_str!("../README.md")]

// A list flows one way: `decode` makes text of its bytes, `layout` decides how the text is laid out
// and cuts it into entries, `collect` judges each entry, and `reader` builds the dictionary.

#[cfg(feature = "clap")]
mod args;
mod built_in;
mod cells;
mod code;
mod collect;
mod columns;
mod decode;
mod error;
mod hunspell;
mod input;
mod layout;
mod lines;
mod note;
mod pairs;
mod printable;
mod reader;
mod repeats;
mod spelling;
mod text;
mod top;
mod word_list;

#[cfg(feature = "clap")]
pub use args::ListArgs;
pub use built_in::{BUILT_IN_NOTICE, built_in};
pub use decode::{Encoding, UnknownEncoding};
pub use error::{ListError, ListFault};
pub use input::MAX_LIST_BYTES;
pub use layout::Format;
pub use note::{Note, SkipReason, Skipped};
pub use pairs::{PairFault, PairLine, PairReader};
pub use printable::printable;
pub use reader::ListReader;
pub use text::read_text;
pub use word_ladder_core::Dictionary;
pub use word_list::WordList;
