//! Writes words with one `char` a letter, as the oracle needs, whatever a list's letters are.

use rustc_hash::FxHashMap;
use word_ladder_core::{Dictionary, LetterRules, Split};

/// Stand-ins for letters of several characters count down from here, through private use.
const LAST_STAND_IN: u32 = 0x10_fffd;

pub(crate) struct Notation {
    rules: LetterRules,
    stand_ins: FxHashMap<String, char>,
    letters: FxHashMap<char, String>,
}

impl Notation {
    pub(crate) fn of(dictionary: &Dictionary) -> Self {
        let rules = dictionary.rules().clone();
        let mut stand_ins = FxHashMap::default();
        if rules.get_split() != Split::Characters || !rules.get_digraphs().is_empty() {
            let mut unused = (0..=LAST_STAND_IN).rev().filter_map(char::from_u32);
            for word in dictionary.words() {
                for letter in rules.letters(&word).filter(|l| l.chars().count() > 1) {
                    let stand_in = || unused.next().unwrap_or_default();
                    stand_ins.entry(letter.to_owned()).or_insert_with(stand_in);
                }
            }
        }
        let letters = stand_ins.iter().map(|(text, &c)| (c, text.clone()));
        Self {
            rules,
            letters: letters.collect(),
            stand_ins,
        }
    }

    pub(crate) fn encode(&self, printed: &str) -> String {
        let symbol = |letter: &str| {
            self.stand_ins
                .get(letter)
                .copied()
                .or(letter.chars().next())
        };
        self.rules.letters(printed).filter_map(symbol).collect()
    }

    pub(crate) fn print(&self, encoded: &str) -> String {
        let letter = |c| self.letters.get(&c).cloned().unwrap_or(c.to_string());
        let is_spaced = self.rules.get_split() == Split::Spaces;
        let letters = Vec::from_iter(encoded.chars().map(letter));
        let text = letters.join(if is_spaced { " " } else { "" });
        self.rules.normalise(&text).into_owned()
    }
}
