//! Turns the gathered spellings of one length into sorted, distinct keys.

use rayon::prelude::*;

use super::group::Keys;
use super::key::{Key, KeyLayout, Packed};
use super::sorted::Sorted;
use super::utf8::{SHORT_POINTS, short_points};
use crate::parallel_sort;

/// Small enough to share out among many threads, large enough to be worth a task.
const WORDS_PER_CHUNK: usize = 8192;
pub(super) const UNSCORED: f64 = f64::NEG_INFINITY;

/// Some encoded words of one length, which therefore need no separators.
#[derive(Default)]
pub(super) struct Chunk {
    text: String,
    words: usize,
    /// Which of the builder's code tables gives the codes of the symbols in `text`.
    pub(super) table: usize,
    /// Stops at the last word that was given a score.
    scores: Vec<f64>,
}

impl Chunk {
    /// An empty chunk with room for about as much as this one holds.
    pub(super) fn successor(&self) -> Self {
        Self {
            text: String::with_capacity(self.text.len() + self.text.len() / 8),
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn push(&mut self, word: &str) {
        self.text.push_str(word);
        self.words += 1;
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

    pub(super) fn entries(&self, letters: usize) -> impl Iterator<Item = (String, Option<f64>)> {
        let mut text = self.text.chars();
        (0..self.words).map(move |index| {
            (
                text.by_ref().take(letters).collect(),
                self.scores.get(index).copied(),
            )
        })
    }

    fn all_scores(&self) -> impl Iterator<Item = f64> {
        (0..self.words).map(|index| self.scores.get(index).copied().unwrap_or(UNSCORED))
    }
}

/// The distinct words in order and, if `scored`, the highest score of each.
pub(super) fn sort_group(
    chunks: Vec<Chunk>,
    layout: &KeyLayout,
    tables: &[&[u32]],
    scored: bool,
) -> (Keys, Vec<f64>) {
    let mut scores = Vec::new();
    if scored {
        scores.extend(chunks.iter().flat_map(Chunk::all_scores));
    }
    let keys = match layout.letters() * layout.bits_per_letter() {
        ..=64 => Keys::Narrow(Sorted::new(sort_distinct(
            pack(chunks, layout, tables),
            &mut scores,
        ))),
        65..=128 => Keys::Wide(Sorted::new(sort_distinct(
            pack(chunks, layout, tables),
            &mut scores,
        ))),
        _ => {
            let recode = |chunk: Chunk| -> Vec<u32> {
                chunk
                    .text
                    .chars()
                    .map(|letter| tables[chunk.table][letter as usize])
                    .collect()
            };
            let codes: Vec<Vec<u32>> = chunks.into_par_iter().map(recode).collect();
            let words = codes
                .iter()
                .flat_map(|codes| codes.chunks_exact(layout.letters()));
            Keys::General(sort_distinct(words.collect(), &mut scores).concat().into())
        }
    };
    (keys, scores)
}

fn pack<K: Packed>(chunks: Vec<Chunk>, layout: &KeyLayout, tables: &[&[u32]]) -> Vec<K> {
    let mut keys = vec![K::default(); chunks.iter().map(|chunk| chunk.words).sum()];
    let mut rest = keys.as_mut_slice();
    let shares: Vec<_> = chunks
        .iter()
        .filter_map(|chunk| rest.split_off_mut(..chunk.words))
        .collect();
    chunks
        .into_par_iter()
        .zip(shares)
        .for_each(|(chunk, keys)| {
            let (text, codes) = (&chunk.text, tables[chunk.table]);
            if text.is_ascii() {
                pack_letters(text.as_bytes(), keys, layout, codes);
            } else if codes.len() <= SHORT_POINTS {
                pack_letters(&short_points(text), keys, layout, codes);
            } else {
                pack_letters(&Vec::from_iter(text.chars()), keys, layout, codes);
            }
        });
    keys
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

/// Sorts and dedupes `keys`. `scores` is empty, or parallel to them before and after.
fn sort_distinct<K: Key>(mut keys: Vec<K>, scores: &mut Vec<f64>) -> Vec<K> {
    if scores.is_empty() {
        parallel_sort::sort_by_key(&mut keys, |&key| key);
        keys.dedup();
        keys.shrink_to_fit();
        return keys;
    }
    let mut entries: Vec<(K, f64)> = keys.into_iter().zip(scores.iter().copied()).collect();
    entries.par_sort_unstable_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    entries.dedup_by_key(|entry| entry.0);
    (keys, *scores) = entries.into_iter().unzip();
    keys
}
