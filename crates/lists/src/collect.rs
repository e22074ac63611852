//! Judges entries one by one, keeping the words and an account of the rest.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use word_ladder_core::{Case, DictionaryBuilder, LetterRules};

use crate::printable::excerpt;
use crate::repeats::Repeats;
use crate::spelling::{Speller, Spelling};
use crate::{ListArgs, ListFault, Note, SkipReason, Skipped};

/// Which entries to keep, and how to rank them.
pub(crate) struct Filter<'a> {
    pub args: &'a ListArgs,
    pub speller: Speller,
    /// Already normalised.
    pub excluded: FxHashSet<String>,
    pub useless_exclusion: Option<Note>,
    /// Words of other lengths are accounted for, but not stored.
    pub only_letters: Option<usize>,
}

/// What a list says of how common a word is.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Count {
    /// The list has no numbers.
    None,
    /// The list has numbers, but not for this word.
    Missing,
    Number(f64),
}

/// The words of one part of a list. Parts are read on separate threads, then merged in order.
pub(crate) struct Collector<'r> {
    filter: &'r Filter<'r>,
    words: DictionaryBuilder,
    /// Some normalised words, and whether every entry that makes one asks to have it hidden.
    hidden: FxHashMap<String, bool>,
    repeats: Repeats,
    usable: u64,
    excluded: u64,
    skipped: BTreeMap<SkipReason, Skipped>,
    capitalised: Tally,
    turkish: Tally,
    missing_numbers: Tally,
    commonest: Commonest,
}

impl<'r> Collector<'r> {
    pub(crate) fn new(filter: &'r Filter<'r>) -> Self {
        Self {
            filter,
            words: DictionaryBuilder::with_rules(filter.speller.rules().clone()),
            hidden: FxHashMap::default(),
            repeats: Repeats::new(),
            usable: 0,
            excluded: 0,
            skipped: BTreeMap::new(),
            capitalised: Tally::default(),
            turkish: Tally::default(),
            missing_numbers: Tally::default(),
            commonest: Commonest::default(),
        }
    }

    pub(crate) fn filter(&self) -> &'r Filter<'r> {
        self.filter
    }

    /// Takes an entry, word or not. `position` grows through the file.
    pub(crate) fn entry(&mut self, entry: &str, position: usize, count: Count) {
        let speller = &self.filter.speller;
        match speller
            .quick(entry)
            .map_or_else(|| speller.thorough(entry), Ok)
        {
            Ok(spelling) => self.word(entry, spelling, position, count),
            Err(reason) => self.skip(entry, reason),
        }
    }

    /// As [`entry`](Self::entry) without a count, and says whether the options keep it.
    pub(crate) fn keeps(&mut self, entry: &str, position: usize) -> bool {
        let before = self.usable;
        self.entry(entry, position, Count::None);
        self.usable > before
    }

    /// Counts a word of plain letters and says so, if nothing more is needed of one this long.
    #[inline]
    pub(crate) fn passes_over(&mut self, letters: usize) -> bool {
        let filter = self.filter;
        let is_unwanted = |wanted| !filter.speller.may_have_length(letters, wanted);
        let passes = filter.only_letters.is_some_and(is_unwanted) && filter.excluded.is_empty();
        self.usable += u64::from(passes);
        passes
    }

    /// Takes an entry that is known to be a word.
    #[inline]
    pub(crate) fn word(&mut self, word: &str, spelling: Spelling, position: usize, count: Count) {
        let (filter, rules) = (self.filter, self.filter.speller.rules());
        if spelling.traits.has_capital() && filter.args.skip_capitalised == Some(true) {
            return self.skip(word, SkipReason::Capitalised);
        }
        if !filter.excluded.is_empty() && filter.excluded.contains(&*rules.normalise(word)) {
            self.excluded += 1;
            return;
        }
        self.usable += 1;
        if spelling.traits.has_capital() {
            self.capitalised.add(word);
        }
        if spelling.traits.is_turkish() {
            self.turkish.add(word);
        }
        let commonness = match count {
            _ if filter.args.is_ranked() => Some(-(position as f64)),
            Count::None => None,
            Count::Missing => {
                self.missing_numbers.add(word);
                Some(f64::MIN)
            }
            Count::Number(number) => {
                self.commonest.offer(word, number, rules);
                Some(number)
            }
        };
        if filter
            .only_letters
            .is_none_or(|wanted| filter.speller.has_length(word, spelling, wanted))
        {
            self.store(word, commonness);
        }
    }

    fn store(&mut self, word: &str, commonness: Option<f64>) {
        // A repeat adds nothing, unless its number may be higher than the first time.
        if (commonness.is_none() || self.filter.args.is_ranked()) && self.repeats.is_repeat(word) {
            return;
        }
        let stored = match commonness {
            Some(commonness) => self.words.push_with_commonness(word, commonness),
            None => self.words.push(word),
        };
        debug_assert!(stored.is_ok(), "the length of {word:?} was checked");
    }

    /// A normalised word is hidden if it has votes for that, and none against.
    pub(crate) fn vote_to_hide(&mut self, word: &str, hides: bool) {
        *self.hidden.entry(word.to_owned()).or_insert(true) &= hides;
    }

