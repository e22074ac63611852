//! The list options as plain data, for command lines and for bindings.

#[cfg(feature = "serde")]
mod deserialize;
mod settings;
mod values;

use std::num::NonZeroUsize;

use word_ladder_core::{Case, Dictionary, Moves, Split, WordGraph};

pub use self::settings::Setting;
pub use self::values::{BadLetterOption, Digraph, Respelling};
use crate::{Encoding, Format, ListError, ListReader, ListSource};

// Flatten this into a command, beside its own `--dict`. clap would show a longer doc comment as
// that command's description. An option that was not given is `None` or empty.
/// The options that say how to read a word list and link its words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "clap",
    derive(clap::Args),
    command(about = None, long_about = None)
)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[non_exhaustive]
pub struct ListArgs {
    /// The list's layout, where its lines leave that open
    #[cfg_attr(feature = "clap", arg(long, value_enum, help_heading = HEADING))]
    pub format: Option<Format>,

    /// The list's encoding, such as iso-8859-2, if it is not UTF-8 and has no byte-order mark
    #[cfg_attr(feature = "clap", arg(long, value_name = "LABEL", help_heading = HEADING))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "deserialize::parsed"))]
    pub encoding: Option<Encoding>,

    /// Keep entries with digits or punctuation
    #[cfg_attr(feature = "clap", arg(long, num_args = 0, default_missing_value = "true", help_heading = HEADING))]
    #[cfg_attr(feature = "serde", serde(alias = "anySymbols"))]
    pub any_symbols: Option<bool>,

    /// Leave out entries with capitals: names and acronyms
    #[cfg_attr(feature = "clap", arg(long, alias = "skip-capitalized", num_args = 0, default_missing_value = "true", help_heading = HEADING))]
    #[cfg_attr(
        feature = "serde",
        serde(
            alias = "skipCapitalised",
            alias = "skip_capitalized",
            alias = "skipCapitalized"
        )
    )]
    pub skip_capitalised: Option<bool>,

    /// Treat é as e, on Latin and Greek letters
    #[cfg_attr(feature = "clap", arg(long, num_args = 0, default_missing_value = "true", help_heading = HEADING))]
    #[cfg_attr(feature = "serde", serde(alias = "foldAccents"))]
    pub fold_accents: Option<bool>,

    /// What becomes of capitals: turkish makes I into ı, and keep tells A from a [default: lower]
    #[cfg_attr(feature = "clap", arg(long, value_parser = values::one_of(values::CASES), help_heading = HEADING))]
    pub case: Option<Case>,

    /// Respell A as B, in the list and in queries: á=a,ß=ss
    #[cfg_attr(feature = "clap", arg(long, value_name = "A=B,...", value_delimiter = ',', help_heading = HEADING))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "deserialize::several"))]
    pub same: Vec<Respelling>,

    /// Count each of these runs as one letter: ll,ch
    #[cfg_attr(feature = "clap", arg(long, value_name = "RUN,...", value_delimiter = ',', help_heading = HEADING))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "deserialize::several"))]
    pub digraphs: Vec<Digraph>,

    /// What a letter is: graphemes suit Indic scripts, and spaces suit K AE T [default: characters]
    #[cfg_attr(feature = "clap", arg(long, value_parser = values::one_of(values::SPLITS), help_heading = HEADING))]
    pub split: Option<Split>,

    /// Leave out the words in this file: one a line, UTF-8
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE", value_parser = values::path(), help_heading = HEADING))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "deserialize::sources"))]
    pub exclude: Vec<ListSource>,

    /// The words that people know, and how common each is: a list, or built-in
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE", help_heading = HEADING))]
    pub common: Option<ListSource>,

    /// The list is in order of commonness, commonest first; with --common, that list is
    #[cfg_attr(feature = "clap", arg(long, num_args = 0, default_missing_value = "true", help_heading = HEADING))]
    pub ranked: Option<bool>,

    /// Keep only the words at least as common as the Nth; with --common, count only those as known
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = HEADING))]
    pub top: Option<NonZeroUsize>,

    /// What one step may do, between commas: change, add-remove, swap, anagram, or edit for
    /// change,add-remove [default: change]
    #[cfg_attr(feature = "clap", arg(long, value_parser = values::MovesParser, hide_possible_values = true, help_heading = HEADING))]
    pub moves: Option<Moves>,

    /// The most links between words to build [default: 500000000]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = HEADING))]
    #[cfg_attr(feature = "serde", serde(alias = "maxLinks"))]
    pub max_links: Option<u64>,
}

#[cfg(feature = "clap")]
const HEADING: &str = "Word list";

impl ListArgs {
    /// A reader with these options.
    ///
    /// # Errors
    /// If a file named by `--exclude` cannot be read.
    pub fn reader(&self) -> Result<ListReader, ListError> {
        let mut reader = ListReader::new()
            .any_symbols(self.any_symbols.unwrap_or_default())
            .skip_capitalised(self.skip_capitalised.unwrap_or_default())
            .fold_accents(self.fold_accents.unwrap_or_default())
            .case(self.case.unwrap_or_default())
            .digraphs(self.digraphs.iter().map(Digraph::to_string))
            .split(self.split.unwrap_or_default())
            .ranked(self.ranked.unwrap_or_default());
        for Respelling { from, to } in &self.same {
            reader = reader.same(from, to);
        }
        if let Some(format) = self.format {
            reader = reader.format(format);
        }
        if let Some(encoding) = self.encoding {
            reader = reader.encoding(encoding);
        }
        if let Some(known) = &self.common {
            reader = reader.common(known.clone());
        }
        if let Some(n) = self.top {
            reader = reader.top(n.get());
        }
        self.exclude
            .iter()
            .try_fold(reader, ListReader::exclude_source)
    }

    /// What `--moves` chose.
    pub fn moves(&self) -> Moves {
        self.moves.unwrap_or(Moves::CHANGE)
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
