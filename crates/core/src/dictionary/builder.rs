//! Gathers words by length, and learns the alphabet on the way.

use std::fmt;
use std::sync::Arc;

use rayon::prelude::*;

use super::alphabet::{Alphabet, MAX_LONG_LETTERS};
use super::chunk::Chunk;
use super::contents::Dictionary;
use super::group::Group;
use super::interner::Interner;
use super::key::KeyLayout;
use super::ranking::Ranking;
use super::sort::sort_group;
use crate::letters::checked_length;
use crate::{Error, LetterRules};

const BYTE_VALUES: usize = 256;

/// What is known of a code point.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sighting {
    Unseen,
    /// In some word, but a word that holds it has to be folded.
    Unstable,
    Stable,
}

/// Makes a [`Dictionary`] one word at a time.
///
/// To read on several threads, give each its own builder and [`merge`](Self::merge) them.
#[derive(Default)]
pub struct DictionaryBuilder {
    rules: LetterRules,
    /// Indexed by code point.
    sightings: Vec<Sighting>,
    /// Indexed by word length.
    chunks: Vec<Vec<Chunk>>,
    /// Where letters may be long: this builder's letters, then those of each merged one.
    interners: Vec<Interner>,
    encoded: String,
}

impl DictionaryBuilder {
    /// An empty builder with the default [`LetterRules`].
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty builder that follows these rules, as will queries on its dictionary.
    pub fn with_rules(rules: LetterRules) -> Self {
        Self {
            interners: Vec::from_iter(rules.has_long_letters().then(Interner::default)),
            rules,
            ..Self::default()
        }
    }

    /// Adds a word, normalised. An empty or overlong one is refused, and the builder stays usable.
    #[inline]
    pub fn push(&mut self, word: &str) -> Result<(), Error> {
        self.store(word).map(drop)
    }

    /// Adds a word with a score, higher being commoner. A repeated word keeps its highest score,
    /// and a word without one is rarer than all that have one.
    pub fn push_with_commonness(&mut self, word: &str, commonness: f64) -> Result<(), Error> {
        self.store(word)
            .map(|chunk| chunk.score_last_word(commonness))
    }

    /// The words of both builders, under the rules of `self`.
    #[must_use]
    pub fn merge(mut self, other: Self) -> Self {
        if other.rules != self.rules {
            self.push_again(&other);
            return self;
        }
        for (point, sighting) in other.sightings.into_iter().enumerate() {
            let known = entry(&mut self.sightings, point, || Sighting::Unseen);
            *known = sighting.max(*known);
        }
        for (letters, chunks) in other.chunks.into_iter().enumerate() {
            let moved = chunks.into_iter().map(|mut chunk| {
                chunk.table += self.interners.len();
                chunk
            });
            entry(&mut self.chunks, letters, Vec::new).extend(moved);
        }
        self.interners.extend(other.interners);
        self
    }

    /// Sorts the words and drops the duplicates, on all threads.
    pub fn build(self) -> Result<Dictionary, Error> {
        self.build_with(false)
    }

    pub(super) fn build_with(self, unscored_is_unknown: bool) -> Result<Dictionary, Error> {
        let (alphabet, own_tables) = self.alphabet()?;
        let tables = code_tables(&alphabet, &own_tables);
        let scored = self.chunks.iter().flatten().any(Chunk::has_scores);

        let by_length = self.chunks.into_par_iter().enumerate().with_max_len(1);
        let sorted: Vec<_> = by_length
            .filter(|(_, chunks)| !chunks.is_empty())
            .map(|(letters, chunks)| {
                let layout = KeyLayout::new(letters, alphabet.bits_per_letter());
                (layout, sort_group(chunks, &layout, &tables, scored))
            })
            .collect();

        let ranking = Ranking::new(sorted.iter().flat_map(|(_, (_, scores))| scores).copied());
        let groups = sorted
            .into_iter()
            .map(|(layout, (keys, scores))| {
                Arc::new(Group::new(layout, keys, ranking.ranks(&scores).into()))
            })
            .collect();
        let known_words = unscored_is_unknown.then_some(ranking.scored());
        let dictionary = Dictionary::new(alphabet, groups, known_words);
        i32::try_from(dictionary.len()).map_err(|_| Error::TooManyWords)?;
        Ok(dictionary)
    }

    /// The alphabet, and each interner's table of codes.
    fn alphabet(&self) -> Result<(Alphabet, Vec<Vec<u32>>), Error> {
        let mut letters: Vec<String> = Vec::new();
        if self.interners.is_empty() {
            letters.extend(seen(&self.sightings).map(String::from));
        } else {
            letters.extend(self.interners.iter().flat_map(Interner::letters).cloned());
            letters.par_sort_unstable();
            letters.dedup();
            if letters.len() > MAX_LONG_LETTERS {
                return Err(Error::AlphabetTooLarge);
            }
        }
        let tables = self.interners.iter().map(|own| own.code_table(&letters));
        let tables = tables.collect();
        Ok((Alphabet::new(letters, self.rules.clone()), tables))
    }

    #[inline]
    fn store(&mut self, word: &str) -> Result<&mut Chunk, Error> {
        match self.stable_characters(word) {
            Some(letters) if self.interners.is_empty() => {
                let letters = checked_length(letters)?;
                Ok(append(&mut self.chunks, word, letters, &self.sightings))
            }
            Some(_) => self.store_long_letters(word),
            None => self.fold_and_store(word),
        }
    }