    pub(crate) fn skip(&mut self, entry: &str, reason: SkipReason) {
        let speller = &self.filter.speller;
        let first = || Skipped {
            reason,
            count: 0,
            example: excerpt(entry),
            character: speller.character_at_fault(entry, reason),
        };
        self.skipped.entry(reason).or_insert_with(first).count += 1;
    }

    /// Adds the part of the list that comes next.
    pub(crate) fn merge(mut self, later: Self) -> Self {
        self.words = self.words.merge(later.words);
        for (word, hides) in later.hidden {
            self.vote_to_hide(&word, hides);
        }
        self.usable += later.usable;
        self.excluded += later.excluded;
        for (reason, skipped) in later.skipped {
            let earlier = self.skipped.entry(reason);
            earlier
                .and_modify(|earlier| earlier.count += skipped.count)
                .or_insert(skipped);
        }
        self.capitalised.merge(later.capitalised);
        self.turkish.merge(later.turkish);
        self.missing_numbers.merge(later.missing_numbers);
        self.commonest
            .merge(later.commonest, self.filter.speller.rules());
        self
    }

    fn skipped(&self) -> Vec<Skipped> {
        self.skipped.values().cloned().collect()
    }

    pub(crate) fn entries(&self) -> u64 {
        self.usable + self.excluded + self.skipped.values().map(|s| s.count).sum::<u64>()
    }

    /// Fails if nothing is left, or if so much is unusable that a guessed layout must be wrong.
    pub(crate) fn check(&self, layout_was_guessed: bool) -> Result<(), ListFault> {
        let skipped = self.skipped();
        if self.usable == 0 {
            return Err(match (self.excluded, skipped.len()) {
                (0, 0) => ListFault::Empty,
                (0, _) => ListFault::NoUsableWord { skipped },
                _ => ListFault::AllExcluded,
            });
        }
        let entries = self.entries();
        let unusable = skipped.iter().filter(|s| s.reason.is_unexpected());
        if layout_was_guessed && unusable.map(|s| s.count).sum::<u64>() * 2 > entries {
            return Err(ListFault::MostlySkipped { entries, skipped });
        }
        Ok(())
    }

    /// Gives up the words and the hidden entries, and adds the account of them to `notes`.
    pub(crate) fn finish(self, notes: &mut Vec<Note>) -> (DictionaryBuilder, Vec<String>) {
        if !self.skipped.is_empty() {
            notes.push(Note::Skipped(self.skipped()));
        }
        let missing = self.missing_numbers.seen();
        notes.extend(missing.map(|(count, example)| Note::MissingNumbers { count, example }));
        notes.extend(self.commonest.into_note());
        let case = self.filter.speller.rules().get_case();
        let is_mixed = |&(count, _): &(u64, _)| count < self.usable && case != Case::Keep;
        let capitalised = self.capitalised.seen().filter(is_mixed);
        notes.extend(capitalised.map(|(count, example)| Note::MixedCase { count, example }));
        let turkish = self.turkish.seen().filter(|_| case != Case::Turkish);
        notes.extend(turkish.map(|(_, example)| Note::TurkishLetters { example }));
        if self.excluded > 0 {
            notes.push(Note::Excluded(self.excluded));
        }
        let unanimous = self.hidden.into_iter().filter(|&(_, hides)| hides);
        let hidden = Vec::from_iter(unanimous.map(|(word, _)| word));
        if !hidden.is_empty() {
            notes.push(Note::NotSuggested(hidden.len() as u64));
        }
        (self.words, hidden)
    }
}

/// How often something was seen, and the first case of it.
#[derive(Default)]
struct Tally {
    count: u64,
    first: String,
}

impl Tally {
    fn add(&mut self, entry: &str) {
        if self.count == 0 {
            self.first = excerpt(entry);
        }
        self.count += 1;
    }

    fn merge(&mut self, later: Self) {
        if self.count == 0 {
            self.first = later.first;
        }
        self.count += later.count;
    }

    fn seen(self) -> Option<(u64, String)> {
        (self.count > 0).then_some((self.count, self.first))
    }
}

/// The commonest words, which let a person see at a glance whether the right column was read.
#[derive(Default)]
struct Commonest {
    /// Highest first; of equals, the earliest.
    words: Vec<(String, f64)>,
    lowest: Option<f64>,
}

impl Commonest {
    const SHOWN: usize = 3;

    fn offer(&mut self, word: &str, number: f64, rules: &LetterRules) {
        self.lowest = Some(self.lowest.map_or(number, |lowest| lowest.min(number)));
        let place = self.words.partition_point(|&(_, other)| other >= number);
        if place == Self::SHOWN {
            return;
        }
        let word = rules.normalise(word);
        if self.words[..place].iter().all(|(other, _)| *other != word) {
            self.words.retain(|(other, _)| *other != word);
            self.words.insert(place, (word.into_owned(), number));
            self.words.truncate(Self::SHOWN);
        }
    }

    fn merge(&mut self, later: Self, rules: &LetterRules) {
        for (word, number) in later.words {
            self.offer(&word, number, rules);
        }
        self.lowest = self.lowest.into_iter().chain(later.lowest).reduce(f64::min);
    }

    fn into_note(self) -> Option<Note> {
        let &(_, highest) = self.words.first()?;
        Some(if self.lowest == Some(highest) {
            Note::EqualNumbers
        } else {
            Note::Commonest(self.words.iter().map(|(word, _)| excerpt(word)).collect())
        })
    }
}
