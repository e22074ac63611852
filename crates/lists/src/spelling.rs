//! Judges whether an entry is a word. This runs on every line of every list, so most entries are
//! settled by one table look-up a character, without being normalised.

use std::iter::once;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use unicode_normalization::char::{canonical_combining_class, is_combining_mark};
use unicode_normalization::{IsNormalized, is_nfc_quick};
use word_ladder_core::{Accents, LetterRules, MAX_LETTERS, Split, is_control};

use crate::SkipReason;
use crate::lines::HEAD_BYTES;

/// What is true of a character, or of any character in an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Traits(u8);

impl Traits {
    /// A lower-case letter that is stored as it is.
    pub(crate) const PLAIN: Self = Self(Self::KNOWN);

    /// Tells a filled place in the table from an empty one.
    const KNOWN: u8 = 1;
    const CAPITAL: u8 = 2;
    const TURKISH: u8 = 4;
    const SYMBOL: u8 = 8;
    /// Normalising may change it.
    const UNSTABLE: u8 = 16;
    /// It may not be exactly one letter of the word, digraphs aside.
    const UNEVEN: u8 = 32;

    pub(crate) fn has_capital(self) -> bool {
        self.has(Self::CAPITAL)
    }

    /// Whether there is an `İ` or an `ı`.
    pub(crate) fn is_turkish(self) -> bool {
        self.has(Self::TURKISH)
    }

    fn has(self, flags: u8) -> bool {
        self.0 & flags != 0
    }
}

/// What is known of an entry that is a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spelling {
    /// Its length once normalised, if that came free. Digraphs may make it shorter.
    pub letters: Option<usize>,
    pub traits: Traits,
}

/// The characters of up to three bytes, which are those of every living script.
const TABLE_CHARACTERS: usize = 0x1_0000;

/// Judges entries under one set of rules.
pub(crate) struct Speller {
    rules: LetterRules,
    any_symbols: bool,
    /// The digraphs, normalised. Symbols in them are part of a letter.
    digraphs: Vec<String>,
    /// The most characters that a digraph joins; 1 if there are none.
    longest_digraph: usize,
    /// The characters that open a respelling, normalised by the other rules.
    openers: Vec<char>,
    /// Each character's [`Traits`], worked out when it is first met.
    table: Box<[AtomicU8]>,
}

impl Speller {
    pub(crate) fn new(rules: LetterRules, any_symbols: bool) -> Self {
        let normalise = |run: &String| rules.normalise(run).into_owned();
        let digraphs: Vec<String> = rules.get_digraphs().iter().map(normalise).collect();
        let respelled = rules.get_same().iter().map(|(from, _)| from);
        let openers = respelled
            .filter_map(|from| first_character(&rules, from))
            .collect();
        Self {
            longest_digraph: (digraphs.iter()).fold(1, |most, run| run.chars().count().max(most)),
            table: (0..TABLE_CHARACTERS).map(|_| AtomicU8::new(0)).collect(),
            rules,
            any_symbols,
            digraphs,
            openers,
        }
    }

    pub(crate) fn rules(&self) -> &LetterRules {
        &self.rules
    }

    /// Whether the character with this code has been met, and is [`Traits::PLAIN`].
    #[inline]
    pub(crate) fn is_known_plain(&self, code: usize) -> bool {
        (self.table.get(code)).is_some_and(|known| known.load(Relaxed) == Traits::PLAIN.0)
    }

    #[inline]
    pub(crate) fn traits(&self, c: char) -> Traits {
        match self.table.get(c as usize).map(|known| known.load(Relaxed)) {
            Some(known @ 1..) => Traits(known),
            _ => self.learn(c),
        }
    }

