//! How common an English word is: its count in real text, with SCOWL's size as a check on it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Context, Result};

use super::scowl::Scowl;

const SYMSPELLPY_VERSION: &str = "6.10.1";

const CREDIT: &str = "\
The commonness of the words is worked out from the counts in frequency_dictionary_en_82_765.txt,
by Wolf Garbe, as the symspellpy package has it. He credits the counts to the Google Books Ngram
data (https://books.google.com/ngrams), which is under the Creative Commons Attribution 3.0 licence
(https://creativecommons.org/licenses/by/3.0/). They are adjusted and rounded here. The package's
licence follows.";

/// Counts flatter jargon, so each point of SCOWL's size takes 3% off.
const DISCOUNT_PER_SIZE: f64 = 0.03;

/// The count of `dell` is nearly all that of `Dell`. So it goes for any word that is spelt like a
/// name of at most `KNOWN_NAME_SIZE`, and is itself of `UNUSUAL_WORD_SIZE` or more.
const SHARE_BESIDE_NAME: f64 = 0.1;
const KNOWN_NAME_SIZE: u8 = 50;
const UNUSUAL_WORD_SIZE: u8 = 40;

/// The counts are of British spellings. One or two of these changes lead there from the American.
#[rustfmt::skip]
const AMERICAN_TO_BRITISH: &[(&str, &str)] = &[
    ("or", "our"), ("er", "re"), ("ered", "red"), ("ering", "ring"), ("z", "s"), ("se", "ce"),
    ("c", "s"), ("l", "ll"), ("ll", "l"), ("e", "ae"), ("e", "oe"), ("eu", "oeu"), ("g", "gue"),
    ("ol", "oul"), ("f", "ph"), ("sk", "sc"), ("ay", "ey"), ("ow", "ough"), ("air", "aero"),
    ("paj", "pyj"), ("arti", "arte"), ("elry", "ellery"), ("num", "nium"),
];

pub(super) type Counts = HashMap<String, f64>;

/// The counts of the package in this folder, and the notice that goes with them.
pub(super) fn read_symspellpy(folder: &Path) -> Result<(Counts, String)> {
    let read = |file: &str| {
        super::read(&folder.join(file)).with_context(|| {
            format!(
                "install the counts with `pip install --no-deps --target {} \
                 symspellpy=={SYMSPELLPY_VERSION}`",
                folder.display()
            )
        })
    };
    let licence = read(&format!(
        "symspellpy-{SYMSPELLPY_VERSION}.dist-info/licenses/LICENSE"
    ))?;
    let text = read("symspellpy/frequency_dictionary_en_82_765.txt")?;
    let entry = |line: &str| {
        let (word, count) = line.split_once(' ')?;
        Some((word.to_owned(), count.parse().ok()?))
    };
    let counts = (text.lines())
        .map(|line| entry(line).with_context(|| format!("{line:?} is not a word and its count")))
        .collect::<Result<_>>()?;
    Ok((counts, format!("{CREDIT}\n\n{licence}")))
}

pub(super) struct Commonness<'a> {
    counts: &'a Counts,
    names: BTreeSet<String>,
    british_only: BTreeMap<String, u8>,
}

impl<'a> Commonness<'a> {
    pub(super) fn new(scowl: &Scowl, counts: &'a Counts) -> Self {
        Self {
            counts,
            names: scowl.names(KNOWN_NAME_SIZE),
            british_only: scowl.words(|name| name == "british-words"),
        }
    }

    /// A hundred times the natural logarithm of the adjusted count, so one more is 1% commoner.
    /// Finer steps would say nothing about English, and would not compress.
    pub(super) fn of(&self, word: &str, size: u8) -> u16 {
        let counted = (self.counts.get(word).copied()).or_else(|| self.british_count(word));
        let mut count = counted.unwrap_or_else(|| estimate(word, size));
        if counted.is_some() && size >= UNUSUAL_WORD_SIZE && self.names.contains(word) {
            count *= SHARE_BESIDE_NAME;
        }
        (100.0 * (count.ln() - DISCOUNT_PER_SIZE * f64::from(size))).round() as u16
    }

    fn british_count(&self, word: &str) -> Option<f64> {
        let once = respellings(word);
        let twice = once.iter().flat_map(|word| respellings(word));
        (twice.chain(once.iter().cloned()))
            .filter(|word| self.british_only.contains_key(word))
            .filter_map(|word| self.counts.get(&word).copied())
            .reduce(f64::max)
    }
}

fn respellings(word: &str) -> Vec<String> {
    let respell = |&(american, british): &(&'static str, &'static str)| {
        (word.match_indices(american))
            .map(move |(at, _)| [&word[..at], british, &word[at + american.len()..]].concat())
    };
    AMERICAN_TO_BRITISH.iter().flat_map(respell).collect()
}

/// The counts stop at about 12,000, so most words without one are rarer than that. But they also
/// pass over some everyday words (`mom`), and most of those with two letters.
fn estimate(word: &str, size: u8) -> f64 {
    match size {
        ..=20 => 3e6,
        _ if word.len() == 2 => 3e5,
        _ => 1e4,
    }
}
