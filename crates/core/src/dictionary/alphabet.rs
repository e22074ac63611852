//! Numbers a list's letters from 0, in code-point order, so that codes sort as letters do.

use crate::Accents;

const ABSENT: u32 = u32::MAX;

pub(crate) struct Alphabet {
    letters: Vec<char>,
    /// Indexed by code point, up to the highest letter.
    codes: Vec<u32>,
    all_stable: bool,
}

impl Alphabet {
    /// `letters` must ascend.
    pub(super) fn new(letters: Vec<char>, accents: Accents) -> Self {
        let mut codes = vec![ABSENT; letters.last().map_or(0, |&last| last as usize + 1)];
        for (code, &letter) in (0..).zip(&letters) {
            codes[letter as usize] = code;
        }
        let all_stable = letters.iter().all(|&letter| accents.is_stable(letter));
        Self {
            letters,
            codes,
            all_stable,
        }
    }

    #[inline]
    pub(crate) fn letters(&self) -> &[char] {
        &self.letters
    }

    #[inline]
    pub(crate) fn code(&self, letter: char) -> Option<u32> {
        self.codes
            .get(letter as usize)
            .copied()
            .filter(|&code| code != ABSENT)
    }

    /// The code of a letter that is known to be in the alphabet.
    #[inline]
    pub(super) fn known_code(&self, letter: char) -> u32 {
        self.codes[letter as usize]
    }

    pub(super) fn bits_per_letter(&self) -> usize {
        self.letters.len().max(2).next_power_of_two().ilog2() as usize
    }

    /// Whether the word's letters alone show that normalising would not change it.
    #[inline]
    pub(super) fn proves_normal(&self, word: &str) -> bool {
        self.all_stable && word.chars().all(|letter| self.code(letter).is_some())
    }
}
