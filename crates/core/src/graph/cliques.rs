//! Finds the words of one length that differ by one letter.
//!
//! **Idea.** A sorted list is a trie without the pointers: the words with a common prefix form a
//! range, which the next letter splits into branches. Two words in different branches are linked
//! exactly when they agree *after* that letter. So at each fork, group the words by that suffix,
//! then go down each branch. Every link is found once, at the fork where its words part.
//!
//! **Cliques.** All words of such a group are linked to each other. Recording the `k` words, not
//! the `k²/2` links, lets the links be counted before any memory is spent on them.
//!
//! **Threads.** Branches are independent. A large fork is also cut by suffix, since every branch
//! is sorted by suffix already, into pieces that fit in the cache.
//!
//! **Cost.** One hash for each fork above a word: at most one a letter, and far fewer in practice.

use std::ops::Range;

use rayon::prelude::*;

use super::WordId;
use crate::dictionary::{Group, Key, Keys, Shape};

/// A task's keys and hash table stay within a core's second-level cache.
const WORDS_PER_TASK: usize = if cfg!(test) { 24 } else { 4096 };
/// Up to here, comparing every pair is cheaper than hashing.
const FEW_WORDS: usize = if cfg!(test) { 3 } else { 12 };
/// Marks the last word of a clique; IDs have 31 bits.
const LAST: u32 = 1 << 31;

/// The cliques that one task found, word after word, each in descending order.
#[derive(Default)]
struct Batch {
    words: Vec<u32>,
    links: u64,
}

/// A clique's words, in descending order.
#[derive(Clone, Copy)]
pub(super) struct Clique<'a>(&'a [u32]);

impl Clique<'_> {
    #[inline]
    pub(super) fn size(self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(super) fn word(self, place: usize) -> WordId {
        WordId(self.0[place] & !LAST)
    }
}

/// The cliques of a trie node: those at its own fork, then those further down.
pub(super) struct Cliques {
    here: Vec<Batch>,
    below: Vec<Cliques>,
}

impl Cliques {
    /// Finds the cliques of a group whose first word has the ID `first_id`.
    pub(super) fn find(group: &Group, first_id: usize) -> Self {
        fn search<K: Key>(keys: &[K], shape: &Shape, first_id: usize) -> Cliques {
            Trie {
                keys,
                shape,
                first_id,
            }
            .search(0..keys.len())
        }
        let shape = group.shape();
        match group.keys() {
            Keys::Narrow(keys) => search(keys, shape, first_id),
            Keys::Wide(keys) => search(keys, shape, first_id),
            Keys::General(codes) => search(
                &codes.chunks_exact(shape.letters()).collect::<Vec<_>>(),
                shape,
                first_id,
            ),
        }
    }

    pub(super) fn links(&self) -> u64 {
        let here: u64 = self.here.iter().map(|batch| batch.links).sum();
        here + self.below.iter().map(Self::links).sum::<u64>()
    }

    /// Visits the cliques on all threads, with two promises. Cliques visited at the same time
    /// share no word. And each word meets its neighbours from the outside in: the lower ones
    /// ascending, the higher ones descending.
    pub(super) fn for_each(&self, visit: &(impl Fn(Clique<'_>) + Sync)) {
        self.here.par_iter().for_each(|batch| {
            batch
                .words
                .split_inclusive(|word| word & LAST != 0)
                .map(Clique)
                .for_each(visit);
        });
        self.below
            .par_iter()
            .for_each(|cliques| cliques.for_each(visit));
    }
}

struct Trie<'a, K> {
    keys: &'a [K],
    shape: &'a Shape,
    first_id: usize,
}

impl<K: Key> Trie<'_, K> {
    fn search(&self, node: Range<usize>) -> Cliques {
        if node.len() <= WORDS_PER_TASK {
            let mut task = Task::default();
            self.search_serially(node, &mut task);
            return Cliques {
                here: vec![task.finish()],
                below: Vec::new(),
            };
        }
        let position = self.fork_position(&node);
        let branches: Vec<_> = self.branches(node, position).collect();
        let (here, below) = rayon::join(
            || self.match_in_pieces(&branches, position),
            || {
                branches
                    .par_iter()
                    .map(|branch| self.search(branch.clone()))
                    .collect()
            },
        );
        Cliques { here, below }
    }

    fn search_serially(&self, node: Range<usize>, task: &mut Task<K>) {
        if node.len() <= FEW_WORDS {
            return self.compare_all_pairs(node, &mut task.batch);
        }
        let position = self.fork_position(&node);
        self.match_suffixes(std::slice::from_ref(&node), position, task);
        for branch in self.branches(node, position) {
            self.search_serially(branch, task);
        }
    }

    /// The first position at which the node's words are not all alike.
    fn fork_position(&self, node: &Range<usize>) -> usize {
        self.keys[node.start].first_difference(self.keys[node.end - 1], self.shape)
    }

