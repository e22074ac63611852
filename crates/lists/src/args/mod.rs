//! The list options, as the reader, the command, xtask and the bindings all hold them.

#[cfg(feature = "serde")]
mod deserialize;
mod settings;
mod values;

use std::num::NonZeroUsize;

use word_ladder_core::{Accents, Case, Dictionary, LetterRules, Moves, Split, WordGraph};

pub use self::settings::Setting;
pub use self::values::{BadLetterOption, Digraph, Respelling};
use crate::lines::Separators;
use crate::printable::excerpt;
use crate::{ColumnName, Encoding, Format, ListFault, ListSource, Note};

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

    /// The column that holds the words: its header, or its position from 1
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", help_heading = HEADING))]
    #[cfg_attr(feature = "serde", serde(alias = "wordColumn"))]
    pub word_column: Option<ColumnName>,

    /// The column that is commonness, higher being commoner; none takes no commonness
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", conflicts_with_all = ["rank_column", "ranked"], help_heading = HEADING))]
    #[cfg_attr(feature = "serde", serde(alias = "countColumn"))]
    pub count_column: Option<ColumnName>,

    /// The column that is commonness, lower being commoner
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", conflicts_with = "ranked", help_heading = HEADING))]
    #[cfg_attr(feature = "serde", serde(alias = "rankColumn"))]
    pub rank_column: Option<ColumnName>,

    /// Read only the stems of a Hunspell dictionary, not the forms that its affixes make
    #[cfg_attr(feature = "clap", arg(long, num_args = 0, default_missing_value = "true", help_heading = HEADING))]
    pub stems: Option<bool>,

    /// Keep entries with digits or punctuation
    #[cfg_attr(feature = "clap", arg(long, num_args = 0, default_missing_value = "true", help_heading = HEADING))]
    #[cfg_attr(feature = "serde", serde(alias = "anySymbols"))]
    pub any_symbols: Option<bool>,

    /// Leave out every entry with a capital: names and acronyms, but German nouns too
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

    /// Let the words in this file be played, but show them in no puzzle: one a line, UTF-8
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE", value_parser = values::path(), help_heading = HEADING))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "deserialize::sources"))]
    pub hide: Vec<ListSource>,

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
    /// What the options make a letter.
    pub fn rules(&self) -> LetterRules {
        let accents = match self.fold_accents {
            Some(true) => Accents::Fold,
            _ => Accents::Keep,
        };
        let rules = (LetterRules::default().accents(accents))
            .case(self.case.unwrap_or_default())
            .split(self.split.unwrap_or_default())
            .digraphs(self.digraphs.iter().map(Digraph::to_string));
        (self.same.iter()).fold(rules, |rules, same| rules.same(&same.from, &same.to))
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

    pub(crate) fn keeps_symbols(&self) -> bool {
        self.any_symbols == Some(true)
    }

    pub(crate) fn is_ranked(&self) -> bool {
        self.ranked == Some(true)
    }

    pub(crate) fn separators(&self) -> Separators {
        Separators::under(self.split.unwrap_or_default())
    }

    /// The columns that options name.
    pub(crate) fn columns(&self) -> impl Iterator<Item = &ColumnName> {
        let counts = self.count_column.iter().filter(|name| !name.is_none());
        (self.word_column.iter().chain(counts)).chain(&self.rank_column)
    }

    pub(crate) fn names_columns(&self) -> bool {
        self.columns().next().is_some()
    }

    /// Refuses options that contradict each other.
    pub(crate) fn check(&self) -> Result<(), ListFault> {
        let columns = self.count_column.iter().chain(&self.rank_column);
        match columns.count() + usize::from(self.is_ranked()) {
            0 | 1 => Ok(()),
            _ => Err(ListFault::SeveralOrders),
        }
    }

    /// A note on the first of the entries given to `option` that is more than one word.
    pub(crate) fn useless_entry(&self, option: &'static str, entries: &[String]) -> Option<Note> {
        let splits =
            |c: char| self.separators().contains(c) && (c.is_whitespace() || !self.keeps_symbols());
        let entry = excerpt(entries.iter().find(|entry| entry.contains(splits))?);
        Some(Note::UselessEntry { option, entry })
    }
}
