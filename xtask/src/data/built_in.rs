//! Chooses the words of the built-in list. `data/README.md` has the policy.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use super::commonness::{Commonness, Counts};
use super::scowl::Scowl;

const USUAL_SPELLINGS: [&str; 3] = ["english-words", "american-words", "british-words"];
const VARIANT_SPELLINGS: [&str; 2] = ["variant_1-words", "british_variant_1-words"];
const LARGEST_SIZE: u8 = 60;

/// SCOWL gives a variant the size of the usual spelling, which would make `nite` as common as
/// `night`. Variants count as no smaller than this, and additions as just this.
const VARIANT_SIZE: u8 = 50;

/// The model-labelled files of `data`.
#[derive(Default)]
pub(super) struct Labels {
    added: BTreeSet<String>,
    blocked: BTreeSet<String>,
    sensitive: BTreeSet<String>,
}

impl Labels {
    pub(super) fn committed() -> Result<Self> {
        let read = |name| super::read(&crate::workspace_root().join("data").join(name));
        Ok(Self {
            added: words_of(&read("additions.txt")?),
            blocked: words_of(&read("blocklist.txt")?),
            sensitive: words_of(&read("sensitive.txt")?),
        })
    }
}

fn words_of(text: &str) -> BTreeSet<String> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    (lines.flat_map(str::split_whitespace).map(str::to_owned)).collect()
}

/// The two files that `crates/lists/src/english.rs` describes and reads.
pub(super) struct BuiltIn {
    pub(super) words: String,
    pub(super) commonness: Vec<u8>,
}

impl BuiltIn {
    pub(super) fn new(scowl: &Scowl, labels: &Labels, counts: &Counts) -> Result<Self> {
        let mut words = Vec::from_iter(choose(scowl, labels)?);
        words.sort_by_key(|(word, _)| word.len());
        let commonness = Commonness::new(scowl, counts);
        let level = |(word, size): &(String, u8)| match labels.sensitive.contains(word) {
            true => 0,
            false => commonness.of(word, *size),
        };
        Ok(Self {
            words: words.iter().flat_map(|(word, _)| [word, "\n"]).collect(),
            commonness: words.iter().map(level).flat_map(u16::to_le_bytes).collect(),
        })
    }
}

/// Each word with its size. A label that changes nothing is an error, since it is likely misspelt.
fn choose(scowl: &Scowl, labels: &Labels) -> Result<BTreeMap<String, u8>> {
    let mut sizes = scowl.words(|name| USUAL_SPELLINGS.contains(&name));
    for (word, size) in scowl.words(|name| VARIANT_SPELLINGS.contains(&name)) {
        let smallest = sizes.entry(word).or_insert(u8::MAX);
        *smallest = size.max(VARIANT_SIZE).min(*smallest);
    }
    sizes.retain(|_, size| *size <= LARGEST_SIZE);

    let all = scowl.words(|_| true);
    for word in &labels.added {
        ensure!(
            all.contains_key(word) && sizes.insert(word.clone(), VARIANT_SIZE).is_none(),
            "data/additions.txt has {word:?}, which SCOWL lacks or the list has already"
        );
    }
    for word in &labels.blocked {
        let was_listed = sizes.remove(word).is_some();
        ensure!(
            was_listed,
            "data/blocklist.txt has {word:?}, which the list would not have"
        );
    }
    for word in &labels.sensitive {
        let is_listed = sizes.contains_key(word);
        ensure!(
            is_listed,
            "data/sensitive.txt has {word:?}, which the list lacks"
        );
    }
    Ok(sizes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn make(labels: &Labels) -> Result<BuiltIn> {
        let scowl = Scowl::of(&[
            ("english-words.10", "zoo café cat's cs OK war"),
            ("english-words.50", "dell dale adze"),
            ("english-words.70", "orca zyme"),
            ("english-upper.50", "Dell"),
            ("american-words.10", "color"),
            ("british-words.10", "colour"),
        ]);
        let counts = ["zoo", "war", "dell", "dale", "colour"].map(|word| (word.to_owned(), 1e6));
        BuiltIn::new(&scowl, labels, &counts.into())
    }

    #[test]
    fn words_are_chosen_by_size_and_label_and_scored_by_count() {
        let labels = Labels {
            added: words_of("orca"),
            blocked: words_of("# junk\n\ncs"),
            sensitive: words_of("war"),
        };
        let list = make(&labels).unwrap();
        let levels = list
            .commonness
            .as_chunks()
            .0
            .iter()
            .map(|&level| u16::from_le_bytes(level));
        let expected = [
            ("war", 0),
            ("zoo", 1352),
            ("adze", 771),
            ("cafe", 1461),
            ("dale", 1232),
            ("dell", 1001),
            ("orca", 771),
            ("color", 1352),
            ("colour", 1352),
        ];
        assert_eq!(Vec::from_iter(list.words.lines().zip(levels)), expected);
    }

    #[test]
    fn a_label_that_changes_nothing_is_an_error() {
        let labels = |[added, blocked, sensitive]: [&str; 3]| Labels {
            added: words_of(added),
            blocked: words_of(blocked),
            sensitive: words_of(sensitive),
        };
        for words in [
            ["zoo", "", ""],
            ["ocra", "", ""],
            ["", "sc", ""],
            ["", "", "zyme"],
        ] {
            assert!(make(&labels(words)).is_err(), "{words:?}");
        }
    }

    #[test]
    fn the_committed_list_follows_the_committed_labels() {
        let (labels, list) = (Labels::committed().unwrap(), word_ladder_lists::built_in());
        let first_sensitive = (list.len() - labels.sensitive.len()) as u32;
        for word in &labels.added {
            assert!(list.contains(word), "run `cargo xtask data` to add {word}");
        }
        for word in &labels.blocked {
            assert!(
                !list.contains(word),
                "run `cargo xtask data` to remove {word}"
            );
        }
        for word in &labels.sensitive {
            let is_rarest = list.rank(word) >= Some(first_sensitive);
            assert!(is_rarest, "run `cargo xtask data` to make {word} rare");
        }
    }
}
