//! The dictionary itself: counting, listing and looking up its words.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::alphabet::Alphabet;
use super::group::Group;
use crate::LetterRules;

/// An immutable set of words. Cloning it is cheap, and clones share their memory.
///
/// Words are stored as integers, a few bits to a letter, so reading one back makes a `String`.
/// Methods that look a word up expect it [normalised](Self::normalise).
#[derive(Clone)]
pub struct Dictionary {
    contents: Arc<Contents>,
    is_curated: bool,
}

struct Contents {
    alphabet: Alphabet,
    /// One for each length that has words, shortest first.
    groups: Vec<Arc<Group>>,
    /// How many words people know, if not all. Their ranks are the lowest.
    known_words: Option<u32>,
}

impl Dictionary {
    pub(crate) fn new(
        alphabet: Alphabet,
        groups: Vec<Arc<Group>>,
        known_words: Option<u32>,
    ) -> Self {
        let contents = Contents {
            alphabet,
            groups,
            known_words,
        };
        Self {
            contents: Arc::new(contents),
            is_curated: false,
        }
    }

    /// The same words, marked as chosen one by one for ordinary players, or not. More of such a list
    /// counts as everyday words, in which puzzles come first.
    #[must_use]
    pub fn curated(self, is_curated: bool) -> Self {
        Self { is_curated, ..self }
    }

    /// What [`curated`](Self::curated) set.
    pub fn is_curated(&self) -> bool {
        self.is_curated
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.groups().iter().map(|group| group.len()).sum()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.groups().is_empty()
    }

    /// Every character that occurs, in code-point order.
    pub fn alphabet(&self) -> &[char] {
        self.contents.alphabet.characters()
    }

    /// What a letter is, and which spellings are the same word.
    pub fn rules(&self) -> &LetterRules {
        self.contents.alphabet.rules()
    }

    /// Spells `word` as this dictionary would store it.
    pub fn normalise<'w>(&self, word: &'w str) -> Cow<'w, str> {
        self.contents.alphabet.normalise(word)
    }

    /// Whether the word is listed.
    pub fn contains(&self, word: &str) -> bool {
        self.rank(word).is_some()
    }

    /// The lengths that have words, shortest first.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.groups().iter().map(|group| group.layout().letters())
    }

    /// Every word, by length and then in code-point order.
    pub fn words(&self) -> impl Iterator<Item = String> {
        self.lengths()
            .flat_map(|letters| self.words_of_length(letters))
    }

    /// The words with this many letters, in code-point order.
    pub fn words_of_length(&self, letters: usize) -> impl ExactSizeIterator<Item = String> {
        let group = self.group(letters);
        let word = move |index| group.map(|group| group.word(index, self.codes()));
        (0..group.map_or(0, |group| group.len())).map(move |index| word(index).unwrap_or_default())
    }

    /// Whether words differ in [`rank`](Self::rank), be it only that some are hidden or unknown.
    pub fn has_ranks(&self) -> bool {
        self.groups().iter().any(|group| group.has_ranks())
    }

    /// How many words are commoner than this one, or `None` if it is not listed.
    /// Without commonness every rank is 0.
    pub fn rank(&self, word: &str) -> Option<u32> {
        let (place, index) = self.locate(word)?;
        Some(self.groups()[place].rank(index))
    }

    /// Every word with its rank.
    pub(super) fn ranked_words(&self) -> impl Iterator<Item = (String, u32)> {
        self.groups().iter().flat_map(move |group| {
            (0..group.len()).map(move |index| (group.word(index, self.codes()), group.rank(index)))
        })
    }

    /// The place of a normalised word's group, and its place there.
    pub(super) fn locate(&self, word: &str) -> Option<(usize, usize)> {
        let [word] = self.codes().encode([word]);
        let letters = word.chars().count();
        let place = self.lengths().position(|length| length == letters)?;
        Some((place, self.groups()[place].find(&word, self.codes())?))
    }

    pub(crate) fn known_words(&self) -> Option<u32> {
        self.contents.known_words
    }

    #[inline]
    pub(crate) fn codes(&self) -> &Alphabet {
        &self.contents.alphabet
    }

    pub(crate) fn groups(&self) -> &[Arc<Group>] {
        &self.contents.groups
    }

    pub(super) fn group(&self, letters: usize) -> Option<&Arc<Group>> {
        self.groups()
            .iter()
            .find(|group| group.layout().letters() == letters)
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary")
            .field("words", &self.len())
            .finish_non_exhaustive()
    }
}
