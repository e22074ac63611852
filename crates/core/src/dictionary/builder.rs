//! Gathers words by length, and learns the alphabet on the way.

use std::fmt;
use std::sync::Arc;

use rayon::prelude::*;

use super::sort::{Chunk, sort_group};
use super::{Alphabet, Contents, Dictionary, Group, Shape};
use crate::normalise::checked_length;
use crate::{Accents, Error};

/// What is known of a code point.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sighting {
    Unseen,
    /// In the alphabet, but a word that holds it has to be normalised.
    Unstable,
    Stable,
}

/// Makes a [`Dictionary`] one word at a time.
///
/// To read on several threads, give each its own builder and [`merge`](Self::merge) them.
#[derive(Default)]
pub struct DictionaryBuilder {
    accents: Accents,
    /// Indexed by code point.
    sightings: Vec<Sighting>,
    /// Indexed by word length.
    chunks: Vec<Vec<Chunk>>,
}

impl DictionaryBuilder {
    /// An empty builder that keeps accents.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty builder that treats accents this way, as will queries on its dictionary.
    pub fn with_accents(accents: Accents) -> Self {
        Self {
            accents,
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

    /// The words of both builders, with accents treated as `self` treats them.
    #[must_use]
    pub fn merge(mut self, other: Self) -> Self {
        if other.accents != self.accents {
            other
                .chunks
                .iter()
                .enumerate()
                .for_each(|(letters, of)| self.push_again(letters, of));
            return self;
        }
        for (point, sighting) in other.sightings.into_iter().enumerate() {
            let known = entry(&mut self.sightings, point, || Sighting::Unseen);
            *known = sighting.max(*known);
        }
        for (letters, chunks) in other.chunks.into_iter().enumerate() {
            entry(&mut self.chunks, letters, Vec::new).extend(chunks);
        }
        self
    }

    /// Sorts the words and drops the duplicates, on all threads.
    pub fn build(self) -> Result<Dictionary, Error> {
        let seen = (0..)
            .zip(&self.sightings)
            .filter(|&(_, &known)| known != Sighting::Unseen);
        let letters = seen
            .filter_map(|(point, _)| char::from_u32(point))
            .collect();
        let alphabet = Alphabet::new(letters, self.accents);
        let scored = self.chunks.iter().flatten().any(Chunk::has_scores);

        let by_length = self.chunks.into_par_iter().enumerate().with_max_len(1);
        let sorted: Vec<_> = by_length
            .filter(|(_, chunks)| !chunks.is_empty())
            .map(|(letters, chunks)| {
                let shape = Shape::new(letters, alphabet.bits_per_letter());
                (shape, sort_group(chunks, &shape, &alphabet, scored))
            })
            .collect();

        let ranking = Ranking::new(sorted.iter().flat_map(|(_, (_, scores))| scores).copied());
        let groups = sorted
            .into_iter()
            .map(|(shape, (keys, scores))| {
                Arc::new(Group::new(shape, keys, ranking.ranks(&scores)))
            })
            .collect();
        let dictionary = Dictionary(Arc::new(Contents {
            alphabet,
            accents: self.accents,
            groups,
        }));
        i32::try_from(dictionary.len()).map_err(|_| Error::TooManyWords)?;
        Ok(dictionary)
    }

    #[inline]
    fn store(&mut self, word: &str) -> Result<&mut Chunk, Error> {
        let is_stable = |letter| self.sightings.get(letter as usize) == Some(&Sighting::Stable);
        match word
            .chars()
            .try_fold(0, |count, letter| is_stable(letter).then_some(count + 1))
        {
            Some(letters) => Ok(self.append(word, checked_length(letters)?)),
            None => self.normalise_and_store(word),
        }
    }

    fn normalise_and_store(&mut self, word: &str) -> Result<&mut Chunk, Error> {
        let word = self.accents.normalise(word);
        let letters = checked_length(word.chars().count())?;
        for letter in word.chars() {
            let known = entry(&mut self.sightings, letter as usize, || Sighting::Unseen);
            if *known == Sighting::Unseen {
                let stable = self.accents.is_stable(letter);
                *known = if stable {
                    Sighting::Stable
                } else {
                    Sighting::Unstable
                };
            }
        }
        Ok(self.append(&word, letters))
    }

    #[inline]
    fn append(&mut self, word: &str, letters: usize) -> &mut Chunk {
        let chunks = entry(&mut self.chunks, letters, Vec::new);
        if chunks.last().is_none_or(Chunk::is_full) {
            chunks.push(chunks.last().map_or_else(Chunk::default, Chunk::successor));
        }
        let last = chunks.len() - 1;
        chunks[last].push(word);
        &mut chunks[last]
    }

    fn push_again(&mut self, letters: usize, chunks: &[Chunk]) {
        for (word, score) in chunks.iter().flat_map(|chunk| chunk.entries(letters)) {
            // Folding neither empties nor lengthens a word, so none is refused.
            if let (Ok(chunk), Some(score)) = (self.store(&word), score) {
                chunk.score_last_word(score);
            }
        }
    }
}

impl fmt::Debug for DictionaryBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DictionaryBuilder")
            .field("accents", &self.accents)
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

/// Every word's score, highest first; empty if the scores tell no word from another.
struct Ranking(Vec<f64>);

impl Ranking {
    fn new(scores: impl Iterator<Item = f64>) -> Self {
        let mut scores: Vec<f64> = scores.collect();
        scores.par_sort_unstable_by(|a, b| b.total_cmp(a));
        Self(if scores.first() == scores.last() {
            Vec::new()
        } else {
            scores
        })
    }

    fn ranks(&self, scores: &[f64]) -> Vec<u32> {
        if self.0.is_empty() {
            return Vec::new();
        }
        scores
            .par_iter()
            .map(|score| self.0.partition_point(|other| other > score) as u32)
            .collect()
    }
}
