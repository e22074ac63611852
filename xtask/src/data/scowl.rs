//! Reads SCOWL, the source of the English words.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use word_ladder::{Accents, LetterRules};

/// The files of SCOWL, each named `SPELLING-KIND.SIZE`. A smaller size holds commoner words.
pub(super) struct Scowl(Vec<File>);

struct File {
    /// `SPELLING-KIND`, such as `british-words`.
    name: String,
    size: u8,
    text: String,
}

impl Scowl {
    pub(super) fn read(folder: &Path) -> Result<Self> {
        let entries = fs::read_dir(folder).with_context(|| {
            format!(
                "no SCOWL lists in {}; install them with `apt-get install scowl`, or name their \
                 folder with --scowl",
                folder.display()
            )
        })?;
        let mut files = Vec::new();
        for entry in entries {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            files.extend(File::new(&name, super::read(&path)?));
        }
        Ok(Self(files))
    }

    #[cfg(test)]
    pub(super) fn of(files: &[(&str, &str)]) -> Self {
        let file = |&(name, words): &(_, &str)| File::new(name, words.replace(' ', "\n"));
        Self(files.iter().filter_map(file).collect())
    }

    /// The large list: every American entry of plain a to z, in order.
    pub(super) fn large(&self) -> String {
        let entries = self.entries(|name| ["english-words", "american-words"].contains(&name));
        let words = BTreeSet::from_iter(entries.map(|(entry, _)| entry).filter(|e| is_plain(e)));
        words.into_iter().flat_map(|word| [word, "\n"]).collect()
    }

    /// The entries of the chosen files that are a to z once accents are folded, each with its
    /// smallest size.
    pub(super) fn words(&self, is_chosen: impl Fn(&str) -> bool) -> BTreeMap<String, u8> {
        let rules = LetterRules::default().accents(Accents::Fold);
        let mut sizes = BTreeMap::new();
        for (entry, size) in self.entries(is_chosen) {
            let word = rules.normalise(entry).into_owned();
            if !entry.contains(char::is_uppercase) && is_plain(&word) {
                let smallest = sizes.entry(word).or_insert(size);
                *smallest = size.min(*smallest);
            }
        }
        sizes
    }

    /// The names up to this size, in lower case.
    pub(super) fn names(&self, largest_size: u8) -> BTreeSet<String> {
        self.entries(|name| name.ends_with("-proper-names") || name.ends_with("-upper"))
            .filter(|&(_, size)| size <= largest_size)
            .map(|(entry, _)| entry.to_lowercase())
            .collect()
    }

    fn entries(&self, is_chosen: impl Fn(&str) -> bool) -> impl Iterator<Item = (&str, u8)> {
        let files = self.0.iter().filter(move |file| is_chosen(&file.name));
        files.flat_map(|file| file.text.lines().map(|entry| (entry, file.size)))
    }
}

impl File {
    fn new(file_name: &str, text: String) -> Option<Self> {
        let (name, size) = file_name.rsplit_once('.')?;
        Some(Self {
            name: name.to_owned(),
            size: size.parse().ok()?,
            text,
        })
    }
}

fn is_plain(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// The section of SCOWL's README that holds its terms.
pub(super) fn notice(readme: &Path) -> Result<String> {
    let cannot_read = || format!("cannot read {}", readme.display());
    let file = fs::File::open(readme).with_context(cannot_read)?;
    let text = word_ladder_lists::read_text(file).with_context(cannot_read)?;
    let section = (text.find("COPYRIGHT, SOURCES, and CREDITS:"))
        .and_then(|start| text[start..].split_once("FUTURE PLANS:"));
    let (section, _) = section.context("SCOWL's README has no section on copyright")?;
    Ok(format!("{}\n", section.trim_end()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_large_list_is_plain_american_entries_unfiltered() {
        let scowl = Scowl::of(&[
            ("english-words.10", "zoo café cat's cs"),
            ("american-words.95", "cafe ant OK zoo"),
            ("british-words.10", "colour"),
        ]);
        assert_eq!(scowl.large(), "ant\ncafe\ncs\nzoo\n");
    }
}