    #[cold]
    fn learn(&self, c: char) -> Traits {
        let twice = String::from_iter([c, c]);
        let normal = self.rules.normalise(&twice);
        let may_compose =
            canonical_combining_class(c) != 0 || is_nfc_quick(once(c)) != IsNormalized::Yes;
        let opens = first_character(&self.rules, &twice).is_none_or(|c| self.openers.contains(&c));
        // A `σ` at the end is rewritten, but stays the same letter.
        let is_changed = normal != twice && c != 'σ';
        let is_respelled = opens && !self.rules.get_same().is_empty();
        let may_be_dropped = is_combining_mark(c) && self.rules.get_accents() == Accents::Fold;
        let without_digraphs = LetterRules::default().split(self.rules.get_split());
        let is_uneven = may_compose
            || opens
            || may_be_dropped
            || without_digraphs.letters(&normal).count() != 2;
        let flags = [
            (Traits::KNOWN, true),
            (Traits::CAPITAL, c.to_lowercase().ne([c])),
            (Traits::TURKISH, matches!(c, 'İ' | 'ı')),
            (Traits::SYMBOL, !self.is_allowed(c)),
            (
                Traits::UNSTABLE,
                is_changed || may_compose || is_respelled || may_be_dropped,
            ),
            (Traits::UNEVEN, is_uneven),
        ];
        let traits =
            (flags.iter().filter(|(_, holds)| *holds)).fold(0, |all, (flag, _)| all | flag);
        if let Some(known) = self.table.get(c as usize) {
            known.store(traits, Relaxed);
        }
        Traits(traits)
    }

    /// Whether `c` is a letter or stands between letters. Other symbols may still be kept, but can
    /// be a line's punctuation.
    fn is_allowed(&self, c: char) -> bool {
        is_letter(c) || self.is_spaced() && (c == ' ' || c.is_ascii_digit())
    }

    fn is_spaced(&self) -> bool {
        self.rules.get_split() == Split::Spaces
    }

    fn look_up(&self, entry: &str) -> Spelling {
        let (mut characters, mut traits) = (0, Traits::PLAIN);
        for c in entry.chars() {
            traits.0 |= self.traits(c).0;
            characters += 1;
        }
        let letters = (!traits.has(Traits::UNEVEN)).then_some(characters);
        Spelling { letters, traits }
    }

    /// The spelling of `entry` if the table can tell that it is a word.
    #[inline]
    pub(crate) fn quick(&self, entry: &str) -> Option<Spelling> {
        if entry.is_empty() || entry.len() > MAX_LETTERS || entry.starts_with(' ') {
            return None;
        }
        let spelling = self.look_up(entry);
        // Respelling can leave a word no letters, or too many.
        let may_be_refused =
            spelling.traits.has(Traits::UNSTABLE) && !self.rules.get_same().is_empty();
        (!spelling.traits.has(Traits::SYMBOL) && !may_be_refused).then_some(spelling)
    }

    /// The spelling of any `entry`, or why it is no word.
    pub(crate) fn thorough(&self, entry: &str) -> Result<Spelling, SkipReason> {
        if entry.len() >= HEAD_BYTES / 2 {
            return Err(SkipReason::TooLong);
        }
        let traits = self.look_up(entry).traits;
        let word = self.rules.normalise(entry);
        if traits.has(Traits::SYMBOL) {
            let reasons = [SkipReason::Phrase, SkipReason::Control, SkipReason::Symbols];
            if let Some(reason) = reasons
                .into_iter()
                .find(|&r| self.fault_in(&word, r).is_some())
            {
                return Err(reason);
            }
        }
        match self.rules.letters(&word).count() {
            0 => Err(SkipReason::OtherShape),
            letters @ ..=MAX_LETTERS => Ok(Spelling {
                letters: Some(letters),
                traits,
            }),
            _ => Err(SkipReason::TooLong),
        }
    }

    /// Whether a word whose [`Spelling`] gives this many `letters` may be `wanted` long.
    #[inline]
    pub(crate) fn may_have_length(&self, letters: usize, wanted: usize) -> bool {
        (wanted..=wanted.saturating_mul(self.longest_digraph)).contains(&letters)
    }

