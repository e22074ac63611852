#![doc = include_str!("../README.md")]

// A list flows one way: `input` gets its bytes, `decode` makes text of them, and one of `layout`,
// `code`, `named_cells`, `sequences` and `hunspell` cuts the text into entries. `collect` judges
// each entry, and `reading`, which leads through these steps, builds the dictionary.

mod args;
mod built_in;
mod cells;
mod code;
mod collect;
mod columns;
mod decode;
mod encoding;
mod english;
mod error;
mod hunspell;
mod input;
mod known;
mod layout;
mod lines;
mod named_cells;
mod note;
mod number;
mod pairs;
mod printable;
mod reader;
mod reading;
mod records;
mod repeats;
mod sequences;
mod source;
mod spelling;
mod text;
mod top;
mod word_list;

pub use args::{BadLetterOption, Digraph, ListArgs, Respelling, Setting};
pub use built_in::{BUILT_IN_NOTICE, built_in};
pub use columns::ColumnName;
pub use encoding::{Encoding, UnknownEncoding};
pub use error::{ListError, ListFault};
pub use hunspell::MAX_FORMS;
pub use input::{ListFile, MAX_LIST_BYTES};
pub use layout::Format;
pub use note::{Note, SkipReason, Skipped};
pub use pairs::{PairFault, PairLine, PairReader, PairsError, read_pairs};
pub use printable::printable;
pub use reader::ListReader;
pub use source::ListSource;
pub use text::read_text;
pub use word_ladder_core::{Case, Dictionary, Split};
pub use word_list::WordList;
