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

use super::batch::{Batch, Clique};
use super::matcher::Matcher;
use crate::dictionary::{Group, Key, Keys, Shape};

/// A task's keys and hash table stay within a core's second-level cache.
const WORDS_PER_TASK: usize = if cfg!(test) { 24 } else { 4096 };
/// Up to here, comparing every pair is cheaper than hashing.
const FEW_WORDS: usize = if cfg!(test) { 3 } else { 12 };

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
        let here: u64 = self.here.iter().map(Batch::links).sum();
        here + self.below.iter().map(Self::links).sum::<u64>()
    }

    /// Visits the cliques on all threads, with two promises. Cliques visited at the same time
    /// share no word. And each word meets its neighbours from the outside in: the lower ones
    /// ascending, the higher ones descending.
    pub(super) fn for_each(&self, visit: &(impl Fn(Clique<'_>) + Sync)) {
        self.here
            .par_iter()
            .for_each(|batch| batch.cliques().for_each(visit));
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
            let mut batch = Batch::default();
            self.search_serially(node, &mut Matcher::default(), &mut batch);
            return Cliques {
                here: vec![batch.finish()],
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

    fn search_serially(&self, node: Range<usize>, matcher: &mut Matcher, batch: &mut Batch) {
        if node.len() <= FEW_WORDS {
            return self.compare_all_pairs(node, batch);
        }
        let position = self.fork_position(&node);
        let (keys, first_id) = (&self.keys[node.clone()], self.first_id + node.start);
        if let Some((keys, shape)) = K::narrowed(keys, position, self.shape) {
            let tails = Trie {
                keys: &keys,
                shape: &shape,
                first_id,
            };
            return tails.search_serially(0..keys.len(), matcher, batch);
        }
        let suffix = |key: K| key.after(position, self.shape);
        matcher.group(keys, suffix, |index| (first_id + index) as u32, batch);
        for branch in self.branches(node, position) {
            self.search_serially(branch, matcher, batch);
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
                    batch.push((first_id + high) as u32);
                    batch.push((first_id + low) as u32);
                    batch.close_clique();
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
            return vec![self.match_piece(branches, words, position)];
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

    fn match_piece(&self, branches: &[Range<usize>], words: usize, position: usize) -> Batch {
        let (mut keys, mut ids) = (Vec::with_capacity(words), Vec::with_capacity(words));
        for branch in branches {
            keys.extend_from_slice(&self.keys[branch.clone()]);
            ids.extend((self.first_id + branch.start) as u32..(self.first_id + branch.end) as u32);
        }
        let mut batch = Batch::default();
        let suffix = |key: K| key.after(position, self.shape);
        Matcher::default().group(&keys, suffix, |index| ids[index], &mut batch);
        batch.finish()
    }
}