    fn branches(
        &self,
        mut rest: Range<usize>,
        position: usize,
    ) -> impl Iterator<Item = Range<usize>> {
        std::iter::from_fn(move || {
            let keys = &self.keys[rest.clone()];
            let letter = keys.first()?.letter(position, self.shape);
            let start = rest.start;
            rest.start += keys.partition_point(|key| key.letter(position, self.shape) == letter);
            Some(start..rest.start)
        })
    }

    fn compare_all_pairs(&self, node: Range<usize>, batch: &mut Batch) {
        let first_id = self.first_id + node.start;
        let keys = &self.keys[node];
        for (low, key) in keys.iter().enumerate() {
            for high in (low + 1..keys.len()).rev() {
                if key.is_one_change_from(keys[high], self.shape) {
                    batch
                        .words
                        .extend([(first_id + high) as u32, (first_id + low) as u32 | LAST]);
                    batch.links += 1;
                }
            }
        }
    }

    /// Halves the branches at a common suffix until the pieces are small, and matches each piece.
    fn match_in_pieces(&self, branches: &[Range<usize>], position: usize) -> Vec<Batch> {
        let words: usize = branches.iter().map(Range::len).sum();
        let longest = branches.iter().max_by_key(|branch| branch.len());
        // Cutting costs a binary search in every branch, so it needs a few words in each to pay.
        let Some(longest) = longest.filter(|_| words > WORDS_PER_TASK.max(8 * branches.len()))
        else {
            let mut task = Task::default();
            self.match_suffixes(branches, position, &mut task);
            return vec![task.finish()];
        };
        let suffix = |key: &K| key.after(position, self.shape);
        let pivot = suffix(&self.keys[longest.start.midpoint(longest.end)]);
        let halve = |branch: &Range<usize>| {
            let cut =
                branch.start + self.keys[branch.clone()].partition_point(|k| suffix(k) < pivot);
            (branch.start..cut, cut..branch.end)
        };
        let (lower, upper): (Vec<_>, Vec<_>) = branches.iter().map(halve).unzip();
        let (mut batches, more) = rayon::join(
            || self.match_in_pieces(&lower, position),
            || self.match_in_pieces(&upper, position),
        );
        batches.extend(more);
        batches
    }

    /// Records each set of words in `ranges` that agree after `position`.
    fn match_suffixes(&self, ranges: &[Range<usize>], position: usize, task: &mut Task<K>) {
        let Task {
            buckets,
            entries,
            collisions,
            batch,
        } = task;
        let words: usize = ranges.iter().map(Range::len).sum();
        let bucket_bits = (8 * words).next_power_of_two().ilog2().max(1);
        buckets.clear();
        buckets.resize(1 << bucket_bits, NONE);
        entries.clear();
        collisions.resize(words.max(collisions.len()), 0);

        // Chain the words by hash. Most are alone in their bucket, and are never looked at again.
        let mut collided = 0;
        for range in ranges {
            let mut index = entries.len() as u32;
            let ids = (self.first_id + range.start) as u32..;
            entries.extend(self.keys[range.clone()].iter().zip(ids).map(|(key, id)| {
                let suffix = key.after(position, self.shape);
                let bucket = &mut buckets[(suffix.fingerprint() >> (64 - bucket_bits)) as usize];
                let earlier = std::mem::replace(bucket, index);
                // Always written and sometimes kept, since a branch here cannot be predicted.
                collisions[collided] = index;
                collided += usize::from(earlier != NONE);
                index += 1;
                Entry {
                    suffix,
                    id,
                    earlier,
                }
            }));
        }

        for &index in collisions[..collided].iter().rev() {
            let Entry {
                suffix,
                id,
                mut earlier,
            } = entries[index as usize];
            if id == NONE {
                continue;
            }
            let start = batch.words.len();
            let mut last = id;
            while let Some(entry) = entries.get_mut(earlier as usize) {
                if entry.suffix == suffix {
                    batch.words.push(last);
                    last = std::mem::replace(&mut entry.id, NONE);
                }
                earlier = entry.earlier;
            }
            let others = (batch.words.len() - start) as u64;
            if others > 0 {
                batch.words.push(last | LAST);
                batch.links += others * (others + 1) / 2;
            }
        }
    }
}

const NONE: u32 = u32::MAX;

/// A word in a hash chain.
#[derive(Clone, Copy)]
struct Entry<K> {
    suffix: K,
    /// `NONE` once the word has joined a clique.
    id: u32,
    /// The entry before this one in its bucket.
    earlier: u32,
}

/// One task's output, and the hash table that it reuses from fork to fork.
#[derive(Default)]
struct Task<K> {
    buckets: Vec<u32>,
    entries: Vec<Entry<K>>,
    /// The entries that found their bucket taken.
    collisions: Vec<u32>,
    batch: Batch,
}

impl<K> Task<K> {
    fn finish(mut self) -> Batch {
        self.batch.words.shrink_to_fit();
        self.batch
    }
}
