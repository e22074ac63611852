//! Lists of random words.

use std::str::FromStr;

use rustc_hash::FxHashSet;
use word_ladder::MAX_LETTERS;

/// So many Chinese characters follow one another in Unicode.
const MOST_SYMBOLS: usize = 20_000;
const MOST_WORDS: usize = 100_000_000;

/// The shape of a list of distinct words, drawn evenly from all possible ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Design {
    /// The number of different letters.
    pub alphabet: usize,
    /// In each word.
    pub letters: usize,
    /// No more than are possible.
    pub words: usize,
}

impl Design {
    /// The list `dense-1m`: a twelfth of all five-letter words.
    pub const DENSE_1M: Self = Self::new(26, 5, 1_000_000);
    /// The list `dna-4m`: a quarter of all 12-letter words over `acgt`.
    pub const DNA_4M: Self = Self::new(4, 12, 4_000_000);

    /// Unchecked; parsing one from text checks it.
    pub const fn new(alphabet: usize, letters: usize, words: usize) -> Self {
        Self {
            alphabet,
            letters,
            words,
        }
    }

    /// The number of possible words.
    pub fn possible(self) -> f64 {
        (self.alphabet as f64).powi(self.letters as i32)
    }

    /// In random order: over `acgt` for an alphabet of four, and otherwise over Latin letters or,
    /// where those are too few, Chinese characters.
    pub fn words(self, seed: u64) -> impl Iterator<Item = String> {
        let symbols: Vec<char> = match self.alphabet {
            4 => "acgt".chars().collect(),
            ..=26 => ('a'..='z').collect(),
            _ => ('一'..).take(self.alphabet).collect(),
        };
        // As many letters as fit a `u64` are drawn as one number, which makes the word distinct.
        let base = self.alphabet as u64;
        let numbered = self.letters.min(u64::MAX.ilog(base) as usize);
        let (mut rng, mut taken) = (fastrand::Rng::with_seed(seed), FxHashSet::default());
        taken.reserve(self.words);
        (0..self.words).map(move |_| {
            let mut number = loop {
                let number = rng.u64(..base.pow(numbered as u32));
                if taken.insert(number) {
                    break number;
                }
            };
            let letter = |place| {
                if place >= numbered {
                    number = rng.u64(..base);
                }
                let symbol = symbols[(number % base) as usize];
                number /= base;
                symbol
            };
            (0..self.letters).map(letter).collect()
        })
    }
}

impl FromStr for Design {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers = text.split(',').map(|number| number.trim().parse());
        let Ok(&[alphabet, letters, words]) = numbers.collect::<Result<Vec<_>, _>>().as_deref()
        else {
            return Err(
                "give the alphabet's size, the word length and the number of words, \
                as in 4,10,300000"
                    .to_owned(),
            );
        };
        for (what, number, least, most) in [
            ("the alphabet's size", alphabet, 2, MOST_SYMBOLS),
            ("the word length", letters, 1, MAX_LETTERS),
            ("the number of words", words, 2, MOST_WORDS),
        ] {
            if !(least..=most).contains(&number) {
                return Err(format!("{what} must be from {least} to {most}"));
            }
        }
        let design = Self::new(alphabet, letters, words);
        if words as f64 > design.possible() {
            return Err(format!("only {} such words exist", design.possible()));
        }
        Ok(design)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_distinct_and_follow_the_design_and_the_seed() {
        for text in ["4,4,256", "2,9,200", "300,2,200", "26,40,200"] {
            let design: Design = text.parse().unwrap();
            let words = |seed| Vec::from_iter(design.words(seed));
            assert_eq!(FxHashSet::from_iter(words(1)).len(), design.words);
            assert!((words(1).iter()).all(|word| word.chars().count() == design.letters));
            assert!(FxHashSet::from_iter(words(1).concat().chars()).len() <= design.alphabet);
            assert!(words(1) == words(1) && words(1) != words(2));
        }
    }

    #[test]
    fn an_impossible_design_is_refused_with_its_cause() {
        for (text, cause) in [
            ("4,2,17", "only 16"),
            ("1,5,2", "alphabet"),
            ("4,256,9", "length"),
            ("4,10,1,000", "as in"),
        ] {
            assert!(text.parse::<Design>().unwrap_err().contains(cause));
        }
    }
}