    /// Whether `entry`, which has this spelling, is `wanted` letters long.
    #[inline]
    pub(crate) fn has_length(&self, entry: &str, spelling: Spelling, wanted: usize) -> bool {
        match spelling.letters {
            Some(letters) if !self.may_have_length(letters, wanted) => false,
            Some(_) if self.digraphs.is_empty() => true,
            _ => self.count_letters(entry, spelling.traits) == wanted,
        }
    }

    fn count_letters(&self, entry: &str, traits: Traits) -> usize {
        if self.is_spaced() && self.rules.get_same().is_empty() && !traits.has(Traits::SYMBOL) {
            // Case does not move the spaces.
            entry.split_ascii_whitespace().count()
        } else if traits.has(Traits::UNSTABLE) {
            self.rules.letters(&self.rules.normalise(entry)).count()
        } else {
            self.rules.letters(entry).count()
        }
    }

    /// The first character of `entry` that is grounds for skipping it for this reason.
    pub(crate) fn character_at_fault(&self, entry: &str, reason: SkipReason) -> Option<char> {
        let is_about_characters = matches!(
            reason,
            SkipReason::Phrase | SkipReason::Control | SkipReason::Symbols
        );
        is_about_characters.then(|| self.fault_in(&self.rules.normalise(entry), reason))?
    }

    fn fault_in(&self, word: &str, reason: SkipReason) -> Option<char> {
        match reason {
            SkipReason::Control => word.chars().find(|&c| is_control(c)),
            _ if self.is_spaced() => None,
            SkipReason::Phrase => word.chars().find(|c| c.is_whitespace()),
            _ if self.any_symbols => None,
            _ => (self.rules.letters(word))
                .filter(|letter| !self.digraphs.iter().any(|run| run == letter))
                .flat_map(str::chars)
                .find(|&c| !is_letter(c)),
        }
    }
}

/// The first character of `text` in one case and form, before any respelling.
fn first_character(rules: &LetterRules, text: &str) -> Option<char> {
    let plain = (LetterRules::default().case(rules.get_case())).accents(rules.get_accents());
    let first = plain.normalise(text).chars().next()?;
    Some(if first == 'ς' { 'σ' } else { first })
}

pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c)
}

#[cfg(test)]
mod tests {
    use word_ladder_core::Case;

    use super::*;

    #[test]
    fn the_table_agrees_with_normalising() {
        let default = LetterRules::default;
        let mut rng = fastrand::Rng::with_seed(1);
        let awkward: Vec<char> = "aAlLsSßİıIĳσςΣ \u{301}\u{307}\u{ad}கா்\u{1100}\u{1161}"
            .chars()
            .collect();
        for rules in [
            default(),
            default().accents(Accents::Fold),
            default().case(Case::Turkish).same("ß", "ss").same("al", ""),
            default().case(Case::Keep).digraphs(["ll", "ij", "σσ"]),
            default().digraphs(["ll", "js", "ss"]).same("a", "l"),
            default().split(Split::Graphemes),
            default().split(Split::Spaces),
        ] {
            let speller = Speller::new(rules, false);
            let mut settled = 0;
            for _ in 0..20_000 {
                let character = |rng: &mut fastrand::Rng| match rng.bool() {
                    true => awkward[rng.usize(..awkward.len())],
                    false => rng.char('\0'..'\u{e80}'),
                };
                let entry: String = (0..rng.usize(1..4)).map(|_| character(&mut rng)).collect();
                if let Some(spelling) = speller.quick(&entry) {
                    settled += 1;
                    let letters = speller.thorough(&entry).unwrap().letters;
                    let fitting = (0..12).filter(|&n| speller.has_length(&entry, spelling, n));
                    assert!(fitting.eq(letters), "{entry:?}");
                }
            }
            assert!(settled > 2000);
        }
    }
}
