//! Gives letters of several characters a symbol each while a list is being read.

use rustc_hash::FxHashMap;

use super::alphabet::{MAX_LONG_LETTERS, symbol_for};

/// One builder's letters, numbered as they came.
#[derive(Default)]
pub(super) struct Interner {
    letters: Vec<String>,
    /// The symbols of the letters that are one character, which most are; indexed by that. Hashing
    /// these too makes Polish with digraphs a quarter slower to read.
    short: Vec<Option<char>>,
    long: FxHashMap<String, char>,
}

impl Interner {
    #[inline]
    pub(super) fn symbol(&mut self, letter: &str) -> char {
        let mut characters = letter.chars();
        let only = characters.next().filter(|_| characters.as_str().is_empty());
        let known = match only {
            Some(only) => self.short.get(only as usize).copied().flatten(),
            None => self.long.get(letter).copied(),
        };
        known.unwrap_or_else(|| self.add(letter, only))
    }

    #[cold]
    fn add(&mut self, letter: &str, only: Option<char>) -> char {
        let symbol = symbol_for(self.letters.len());
        // One letter too many is enough for the build to fail.
        if self.letters.len() <= MAX_LONG_LETTERS {
            self.letters.push(letter.to_owned());
            match only.map(|only| only as usize) {
                Some(point) => {
                    self.short.resize(self.short.len().max(point + 1), None);
                    self.short[point] = Some(symbol);
                }
                None => drop(self.long.insert(letter.to_owned(), symbol)),
            }
        }
        symbol
    }

    pub(super) fn letters(&self) -> &[String] {
        &self.letters
    }

    /// Indexed by symbol: the letter's place in `alphabet`, which must be sorted.
    pub(super) fn code_table(&self, alphabet: &[String]) -> Vec<u32> {
        let mut table = vec![0; symbol_for(self.letters.len()) as usize];
        for (number, letter) in self.letters.iter().enumerate() {
            let code = alphabet.partition_point(|other| other < letter);
            table[symbol_for(number) as usize] = code as u32;
        }
        table
    }
}
