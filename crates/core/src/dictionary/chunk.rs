//! Words of one length as they are gathered, before the alphabet is known.

use std::borrow::Cow;

use super::key::{Key, KeyLayout, Packed, bits_per_letter};
use super::ranking::UNSCORED;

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

/// Words packed into 32 bits each, by the few symbols that had been seen at the time. Kept as text,
/// four million words of DNA take 40% more memory to read.
struct Compacted {
    /// Indexed by code.
    symbols: Vec<char>,
    layout: KeyLayout,
    keys: Vec<u32>,
}

impl Chunk {
    /// An empty chunk with room for as much text. It takes over a buffer that this one has done with.
    pub(super) fn successor(&mut self) -> Self {
        let text = match self.text.len() {
            0 => std::mem::take(&mut self.text),
            bytes => String::with_capacity(bytes + bytes / 8),
        };
        Self {
            text,
            ..Self::default()
        }
    }

    /// Makes the words [`Compacted`] if they fit. `symbols` ascend, and are either none or all that
    /// the words have.
    #[cold]
    pub(super) fn compact(&mut self, letters: usize, symbols: impl Iterator<Item = char>) {
        const MAX_SYMBOLS: usize = 16;
        let symbols = Vec::from_iter(symbols.take(MAX_SYMBOLS + 1));
        let bits = bits_per_letter(symbols.len());
        let are_few = (1..=MAX_SYMBOLS).contains(&symbols.len());
        let is_ascii = symbols.iter().all(char::is_ascii);
        if self.compacted.is_some() || !are_few || !is_ascii || letters * bits > 32 {
            return;
        }
        let mut codes = [0; 256];
        for (&symbol, code) in symbols.iter().zip(0..) {
            codes[symbol as usize] = code;
        }
        let then = |key: u32, &byte: &u8| key << bits | codes[usize::from(byte)];
        let words = self.text.as_bytes().chunks_exact(letters);
        self.compacted = Some(Compacted {
            keys: words.map(|word| word.iter().fold(0, then)).collect(),
            layout: KeyLayout::new(letters, bits),
            symbols,
        });
        self.text.clear();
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
        match &self.compacted {
            Some(compacted) => Cow::Owned(compacted.text()),
            None => Cow::Borrowed(&self.text),
        }
    }

    /// Writes a key for each word. `codes` is indexed by symbol.
    pub(super) fn pack<K: Packed>(&self, keys: &mut [K], layout: &KeyLayout, codes: &[u32]) {
        if let Some(compacted) = &self.compacted
            && compacted.agrees_with(layout, codes)
        {
            (keys.iter_mut().zip(&compacted.keys)).for_each(|(key, &own)| *key = own.into());
            return;
        }
        let text = self.text();
        let mut letters = text.chars().map(|symbol| codes[symbol as usize]);
        for key in keys {
            let word = letters.by_ref().take(layout.letters());
            *key = word.fold(K::default(), |key, code| key.then(code, layout));
        }
    }
}

impl Compacted {
    fn text(&self) -> String {
        let code = |key: u32, position| u64::from(key).letter(position, &self.layout);
        let codes = |&key| (0..self.layout.letters()).map(move |position| code(key, position));
        let codes = self.keys.iter().flat_map(codes);
        codes.map(|code| self.symbols[code as usize]).collect()
    }

    /// Whether these keys are still right, as they are unless a letter that came later has moved
    /// the codes or widened them.
    fn agrees_with(&self, layout: &KeyLayout, codes: &[u32]) -> bool {
        self.layout.bits_per_letter() == layout.bits_per_letter()
            && (self.symbols.iter().zip(0..)).all(|(&symbol, code)| codes[symbol as usize] == code)
    }
}
