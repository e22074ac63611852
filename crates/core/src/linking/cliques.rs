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
//! is sorted by suffix already, into pieces that fit in the cache. Large forks are taken a trie
//! level at a time, so that no shape of list can make the recursion deep.
//!
//! **Cost.** One hash for each fork above a word: at most one a letter, and far fewer in practice.

use std::ops::Range;

use rayon::prelude::*;

use super::batch::Batch;
use super::matcher::Matcher;
use crate::dictionary::{Group, Key, KeyLayout, Keys};

/// A task's keys and hash table stay within a core's second-level cache. A dense list takes twice
/// as long to link if its large forks are matched whole.
const WORDS_PER_TASK: usize = if cfg!(test) { 24 } else { 4096 };
/// Up to here, comparing every pair is cheaper than hashing, which would link English a third slower.
const FEW_WORDS: usize = if cfg!(test) { 3 } else { 12 };

/// The cliques of a group whose first word has the ID `first_id`, in rounds.
///
/// The batches of one round share no word. Taken in order, the cliques show each word its
/// neighbours from the outside in: the lower ones ascending, the higher ones descending.
pub(super) fn find(group: &Group, first_id: usize) -> Vec<Vec<Batch>> {
    fn search<K: Key>(keys: &[K], layout: &KeyLayout, first_id: usize) -> Vec<Vec<Batch>> {
        Trie {
            keys,
            layout,
            first_id,
        }
        .search()
    }
    let layout = group.layout();
    match group.keys() {
        Keys::Narrow(keys) => search(keys, layout, first_id),
        Keys::Wide(keys) => search(keys, layout, first_id),
        Keys::General(codes) => {
            let rows: Vec<_> = codes.chunks_exact(layout.letters()).collect();
            search(&rows, layout, first_id)
        }
    }
}

struct Trie<'a, K> {
    keys: &'a [K],
    layout: &'a KeyLayout,
    first_id: usize,
}

impl<K: Key> Trie<'_, K> {
    fn search(&self) -> Vec<Vec<Batch>> {
        let (mut rounds, mut small) = (Vec::new(), Vec::new());
        let mut nodes = Vec::from_iter(std::iter::once(0..self.keys.len()));
        while !nodes.is_empty() {
            small.extend(nodes.extract_if(.., |node| node.len() <= WORDS_PER_TASK));
            let (batches, branches): (Vec<_>, Vec<_>) = (nodes.into_par_iter().with_max_len(1))
                .map(|node| {
                    let position = self.fork_position(&node);
                    let branches: Vec<_> = self.branches(node, position).collect();
                    (self.match_in_pieces(&branches, position), branches)
                })
                .unzip();
            rounds.push(batches.into_iter().flatten().collect());
            let can_fork = |branch: &Range<usize>| branch.len() > 1;
            nodes = branches.into_iter().flatten().filter(can_fork).collect();
        }
        let leaves = small
            .into_par_iter()
            .map_init(Matcher::default, |matcher, node| {
                let mut batch = Batch::default();
                self.search_serially(node, matcher, &mut batch);
                batch.finish()
            });
        rounds.push(leaves.collect());
        rounds
    }

    /// Each call is at a later letter than its caller, which bounds the recursion.
    fn search_serially(&self, node: Range<usize>, matcher: &mut Matcher, batch: &mut Batch) {
        if node.len() <= FEW_WORDS {
            return self.compare_all_pairs(node, batch);
        }
        let position = self.fork_position(&node);
        let (keys, first_id) = (&self.keys[node.clone()], self.first_id + node.start);
        let suffix = |key: K| key.after(position, self.layout);
        matcher.group(keys, suffix, |index| (first_id + index) as u32, batch);
        for branch in self.branches(node, position) {
            self.search_serially(branch, matcher, batch);
        }
    }

    /// The first position at which the node's words are not all alike.
    fn fork_position(&self, node: &Range<usize>) -> usize {
        self.keys[node.start].first_difference(self.keys[node.end - 1], self.layout)
    }

    fn branches(
        &self,
        mut rest: Range<usize>,
        position: usize,
    ) -> impl Iterator<Item = Range<usize>> {
        std::iter::from_fn(move || {
            let keys = &self.keys[rest.clone()];
            let letter = keys.first()?.letter(position, self.layout);
            let start = rest.start;
            rest.start += keys.partition_point(|key| key.letter(position, self.layout) == letter);
            Some(start..rest.start)
        })
    }

    fn compare_all_pairs(&self, node: Range<usize>, batch: &mut Batch) {
        let first_id = self.first_id + node.start;
        let keys = &self.keys[node];
        for (low, key) in keys.iter().enumerate() {
            for high in (low + 1..keys.len()).rev() {
                if key.is_one_change_from(keys[high], self.layout) {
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
        // Cutting costs a binary search in every branch, so it needs a few words in each to pay.
        if words <= WORDS_PER_TASK.max(8 * branches.len()) {
            return vec![self.match_piece(branches, words, position)];
        }
        let suffix = |key: &K| key.after(position, self.layout);
        let pivot = self.pivot(branches, words, suffix);
        let halve = |branch: &Range<usize>| {
            let cut =
                branch.start + self.keys[branch.clone()].partition_point(|k| suffix(k) < pivot);
            (branch.start..cut, cut..branch.end)
        };
        let (lower, upper): (Vec<_>, Vec<_>) = branches.iter().map(halve).unzip();
        let match_half = |mut half: Vec<Range<usize>>| {
            half.retain(|branch| !branch.is_empty());
            self.match_in_pieces(&half, position)
        };
        let (mut batches, more) = rayon::join(|| match_half(lower), || match_half(upper));
        batches.extend(more);
        batches
    }

    /// The median of the branches' medians, weighted by size. With eight words to a branch, at least
    /// an eighth of the words fall on each side of it, so the halving is logarithmically deep.
    fn pivot(&self, branches: &[Range<usize>], words: usize, suffix: impl Fn(&K) -> K) -> K {
        let median = |branch: &Range<usize>| suffix(&self.keys[branch.start.midpoint(branch.end)]);
        let mut medians: Vec<_> = branches.iter().map(|b| (median(b), b.len())).collect();
        medians.sort_unstable();
        let mut passed = 0;
        let middle = medians.iter().find(|&(_, size)| {
            passed += size;
            2 * passed >= words
        });
        middle.map_or_else(K::default, |&(median, _)| median)
    }

    fn match_piece(&self, branches: &[Range<usize>], words: usize, position: usize) -> Batch {
        let (mut keys, mut ids) = (Vec::with_capacity(words), Vec::with_capacity(words));
        for branch in branches {
            keys.extend_from_slice(&self.keys[branch.clone()]);
            ids.extend((self.first_id + branch.start) as u32..(self.first_id + branch.end) as u32);
        }
        let mut batch = Batch::default();
        let suffix = |key: K| key.after(position, self.layout);
        Matcher::default().group(&keys, suffix, |index| ids[index], &mut batch);
        batch.finish()
    }
}
