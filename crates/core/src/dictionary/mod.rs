//! The word list: normalised, sorted, free of duplicates and packed.

mod alphabet;
mod builder;
mod group;
mod key;
mod sort;
mod sorted;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use rayon::prelude::*;

pub(crate) use alphabet::Alphabet;
pub use builder::DictionaryBuilder;
pub(crate) use group::{Group, Keys};
pub(crate) use key::{Key, Packed, Shape};
pub(crate) use sorted::Sorted;

use crate::{Accents, Error};

/// An immutable set of words. Cloning it is cheap, and clones share their memory.
///
/// Words are stored as integers, a few bits to a letter, so reading one back makes a `String`.
/// Methods that look a word up expect it [normalised](Self::normalise).
#[derive(Clone)]
pub struct Dictionary(Arc<Contents>);

struct Contents {
    alphabet: Alphabet,
    accents: Accents,
    /// One for each length that has words, shortest first.
    groups: Vec<Arc<Group>>,
}

impl Dictionary {
    /// Normalises and stores these words, on all threads. Any symbol counts as a letter.
    /// [`DictionaryBuilder`] also takes commonness, and lets you skip a bad word.
    pub fn from_words(words: &[impl AsRef<str> + Sync]) -> Result<Self, Error> {
        let share = words
            .len()
            .div_ceil(4 * rayon::current_num_threads())
            .max(4096);
        let gather = |words: &[_]| {
            let mut builder = DictionaryBuilder::new();
            words
                .iter()
                .try_for_each(|word| builder.push(AsRef::<str>::as_ref(word)))?;
            Ok(builder)
        };
        let parts: Vec<Result<_, Error>> = words.par_chunks(share).map(gather).collect();
        let mut parts = parts.into_iter();
        parts
            .try_fold(DictionaryBuilder::new(), |all, part| {
                part.map(|p| all.merge(p))
            })?
            .build()
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.groups().iter().map(|group| group.len()).sum()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.groups().is_empty()
    }

    /// Every letter that occurs, in code-point order.
    pub fn alphabet(&self) -> &[char] {
        self.0.alphabet.letters()
    }

    /// How the words' accents were treated.
    pub fn accents(&self) -> Accents {
        self.0.accents
    }

    /// Spells `word` as this dictionary would store it.
    pub fn normalise<'w>(&self, word: &'w str) -> Cow<'w, str> {
        if self.0.alphabet.proves_normal(word) {
            Cow::Borrowed(word)
        } else {
            self.accents().normalise(word)
        }
    }

    /// Whether the word is listed.
    pub fn contains(&self, word: &str) -> bool {
        self.rank(word).is_some()
    }

    /// The lengths that have words, shortest first.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.groups().iter().map(|group| group.shape().letters())
    }

    /// Every word, by length and then in code-point order.
    pub fn words(&self) -> impl Iterator<Item = String> {
        self.lengths()
            .flat_map(|letters| self.words_of_length(letters))
    }

    /// The words with this many letters, in code-point order.
    pub fn words_of_length(&self, letters: usize) -> impl ExactSizeIterator<Item = String> {
        let group = self.group(letters);
        (0..group.map_or(0, |group| group.len())).map(move |index| {
            let mut word = String::with_capacity(letters);
            if let Some(group) = group {
                group.push_word(index, self.codes(), &mut word);
            }
            word
        })
    }

    /// Whether some words are commoner than others.
    pub fn has_commonness(&self) -> bool {
        self.groups().iter().any(|group| group.has_ranks())
    }

    /// How many words are commoner than this one, or `None` if it is not listed.
    /// Without commonness every rank is 0.
    pub fn rank(&self, word: &str) -> Option<u32> {
        let group = self.group(word.chars().count())?;
        group
            .find(word, self.codes())
            .map(|index| group.rank(index))
    }

    #[inline]
    pub(crate) fn codes(&self) -> &Alphabet {
        &self.0.alphabet
    }

    pub(crate) fn groups(&self) -> &[Arc<Group>] {
        &self.0.groups
    }

    pub(crate) fn group(&self, letters: usize) -> Option<&Arc<Group>> {
        self.groups()
            .iter()
            .find(|group| group.shape().letters() == letters)
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary")
            .field("words", &self.len())
            .finish_non_exhaustive()
    }
}
