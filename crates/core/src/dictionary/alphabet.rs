//! Numbers a list's letters from 0, in code-point order, so that codes sort as letters do.
//!
//! Inside the crate a word is also *encoded*: a string with exactly one `char`, its *symbol*, for
//! each letter. Ordinarily a letter is its own symbol. Where letters may be several characters, the
//! symbol is made from the code.

use std::borrow::Cow;

use super::key::bits_per_letter;
use crate::letters::{FINAL_SIGMA, SIGMA, finish_word};
use crate::{LetterRules, Split};

const ABSENT: u32 = u32::MAX;

/// Leaves some of the 1,112,064 symbols for letters that only a query has.
pub(super) const MAX_LONG_LETTERS: usize = 1_000_000;

#[derive(Clone)]
pub(crate) struct Alphabet {
    rules: LetterRules,
    /// Indexed by code.
    symbols: Vec<char>,
    /// Indexed by symbol, up to the highest.
    codes: Vec<u32>,
    /// Indexed by code; `None` where each letter is its own symbol.
    long_letters: Option<Vec<String>>,
    /// Every character that a word can be printed with, ascending.
    characters: Vec<char>,
    has_sigma: bool,
    all_stable: bool,
}

/// The symbol of a long letter. Surrogates are no `char`s, so the numbering skips them.
pub(super) fn symbol_for(code: usize) -> char {
    let point = if code < 0xd800 { code } else { code + 0x800 };
    char::from_u32(point as u32).unwrap_or(char::MAX)
}

impl Alphabet {
    /// `letters` must ascend, and be single characters unless the rules allow longer ones.
    pub(crate) fn new(letters: Vec<String>, rules: LetterRules) -> Self {
        let mut characters: Vec<char> = letters.iter().flat_map(|text| text.chars()).collect();
        let is_long = rules.has_long_letters();
        let symbols = if is_long {
            (0..letters.len()).map(symbol_for).collect()
        } else {
            characters.clone()
        };
        let mut codes = vec![ABSENT; symbols.last().map_or(0, |&last| last as usize + 1)];
        for (code, &symbol) in (0..).zip(&symbols) {
            codes[symbol as usize] = code;
        }
        let has_sigma = characters.contains(&SIGMA);
        characters.extend(has_sigma.then_some(FINAL_SIGMA));
        characters.sort_unstable();
        characters.dedup();
        Self {
            all_stable: !is_long && symbols.iter().all(|&symbol| rules.is_stable(symbol)),
            long_letters: is_long.then_some(letters),
            rules,
            symbols,
            codes,
            characters,
            has_sigma,
        }
    }

    /// As [`new`](Self::new), for letters that may not be what it needs.
    pub(crate) fn checked(letters: Vec<String>, rules: LetterRules) -> Option<Self> {
        let is_letter = |letter: &String| rules.letters(letter).eq([letter.as_str()]);
        let is_sound = letters.len() <= MAX_LONG_LETTERS
            && letters.is_sorted_by(|a, b| a < b)
            && letters.iter().all(is_letter);
        is_sound.then(|| Self::new(letters, rules))
    }

    /// The spelling of each letter, by code.
    pub(crate) fn letters(&self) -> Vec<String> {
        let symbols = || self.symbols.iter().map(char::to_string).collect();
        self.long_letters.clone().unwrap_or_else(symbols)
    }

    #[inline]
    pub(crate) fn rules(&self) -> &LetterRules {
        &self.rules
    }

    #[inline]
    pub(crate) fn symbols(&self) -> &[char] {
        &self.symbols
    }

    pub(super) fn characters(&self) -> &[char] {
        &self.characters
    }

    #[inline]
    pub(crate) fn code(&self, symbol: char) -> Option<u32> {
        self.codes
            .get(symbol as usize)
            .copied()
            .filter(|&code| code != ABSENT)
    }

    /// The code of each symbol in the alphabet, indexed by symbol.
    pub(super) fn code_table(&self) -> &[u32] {
        &self.codes
    }

    pub(crate) fn bits_per_letter(&self) -> usize {
        bits_per_letter(self.symbols.len())
    }

    #[inline]
    pub(super) fn normalise<'w>(&self, word: &'w str) -> Cow<'w, str> {
        let is_known = |symbol| self.code(symbol).is_some();
        if self.all_stable && word.chars().all(is_known) && !word.ends_with(SIGMA) {
            Cow::Borrowed(word)
        } else {
            self.rules.normalise(word)
        }
    }

    /// Encodes normalised words. A letter outside the alphabet gets a symbol that has no code, the
    /// same in all of them.
    #[inline]
    pub(crate) fn encode<'w, const N: usize>(&self, words: [&'w str; N]) -> [Cow<'w, str>; N] {
        let Some(known) = &self.long_letters else {
            return words.map(without_final_sigma);
        };
        let mut unknown: Vec<String> = Vec::new();
        let mut code = |letter: &str| {
            let found = known.binary_search_by(|other| other.as_str().cmp(letter));
            found.unwrap_or_else(|_| {
                let place = unknown.iter().position(|other| other == letter);
                let place = place.unwrap_or(unknown.len());
                // An overlong word is refused anyway, and must not take quadratic time.
                if place == unknown.len() && place < N * crate::MAX_LETTERS {
                    unknown.push(letter.to_owned());
                }
                known.len() + place
            })
        };
        words.map(|word| {
            let word = without_final_sigma(word);
            let codes = self.rules.letters(&word).map(&mut code);
            Cow::Owned(codes.map(symbol_for).collect())
        })
    }

    /// Appends the spelling of a word that has these codes.
    #[inline]
    pub(crate) fn spell(&self, codes: impl Iterator<Item = u32>, text: &mut String) {
        match &self.long_letters {
            None => codes.for_each(|code| text.push(self.symbols[code as usize])),
            Some(letters) => {
                let is_spaced = self.rules.get_split() == Split::Spaces;
                let start = text.len();
                codes.for_each(|code| {
                    if is_spaced && text.len() > start {
                        text.push(' ');
                    }
                    text.push_str(&letters[code as usize]);
                });
            }
        }
        if self.has_sigma {
            finish_word(text);
        }
    }
}

fn without_final_sigma(word: &str) -> Cow<'_, str> {
    match word.strip_suffix(FINAL_SIGMA) {
        Some(stem) => Cow::Owned(format!("{stem}{SIGMA}")),
        None => Cow::Borrowed(word),
    }
}
