//! A query in terms of spellings, for solvers that need no links.

use std::borrow::Cow;
use std::iter::once;
use std::{fmt, vec};

use rustc_hash::FxHashSet;

use crate::dictionary::LayerWords;
use crate::moves::{Site, SpellingBatch};
use crate::{Deadline, Ends, Error, Ladder, LazyLayer, Meter, Moves, Side, WordId};

/// Spellings, in a hash set.
pub type WordSet = FxHashSet<Box<str>>;

/// Two ends that are neither equal nor one step apart, and the words that could join them.
///
/// In every spelling given or taken here, one `char` is one letter. Where a list's letters are
/// longer, each has a stand-in, which [`printed`](Self::printed) and [`ladder`](Self::ladder) spell back.
pub struct Spellings<'a> {
    layer: LazyLayer<'a>,
    words: &'a LayerWords,
    normalised: [Cow<'a, str>; 2],
    /// Both ends with a `char` for each letter, in the rare case that this changes them.
    recoded: Option<Box<[String; 2]>>,
    deadline: &'a Deadline,
}

impl<'a> Spellings<'a> {
    pub(crate) fn new(
        layer: LazyLayer<'a>,
        normalised: [Cow<'a, str>; 2],
        deadline: &'a Deadline,
    ) -> Self {
        let words = layer.words();
        let recoded = match words.alphabet().encode([&normalised[0], &normalised[1]]) {
            [Cow::Borrowed(_), Cow::Borrowed(_)] => None,
            changed => Some(Box::new(changed.map(Cow::into_owned))),
        };
        Self {
            layer,
            words,
            normalised,
            recoded,
            deadline,
        }
    }

    /// The start word, which may be unlisted.
    pub fn start(&self) -> &str {
        self.encoded(Side::Start)
    }

    /// The end word, which may be unlisted.
    pub fn end(&self) -> &str {
        self.encoded(Side::End)
    }

    /// One of those two, as it is printed.
    pub fn normalised(&self, side: Side) -> &str {
        &self.normalised[side as usize]
    }

    #[inline]
    fn encoded(&self, side: Side) -> &str {
        match &self.recoded {
            Some(recoded) => &recoded[side as usize],
            None => self.normalised(side),
        }
    }

    /// Finds both ends among the listed words.
    #[inline]
    pub fn ends(&self) -> Ends {
        Ends([self.start(), self.end()].map(|end| self.layer.encoded_end(end)))
    }

    /// The words of the ladder that a path from one end's origins to the other's makes.
    pub fn words_along(&self, path: &[WordId]) -> Vec<String> {
        let [start, end] = [self.start(), self.end()].map(|end| once(end.to_owned()));
        let path = path.iter().map(|&id| self.word(id));
        let mut words = Vec::from_iter(start.chain(path).chain(end));
        // A listed end is on the path already.
        words.dedup();
        words
    }

    /// The steps allowed.
    #[inline]
    pub fn moves(&self) -> Moves {
        self.words.moves()
    }

    /// Tells this set of [`words`](Self::words) from the graph's others, for a
    /// [`PerLayer`](crate::PerLayer).
    pub fn key(&self) -> usize {
        self.words.key()
    }

    /// The listed words that a ladder could use, in the order of their [`WordId`]s.
    pub fn words(&self) -> impl ExactSizeIterator<Item = String> {
        (0..self.words.len()).map(|index| self.word(WordId::from_index(index)))
    }

    /// The same words in a new hash set.
    pub fn word_set(&self) -> WordSet {
        self.words().map(Box::from).collect()
    }

    /// The spelling of a listed word.
    pub fn word(&self, id: WordId) -> String {
        self.words.encoded_word(id)
    }

    /// The ID of a word, if it is listed.
    pub fn find(&self, word: &str) -> Option<WordId> {
        self.words.find(word)
    }

    /// The listed words one step from a word, listed or not, in ascending order.
    pub fn neighbours(&self, word: &str) -> Vec<WordId> {
        self.words.neighbours(word)
    }

    /// The same words as a graph, for a search that needs the neighbours of few.
    pub fn layer(&self) -> LazyLayer<'a> {
        self.layer
    }

    /// Every spelling one move from `word`, listed or not, once each; of its anagrams, only the
    /// listed ones.
    pub fn candidates<'w>(&'w self, word: &'w str) -> Candidates<'w> {
        Candidates {
            words: self.words,
            word,
            sites: (self.moves().sites(word, self.words.alphabet().symbols())).into_iter(),
            anagrams: self.words.anagrams(word).into_iter(),
            batch: SpellingBatch::default(),
            given: 0,
            meter: Meter::new(self.deadline),
        }
    }

    pub(crate) fn layer_words(&self) -> &'a LayerWords {
        self.words
    }

    /// An end or a listed word, as it is printed.
    pub fn printed(&self, word: &str) -> String {
        let mut text = String::with_capacity(word.len());
        self.print(word, &mut text);
        text
    }

    /// The ladder of these words, ends included, or `None` if there are none.
    pub fn ladder(&self, words: &[String]) -> Option<Ladder> {
        let mut ladder = Ladder::with_capacity(words.len(), words.iter().map(String::len).sum());
        (words.iter()).for_each(|word| ladder.push_with(|text| self.print(word, text)));
        (!words.is_empty()).then_some(ladder)
    }

    fn print(&self, word: &str, text: &mut String) {
        let alphabet = self.words.alphabet();
        match word {
            _ if word == self.start() => text.push_str(self.normalised(Side::Start)),
            _ if word == self.end() => text.push_str(self.normalised(Side::End)),
            _ => alphabet.spell(word.chars().filter_map(|c| alphabet.code(c)), text),
        }
    }
}

/// What [`Spellings::candidates`] gives. They share one buffer, so none costs an allocation.
pub struct Candidates<'a> {
    words: &'a LayerWords,
    word: &'a str,
    sites: vec::IntoIter<Site<'a>>,
    anagrams: vec::IntoIter<WordId>,
    batch: SpellingBatch,
    /// How much of `batch` has been handed out.
    given: usize,
    meter: Meter,
}

impl Candidates<'_> {
    /// The next spelling, or an error once the query's deadline has passed: a long word over a
    /// large alphabet has millions.
    #[inline]
    pub fn try_next(&mut self) -> Result<Option<&str>, Error> {
        while self.given == self.batch.len() {
            if !self.refill()? {
                return Ok(None);
            }
        }
        self.given += 1;
        Ok(Some(self.batch.get(self.given - 1)))
    }

    /// Writes the next batch, which may be empty, or tells that there is none.
    fn refill(&mut self) -> Result<bool, Error> {
        self.batch.clear();
        self.given = 0;
        if let Some(site) = self.sites.next() {
            site.write(self.word, &mut self.batch);
        } else if let Some(id) = self.anagrams.next() {
            self.batch.push(&[&self.words.encoded_word(id)]);
        } else {
            return Ok(false);
        }
        self.meter.work(self.batch.bytes())?;
        Ok(true)
    }
}

impl fmt::Debug for Spellings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Spellings").field(&self.normalised).finish()
    }
}

impl fmt::Debug for Candidates<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Candidates").finish_non_exhaustive()
    }
}
