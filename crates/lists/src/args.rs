//! The list options as command-line arguments.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use word_ladder_core::{Dictionary, Moves, WordGraph};

use crate::{Encoding, Format, ListError, ListReader};

// Flatten this into a command, beside its own `--dict`. clap would show a longer doc comment as
// that command's description.
/// The options that say how to read a word list and link its words.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct ListArgs {
    /// The list's layout, where its lines leave that open
    #[arg(long, value_enum, help_heading = HEADING)]
    format: Option<Format>,

    /// The list's encoding, such as windows-1252, if it is not UTF-8 and has no byte-order mark
    #[arg(long, value_name = "LABEL", help_heading = HEADING)]
    encoding: Option<Encoding>,

    /// Keep entries with digits or punctuation
    #[arg(long, help_heading = HEADING)]
    any_symbols: bool,

    /// Leave out entries with capitals: names and acronyms
    #[arg(long, alias = "skip-capitalized", help_heading = HEADING)]
    skip_capitalised: bool,

    /// Treat é as e, on Latin and Greek letters
    #[arg(long, help_heading = HEADING)]
    fold_accents: bool,

    /// Leave out the words in this file: one a line, UTF-8
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    exclude: Vec<PathBuf>,

    /// The list is in order of commonness, commonest first
    #[arg(long, help_heading = HEADING)]
    ranked: bool,

    /// Keep only the words at least as common as the Nth
    #[arg(long, value_name = "N", help_heading = HEADING)]
    top: Option<NonZeroUsize>,

    /// What one step may do
    #[arg(long, value_enum, default_value_t, help_heading = HEADING)]
    moves: MovesArg,

    /// The most links between words to build [default: 500000000]
    #[arg(long, value_name = "N", help_heading = HEADING)]
    max_links: Option<u64>,
}

const HEADING: &str = "Word list";

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum MovesArg {
    /// Change one letter
    #[default]
    Change,
    /// Change, add or remove one letter
    Edit,
}

impl ListArgs {
    /// A reader with these options.
    ///
    /// # Errors
    /// If a file named by `--exclude` cannot be read.
    pub fn reader(&self) -> Result<ListReader, ListError> {
        let mut reader = ListReader::new()
            .any_symbols(self.any_symbols)
            .skip_capitalised(self.skip_capitalised)
            .fold_accents(self.fold_accents)
            .ranked(self.ranked);
        if let Some(format) = self.format {
            reader = reader.format(format);
        }
        if let Some(encoding) = self.encoding {
            reader = reader.encoding(encoding);
        }
        if let Some(n) = self.top {
            reader = reader.top(n.get());
        }
        self.exclude
            .iter()
            .try_fold(reader, ListReader::exclude_path)
    }

    /// What `--moves` chose.
    pub fn moves(&self) -> Moves {
        match self.moves {
            MovesArg::Change => Moves::Change,
            MovesArg::Edit => Moves::Edit,
        }
    }

    /// The graph of `dictionary` under `--moves` and `--max-links`.
    pub fn graph(&self, dictionary: Dictionary) -> WordGraph {
        let graph = WordGraph::builder(dictionary).moves(self.moves());
        match self.max_links {
            Some(limit) => graph.max_links(limit).build(),
            None => graph.build(),
        }
    }
}
