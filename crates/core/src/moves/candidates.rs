//! Every spelling one move from a word, listed or not.

use super::set::{Move, Moves};

impl Moves {
    /// The places at which these moves can edit `word`. Anagrams have none: they are too many to try.
    pub(crate) fn sites<'a>(self, word: &'a str, alphabet: &'a [char]) -> Vec<Site<'a>> {
        let mut sites = Vec::with_capacity(word.len());
        for kind in self.each() {
            add_sites(kind, word, alphabet, &mut sites);
        }
        sites
    }
}

/// Bounds the memory and time of one site, however large the alphabet.
const LETTERS_PER_SITE: usize = 64;

/// Some spellings, end to end. Reading one just after it was written would stall the processor, so
/// several are written first.
#[derive(Default)]
pub(crate) struct SpellingBatch {
    text: String,
    ends: Vec<usize>,
}

impl SpellingBatch {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.text.len()
    }

    #[inline]
    pub(crate) fn get(&self, place: usize) -> &str {
        let start = place.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start..self.ends[place]]
    }

    pub(crate) fn push(&mut self, parts: &[&str]) {
        self.text.extend(parts.iter().copied());
        self.ends.push(self.text.len());
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }
}

/// A letter of the word, and its byte offset.
type Letter = (usize, char);

/// A place at which to edit the word.
pub(crate) enum Site<'a> {
    /// Each of `letters` but `except` goes between the two parts.
    Gap {
        before: &'a str,
        after: &'a str,
        letters: &'a [char],
        except: Option<char>,
    },
    Removal(Letter),
    Swap(Letter, Letter),
}

impl Site<'_> {
    /// Adds what editing `word` here gives.
    pub(crate) fn write(self, word: &str, batch: &mut SpellingBatch) {
        match self {
            Self::Gap {
                before,
                after,
                letters,
                except,
            } => {
                let SpellingBatch { text, ends } = batch;
                let tried = letters.iter().filter(|&&letter| Some(letter) != except);
                for &letter in tried {
                    text.push_str(before);
                    text.push(letter);
                    text.push_str(after);
                    ends.push(text.len());
                }
            }
            Self::Removal(letter) => batch.push(&[&word[..letter.0], &word[end_of(letter)..]]),
            Self::Swap(left, right) => batch.push(&[
                &word[..left.0],
                &word[right.0..end_of(right)],
                &word[end_of(left)..right.0],
                &word[left.0..end_of(left)],
                &word[end_of(right)..],
            ]),
        }
    }
}

fn add_sites<'a>(kind: Move, word: &'a str, alphabet: &'a [char], sites: &mut Vec<Site<'a>>) {
    let gap = |start, end, except| {
        (alphabet.chunks(LETTERS_PER_SITE)).map(move |letters| Site::Gap {
            before: &word[..start],
            after: &word[end..],
            letters,
            except,
        })
    };
    let mut letters = word.char_indices();
    match kind {
        Move::Change => sites.extend(letters.flat_map(|old| gap(old.0, end_of(old), Some(old.1)))),
        Move::AddRemove => {
            // Within a run of one letter, every position gives the same spelling.
            let mut previous = None;
            for (at, letter) in letters {
                sites.extend(gap(at, at, previous));
                if previous.replace(letter) != Some(letter) {
                    sites.push(Site::Removal((at, letter)));
                }
            }
            sites.extend(gap(word.len(), word.len(), previous));
        }
        Move::Swap => {
            while let Some(left) = letters.next() {
                let others = letters.clone().filter(|right| right.1 != left.1);
                sites.extend(others.map(|right| Site::Swap(left, right)));
            }
        }
        Move::Anagram => {}
    }
}

fn end_of((at, letter): Letter) -> usize {
    at + letter.len_utf8()
}