    /// The number of characters in `word`, if all are known to be stable.
    #[inline]
    fn stable_characters(&self, word: &str) -> Option<usize> {
        // ASCII needs no decoding and no branch, without which DNA is read a sixth slower.
        if let Some(known) = self.sightings.first_chunk::<BYTE_VALUES>()
            && word.is_ascii()
        {
            let is_stable = |all, byte: u8| all & (known[usize::from(byte)] == Sighting::Stable);
            return word.bytes().fold(true, is_stable).then_some(word.len());
        }
        let is_stable = |symbol| self.sightings.get(symbol as usize) == Some(&Sighting::Stable);
        let count = |count, symbol| is_stable(symbol).then_some(count + 1);
        word.chars().try_fold(0, count)
    }

    fn fold_and_store(&mut self, word: &str) -> Result<&mut Chunk, Error> {
        let word = self.rules.fold(word);
        if self.interners.is_empty() {
            let letters = checked_length(word.chars().count())?;
            self.sight(&word);
            Ok(append(&mut self.chunks, &word, letters, &self.sightings))
        } else {
            self.sight(&word);
            self.store_long_letters(&word)
        }
    }

    fn sight(&mut self, word: &str) {
        entry(&mut self.sightings, BYTE_VALUES, || Sighting::Unseen);
        for symbol in word.chars() {
            let known = entry(&mut self.sightings, symbol as usize, || Sighting::Unseen);
            if *known == Sighting::Unseen {
                *known = if self.rules.is_stable(symbol) {
                    Sighting::Stable
                } else {
                    Sighting::Unstable
                };
            }
        }
    }

    fn store_long_letters(&mut self, folded: &str) -> Result<&mut Chunk, Error> {
        let letters = self.rules.letters(folded);
        // A refused word must leave no letter behind, and a short text cannot be refused as long.
        if folded.len() > crate::MAX_LETTERS {
            checked_length(letters.clone().count())?;
        }
        self.encoded.clear();
        let mut count = 0;
        for letter in letters {
            self.encoded.push(self.interners[0].symbol(letter));
            count += 1;
        }
        let letters = checked_length(count)?;
        Ok(append(&mut self.chunks, &self.encoded, letters, &[]))
    }

    /// Adds the words of a builder that had other rules, less those that these rules refuse.
    fn push_again(&mut self, other: &Self) {
        let Ok((alphabet, own_tables)) = other.alphabet() else {
            return;
        };
        let tables = code_tables(&alphabet, &own_tables);
        for (letters, chunks) in other.chunks.iter().enumerate() {
            for chunk in chunks {
                let text = chunk.text();
                let mut codes = text.chars().map(|c| tables[chunk.table][c as usize]);
                for score in chunk.scores() {
                    let mut word = String::new();
                    alphabet.spell(codes.by_ref().take(letters), &mut word);
                    if let (Ok(stored), true) = (self.store(&word), chunk.has_scores()) {
                        stored.score_last_word(score);
                    }
                }
            }
        }
    }
}

/// The tables that [`Chunk::table`] counts in: the interners', or else the alphabet's own.
fn code_tables<'a>(alphabet: &'a Alphabet, own_tables: &'a [Vec<u32>]) -> Vec<&'a [u32]> {
    let own = own_tables.iter().map(Vec::as_slice);
    own.chain([alphabet.code_table()]).collect()
}

/// The characters of the words so far, ascending.
fn seen(sightings: &[Sighting]) -> impl Iterator<Item = char> {
    let seen = (0..)
        .zip(sightings)
        .filter(|&(_, &known)| known != Sighting::Unseen);
    seen.filter_map(|(point, _)| char::from_u32(point))
}

/// `sightings` is empty unless each letter is its own symbol.
#[inline]
fn append<'c>(
    chunks: &'c mut Vec<Vec<Chunk>>,
    encoded: &str,
    letters: usize,
    sightings: &[Sighting],
) -> &'c mut Chunk {
    let chunks = entry(chunks, letters, Vec::new);
    match chunks.last_mut() {
        Some(last) if last.is_full() => {
            last.compact(letters, seen(sightings));
            let next = last.successor();
            chunks.push(next);
        }
        // A chunk of another table came from a merged builder.
        Some(last) if last.table == 0 => {}
        _ => chunks.push(Chunk::default()),
    }
    let last = chunks.len() - 1;
    chunks[last].push(encoded);
    &mut chunks[last]
}

impl Dictionary {
    /// Normalises and stores these words, on all threads. Any symbol counts as a letter.
    /// [`DictionaryBuilder`] also takes commonness, and lets you skip a bad word.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Error> {
        const WORDS_AT_A_TIME: usize = 1 << 18;
        let gather = |words: &[&str]| {
            let mut builder = DictionaryBuilder::new();
            words.iter().try_for_each(|word| builder.push(word))?;
            Ok(builder)
        };
        let (mut words, mut all) = (words.into_iter(), DictionaryBuilder::new());
        loop {
            // The items may be unable to cross threads, but their text can.
            let batch = Vec::from_iter(words.by_ref().take(WORDS_AT_A_TIME));
            let texts = Vec::from_iter(batch.iter().map(AsRef::as_ref));
            let share = texts.len().div_ceil(rayon::current_num_threads());
            let parts = texts.par_chunks(share.max(4096)).map(gather);
            for part in parts.collect::<Vec<Result<_, Error>>>() {
                all = all.merge(part?);
            }
            if batch.len() < WORDS_AT_A_TIME {
                return all.build();
            }
        }
    }
}

impl fmt::Debug for DictionaryBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DictionaryBuilder")
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}

/// `items[index]`, after growing `items` to reach it.
#[inline]
fn entry<T>(items: &mut Vec<T>, index: usize, filler: impl FnMut() -> T) -> &mut T {
    if index >= items.len() {
        items.resize_with(index + 1, filler);
    }
    &mut items[index]
}
