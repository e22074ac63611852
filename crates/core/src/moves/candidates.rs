//! Every spelling one move from a word, listed or not.

use std::{slice, vec};

use super::set::{Move, Moves};

impl Moves {
    /// Visits, once each, every spelling over `alphabet` that is one move from `word`. They are
    /// written into `buffer`, so that none costs an allocation.
    ///
    /// Anagrams are left out, since there are too many to try;
    /// [`Spellings::candidates`](crate::Spellings::candidates) adds the listed ones.
    pub fn for_each_candidate(
        self,
        word: &str,
        alphabet: &[char],
        buffer: &mut String,
        mut visit: impl FnMut(&str),
    ) {
        let mut edits = Edits::new(self, word, alphabet);
        while edits.write_next(buffer) {
            visit(buffer);
        }
    }
}

/// A letter of the word, and its byte offset.
type Letter = (usize, char);

/// A place at which to edit the word.
enum Site<'a> {
    /// Each letter but `except` goes between the two parts.
    Gap {
        before: &'a str,
        after: &'a str,
        except: Option<char>,
    },
    Removal(Letter),
    Swap(Letter, Letter),
}

/// The candidates of one word, written one at a time into the same buffer.
pub(crate) struct Edits<'a> {
    word: &'a str,
    alphabet: &'a [char],
    sites: vec::IntoIter<Site<'a>>,
    /// The letters still to try in the current gap, and that gap.
    untried: slice::Iter<'a, char>,
    before: usize,
    after: &'a str,
    except: Option<char>,
}

impl<'a> Edits<'a> {
    pub(crate) fn new(moves: Moves, word: &'a str, alphabet: &'a [char]) -> Self {
        let mut sites = Vec::with_capacity(word.len());
        for kind in moves.each() {
            add_sites(kind, word, &mut sites);
        }
        Self {
            word,
            alphabet,
            sites: sites.into_iter(),
            untried: [].iter(),
            before: 0,
            after: "",
            except: None,
        }
    }

    /// Writes the next candidate over the last one, or gives `false` if there is none.
    #[inline]
    pub(crate) fn write_next(&mut self, buffer: &mut String) -> bool {
        loop {
            if let Some(&letter) = self.untried.find(|&&letter| Some(letter) != self.except) {
                buffer.truncate(self.before);
                buffer.push(letter);
                buffer.push_str(self.after);
                return true;
            }
            let Some(site) = self.sites.next() else {
                return false;
            };
            if self.enter(site, buffer) {
                return true;
            }
        }
    }

    /// Starts on a site, and tells whether `buffer` already holds its one candidate.
    fn enter(&mut self, site: Site<'a>, buffer: &mut String) -> bool {
        let word = self.word;
        buffer.clear();
        match site {
            Site::Gap {
                before,
                after,
                except,
            } => {
                buffer.push_str(before);
                (self.before, self.after, self.except) = (before.len(), after, except);
                self.untried = self.alphabet.iter();
                return false;
            }
            Site::Removal(letter) => buffer.extend([&word[..letter.0], &word[end_of(letter)..]]),
            Site::Swap(left, right) => buffer.extend([
                &word[..left.0],
                &word[right.0..end_of(right)],
                &word[end_of(left)..right.0],
                &word[left.0..end_of(left)],
                &word[end_of(right)..],
            ]),
        }
        true
    }
}

fn add_sites<'a>(kind: Move, word: &'a str, sites: &mut Vec<Site<'a>>) {
    let gap = |start, end, except| Site::Gap {
        before: &word[..start],
        after: &word[end..],
        except,
    };
    let mut letters = word.char_indices();
    match kind {
        Move::Change => sites.extend(letters.map(|old| gap(old.0, end_of(old), Some(old.1)))),
        Move::AddRemove => {
            // Within a run of one letter, every position gives the same spelling.
            let mut previous = None;
            for (at, letter) in letters {
                sites.push(gap(at, at, previous));
                if previous.replace(letter) != Some(letter) {
                    sites.push(Site::Removal((at, letter)));
                }
            }
            sites.push(gap(word.len(), word.len(), previous));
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
