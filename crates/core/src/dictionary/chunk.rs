//! Words of one length as they are gathered, before the alphabet is known.

use std::borrow::Cow;

use super::key::{Key, KeyLayout, Packed};
use super::sort::UNSCORED;
use super::utf8::{SHORT_POINTS, short_points};

/// Small enough to share out among many threads, large enough to be worth a task.
const WORDS_PER_CHUNK: usize = 8192;

/// Some encoded words of one length, which therefore need no separators.
#[derive(Default)]
pub(super) struct Chunk {
    /// Empty once the words are in `compacted`.
    text: String,
    compacted: Option<Compacted>,
    words: usize,
    /// Which of the builder's code tables gives the codes of the symbols in `text`.
    pub(super) table: usize,
    /// Stops at the last word that was given a score.
    scores: Vec<f64>,
}

/// Words packed by the few symbols that had been seen at the time.
struct Compacted {
    /// Indexed by code.
    symbols: Vec<char>,
    layout: KeyLayout,
    keys: Vec<u32>,
}

impl Chunk {
    /// Gives the empty chunk that follows this one. If the words fit 32 bits each, written in these
    /// ascending symbols, it packs them: the text of a huge list of DNA would double the memory that
    /// reading it takes.
    #[cold]
    pub(super) fn finish(&mut self, letters: usize, symbols: impl Iterator<Item = char>) -> Self {
        const MAX_SYMBOLS: usize = 16;
        let symbols = Vec::from_iter(symbols.take(MAX_SYMBOLS + 1));
        let bits = symbols.len().max(2).next_power_of_two().ilog2() as usize;
        let fits = (1..=MAX_SYMBOLS).contains(&symbols.len()) && letters * bits <= 32;
        let mut text = String::new();
        if fits && self.is_full() && self.text.is_ascii() {
            let mut codes = [0; 128];
            let ascii = symbols.iter().take_while(|symbol| symbol.is_ascii());
            (ascii.zip(0..)).for_each(|(&symbol, code)| codes[symbol as usize] = code);
            let push = |key: u32, &byte: &u8| key << bits | codes[usize::from(byte % 128)];
            let words = self.text.as_bytes().chunks_exact(letters);
            self.compacted = Some(Compacted {
                keys: words.map(|word| word.iter().fold(0, push)).collect(),
                layout: KeyLayout::new(letters, bits),
                symbols,
            });
            text = std::mem::take(&mut self.text);
            text.clear();
        } else {
            text.reserve(self.text.len() + self.text.len() / 8);
        }
        Self {
            text,
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn push(&mut self, word: &str) {
        self.text.push_str(word);
        self.words += 1;
    }

    pub(super) fn len(&self) -> usize {
        self.words
    }

    #[inline]
    pub(super) fn is_full(&self) -> bool {
        self.words == WORDS_PER_CHUNK
    }

    pub(super) fn score_last_word(&mut self, score: f64) {
        self.scores.resize(self.words - 1, UNSCORED);
        // `max` turns NaN into no score.
        self.scores.push(score.max(UNSCORED));
    }

    pub(super) fn has_scores(&self) -> bool {
        !self.scores.is_empty()
    }

    pub(super) fn scores(&self) -> impl Iterator<Item = f64> {
        (0..self.words).map(|index| self.scores.get(index).copied().unwrap_or(UNSCORED))
    }

    /// The words, one after another.
    pub(super) fn text(&self) -> Cow<'_, str> {
        let Some(Compacted {
            symbols,
            layout,
            keys,
        }) = &self.compacted
        else {
            return Cow::Borrowed(&self.text);
        };
        let symbol = |key: u32, position| symbols[u64::from(key).letter(position, layout) as usize];
        let spell = |&key| (0..layout.letters()).map(move |position| symbol(key, position));
        keys.iter().flat_map(spell).collect()
    }

    /// Writes a key for each word. `codes` is indexed by symbol.
    pub(super) fn pack<K: Packed>(&self, keys: &mut [K], layout: &KeyLayout, codes: &[u32]) {
        if let Some(own) = &self.compacted
            && own.layout.bits_per_letter() == layout.bits_per_letter()
            && (own.symbols.iter().zip(0..)).all(|(&symbol, code)| codes[symbol as usize] == code)
        {
            return (keys.iter_mut().zip(&own.keys)).for_each(|(key, &own)| *key = own.into());
        }
        let text = self.text();
        if text.is_ascii() {
            pack_letters(text.as_bytes(), keys, layout, codes);
        } else if codes.len() <= SHORT_POINTS {
            pack_letters(&short_points(&text), keys, layout, codes);
        } else {
            pack_letters(&Vec::from_iter(text.chars()), keys, layout, codes);
        }
    }
}

fn pack_letters<K: Packed>(
    symbols: &[impl Copy + Into<u32>],
    keys: &mut [K],
    layout: &KeyLayout,
    codes: &[u32],
) {
    // Shifting 128 bits is slow, so letters gather in 64 bits first. A word needs three such parts
    // at most.
    let per_part = 64 / layout.bits_per_letter();
    let push = |part: u64, &symbol| part.then(codes[Into::<u32>::into(symbol) as usize], layout);
    for (key, word) in keys.iter_mut().zip(symbols.chunks_exact(layout.letters())) {
        let (mut packed, mut left) = (K::default(), word.len());
        for part in word.chunks(per_part) {
            left -= part.len();
            packed =
                packed | K::from(part.iter().fold(0, push)) << (left * layout.bits_per_letter());
        }
        *key = packed;
    }
}
