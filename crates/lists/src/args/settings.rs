//! The options as text, so that a saved list can be held against the options given later.

use std::collections::BTreeSet;

use super::ListArgs;
use super::values::{CASES, SPLITS};
use crate::{ColumnName, ListSource};

/// One list option and its value. Values that mean the same have the same text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting {
    /// The option, such as `--case`.
    pub name: &'static str,
    /// Its value, or else its default. This is empty for a flag that is off, and where there is no
    /// default.
    pub value: String,
    /// Whether the option was given.
    pub is_given: bool,
}

impl ListArgs {
    /// Every option that decides the words or their links; `--max-links` does not. To save a list,
    /// save the names and values. A later option contradicts it if it is given with another value.
    pub fn settings(&self) -> Vec<Setting> {
        let flag = |flag: Option<bool>| flag.map(|on| if on { "on" } else { "" }.to_owned());
        let column = |name: &Option<ColumnName>| name.as_ref().map(|name| name.0.to_lowercase());
        let format = self.format.map(|one| format!("{one:?}").to_lowercase());
        let encoding = self.encoding.map(|one| one.0.name().to_lowercase());
        let settings = [
            ("--format", format, ""),
            ("--encoding", encoding, ""),
            ("--word-column", column(&self.word_column), ""),
            ("--count-column", column(&self.count_column), ""),
            ("--rank-column", column(&self.rank_column), ""),
            ("--stems", flag(self.stems), ""),
            ("--any-symbols", flag(self.any_symbols), ""),
            ("--skip-capitalised", flag(self.skip_capitalised), ""),
            ("--fold-accents", flag(self.fold_accents), ""),
            ("--case", name_in(CASES, self.case), CASES[0].0),
            ("--same", set(&self.same), ""),
            ("--digraphs", set(&self.digraphs), ""),
            ("--split", name_in(SPLITS, self.split), SPLITS[0].0),
            ("--exclude", set(self.exclude.iter().map(describe)), ""),
            ("--hide", set(self.hide.iter().map(describe)), ""),
            ("--common", self.common.as_ref().map(describe), ""),
            ("--ranked", flag(self.ranked), ""),
            ("--top", self.top.map(|n| n.to_string()), ""),
            ("--moves", self.moves.map(|all| all.to_string()), "change"),
        ];
        let setting = |(name, given, default): (_, Option<String>, &str)| Setting {
            name,
            is_given: given.is_some(),
            value: given.unwrap_or_else(|| default.to_owned()),
        };
        settings.into_iter().map(setting).collect()
    }
}

fn name_in<T: PartialEq>(names: &[(&str, T)], value: Option<T>) -> Option<String> {
    let found = names
        .iter()
        .find(|(_, named)| Some(named) == value.as_ref());
    found.map(|&(name, _)| name.to_owned())
}

fn set(parts: impl IntoIterator<Item = impl ToString>) -> Option<String> {
    let parts = BTreeSet::from_iter(parts.into_iter().map(|part| part.to_string()));
    (!parts.is_empty()).then(|| Vec::from_iter(parts).join(","))
}

/// A list by its content, since a file may have been moved or edited since it was used.
fn describe(source: &ListSource) -> String {
    let checksum = |bytes: &[u8]| format!("the list with checksum {:08x}", crc32fast::hash(bytes));
    match source {
        ListSource::BuiltIn => "built-in".to_owned(),
        ListSource::Path(path) => crate::input::read_file(path)
            .map_or_else(|_| path.display().to_string(), |bytes| checksum(&bytes)),
        ListSource::Bytes(bytes) => checksum(bytes),
        ListSource::Hunspell { dic, aff } => checksum(&[&dic[..], aff].concat()),
        ListSource::Words(words) => checksum(words.join("\n").as_bytes()),
    }
}
