//! Which words share a pattern, under each move.
//!
//! | Move | Pattern | Its words |
//! |---|---|---|
//! | change | `h*t` | `hat`, `hit`, `hot` |
//! | add-remove | `h*t` | those, and `ht` |
//! | anagram | the sorted letters, `hot` | `hot`, `tho` |
//! | swap | an anagram with two blanks, `*a*t` | `last`, `salt` |
//!
//! Most patterns of a natural language have one word, and are dropped.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxBuildHasher;
use word_ladder_core::{Moves, Spellings, WordId};

/// Buckets stored end to end, and the words that lead to each.
#[derive(Default)]
pub(crate) struct Filing {
    pub(crate) words: Vec<WordId>,
    /// Where each bucket's words end.
    pub(crate) ends: Vec<usize>,
    /// A word, and the number of a bucket that holds neighbours of it.
    pub(crate) entries: Vec<(WordId, u32)>,
}

impl Filing {
    fn add(&mut self, leading_here: &[WordId], bucket: &[WordId]) {
        let number = self.ends.len() as u32;
        self.entries
            .extend(leading_here.iter().map(|&word| (word, number)));
        self.words.extend(bucket);
        self.ends.push(self.words.len());
    }
}

/// The words of one length, letter after letter.
struct Table {
    length: usize,
    letters: Vec<char>,
    ids: Range<usize>,
}

impl Table {
    fn word(&self, id: WordId) -> &[char] {
        &self.letters[(id.index() - self.ids.start) * self.length..][..self.length]
    }

    fn ids(&self) -> impl Iterator<Item = WordId> + use<> {
        self.ids.clone().map(WordId::from_index)
    }
}

/// Every pattern that two words share, found on all threads, in an order that ignores them.
pub(crate) fn file(puzzle: &Spellings<'_>) -> Vec<Filing> {
    let (moves, tables) = (puzzle.moves(), tables(puzzle));
    let has_wildcards = moves.contains(Moves::CHANGE) || moves.contains(Moves::ADD_REMOVE);
    let of_length = |table: &Table| {
        let shorter = tables.iter().find(|other| other.length + 1 == table.length);
        let shorter = shorter.filter(|_| moves.contains(Moves::ADD_REMOVE));
        let positions = (0..if has_wildcards { table.length } else { 0 }).into_par_iter();
        let mut filings: Vec<_> = positions
            .map(|position| wildcards(table, shorter, position, moves))
            .collect();
        if moves.contains(Moves::ANAGRAM) || moves.contains(Moves::SWAP) {
            filings.push(rearrangements(table, moves));
        }
        filings
    };
    tables.par_iter().flat_map_iter(of_length).collect()
}

fn tables(puzzle: &Spellings<'_>) -> Vec<Table> {
    let mut tables: Vec<Table> = Vec::new();
    for (id, word) in puzzle.words().enumerate() {
        let length = word.chars().count();
        if tables.last().is_none_or(|table| table.length != length) {
            let (letters, ids) = (Vec::new(), id..id);
            tables.push(Table {
                length,
                letters,
                ids,
            });
        }
        if let Some(table) = tables.last_mut() {
            table.letters.extend(word.chars());
            table.ids.end += 1;
        }
    }
    tables
}

/// The patterns with `*` at `position`. A word of `shorter` fits if the `*` stands for nothing.
fn wildcards(table: &Table, shorter: Option<&Table>, position: usize, moves: Moves) -> Filing {
    let is_short = |id: WordId| id.index() < table.ids.start;
    let pattern = |id| match shorter {
        Some(shorter) if is_short(id) => shorter.word(id).split_at(position),
        _ => (&table.word(id)[..position], &table.word(id)[position + 1..]),
    };
    let ids = shorter.into_iter().flat_map(Table::ids).chain(table.ids());
    let mut filing = Filing::default();
    for_each_shared(ids, pattern, |words| {
        if moves.contains(Moves::CHANGE) {
            filing.add(words, words);
        } else if is_short(words[0]) {
            // The longer words are not neighbours of each other.
            let (short, long) = words.split_at(1);
            filing.add(short, long);
            filing.add(long, short);
        }
    });
    filing
}

fn rearrangements(table: &Table, moves: Moves) -> Filing {
    let mut sorted = table.letters.clone();
    (sorted.chunks_mut(table.length)).for_each(<[char]>::sort_unstable);
    let sorted = Table {
        letters: sorted,
        ids: table.ids.clone(),
        ..*table
    };
    let mut filing = Filing::default();
    let mut add = |words: &[WordId]| filing.add(words, words);
    for_each_shared(
        table.ids(),
        |id| sorted.word(id),
        |anagrams| {
            if moves.contains(Moves::ANAGRAM) {
                return add(anagrams);
            }
            if let &[first, second] = anagrams {
                let pairs = table.word(first).iter().zip(table.word(second));
                if pairs.filter(|(a, b)| a != b).count() == 2 {
                    add(anagrams);
                }
                return;
            }
            for right in 0..table.length {
                for left in 0..right {
                    let pattern = |id| {
                        let word = table.word(id);
                        [&word[..left], &word[left + 1..right], &word[right + 1..]]
                    };
                    for_each_shared(anagrams.iter().copied(), pattern, &mut add);
                }
            }
        },
    );
    filing
}

/// Visits each set of two or more words that have the same pattern, in ascending order.
fn for_each_shared<P: Hash + Ord>(
    ids: impl Iterator<Item = WordId>,
    pattern: impl Fn(WordId) -> P,
    mut visit: impl FnMut(&[WordId]),
) {
    // Sorting by hash is quick, and leaves the patterns themselves only the few ties to settle.
    let key = |id: WordId| FxBuildHasher.hash_one(pattern(id)) << 32 | id.index() as u64;
    let mut keys: Vec<u64> = ids.map(key).collect();
    keys.sort_unstable();
    let mut words = Vec::new();
    for run in (keys.chunk_by(|a, b| a >> 32 == b >> 32)).filter(|run| run.len() > 1) {
        words.clear();
        words.extend(
            run.iter()
                .map(|&key| WordId::from_index(key as u32 as usize)),
        );
        words.sort_by_key(|&id| pattern(id));
        let shared = words.chunk_by(|&a, &b| pattern(a) == pattern(b));
        shared.filter(|set| set.len() > 1).for_each(&mut visit);
    }
}
