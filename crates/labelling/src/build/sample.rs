//! Choosing the next hubs.
//!
//! **Idea.** The best hub lies on the most shortest paths that no hub covers yet. Trees of
//! uncovered words from random roots are a sample of those paths, and a word lies on one for each
//! word in its subtree. So take the word with the largest subtrees, cut them off, and repeat.
//! Cutting is what halves a long path again and again, where ranking once would take the words
//! around its middle.
//!
//! **Invariant.** A node's weight is the size of what is left of its subtree. Weights only fall, so
//! an old score is an upper bound and a word need be rescored only when it tops the heap.
//!
//! **Cost.** Each node is cut once, and each cut walks up to its root.
//!
//! Delling, Goldberg, Pajor and Werneck, "Robust distance queries on massive networks" (2014).

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use word_ladder_core::{Error, Meter};

use crate::{Rows, Word};

/// A word of a tree. Trees list theirs in preorder, so a subtree is a run of nodes.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The word; and once the node is in a [`Sample`], its slot.
    key: u32,
    /// How many places before it its parent stands; 0 for a root.
    up: u32,
    /// The nodes of its subtree, before any cut.
    size: u32,
}

/// Appends a tree to `nodes`. It is given level by level, as each word and its parent. `places` has
/// room for every word.
pub(super) fn push_tree(nodes: &mut Vec<Node>, tree: &mut [(Word, Word)], places: &mut [u32]) {
    // From here on a parent is named by its place in `tree`.
    for (place, (word, parent)) in (0..).zip(&mut *tree) {
        places[*word as usize] = place;
        *parent = places[*parent as usize];
    }
    let mut sizes = vec![1; tree.len()];
    for (place, &(_, parent)) in tree.iter().enumerate().skip(1).rev() {
        sizes[parent as usize] += sizes[place];
    }

    let first = nodes.len();
    nodes.resize(first + tree.len(), Node::default());
    // For each node, where it stands in preorder and where its next child will.
    let mut positions = vec![(0, 0); tree.len()];
    for (place, (&(key, parent), size)) in tree.iter().zip(sizes).enumerate() {
        let (above, position) = positions[parent as usize];
        positions[parent as usize].1 += size;
        positions[place] = (position, position + 1);
        let up = position - above;
        nodes[first + position as usize] = Node { key, up, size };
    }
}

/// Sampled trees. Each node has a *slot*, and the slots of one word lie together.
pub(super) struct Sample {
    nodes: Vec<Node>,
    slot_starts: Vec<u32>,
    weights: Vec<u32>,
    slot_nodes: Vec<u32>,
}

impl Sample {
    pub(super) fn new(
        mut nodes: Vec<Node>,
        words: usize,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        // A counting sort: each word's end, which falls back to its start as its nodes go in.
        let mut slot_starts = vec![0; words + 1];
        for node in &nodes {
            slot_starts[node.key as usize] += 1;
        }
        for word in 0..words {
            slot_starts[word + 1] += slot_starts[word];
        }
        let (mut weights, mut slot_nodes) = (vec![0; nodes.len()], vec![0; nodes.len()]);
        for (place, node) in (0..).zip(&mut nodes) {
            meter.work(1)?;
            slot_starts[node.key as usize] -= 1;
            node.key = slot_starts[node.key as usize];
            weights[node.key as usize] = node.size;
            slot_nodes[node.key as usize] = place;
        }
        Ok(Self {
            nodes,
            slot_starts,
            weights,
            slot_nodes,
        })
    }

    /// The best `count` of `candidates`, best first.
    pub(super) fn choose(
        mut self,
        rows: &Rows,
        candidates: &[Word],
        count: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Word>, Error> {
        // By score, then by degree. Reversing the bits of a word's number spreads the ties evenly,
        // where taking them in order would give a path quadratic labels.
        let rate = |sample: &Self, word: Word| {
            (
                sample.score(word),
                rows.degree(word),
                Reverse(word.reverse_bits()),
            )
        };
        let mut heap: BinaryHeap<_> = candidates.iter().map(|&word| rate(&self, word)).collect();
        let mut hubs = Vec::with_capacity(count);
        while hubs.len() < count
            && let Some((.., Reverse(reversed))) = heap.pop()
        {
            meter.work(64)?;
            let word = reversed.reverse_bits();
            let rating = rate(&self, word);
            if heap.peek().is_some_and(|next| *next > rating) {
                heap.push(rating);
                continue;
            }
            hubs.push(word);
            for slot in self.slots_of(word) {
                meter.work(self.weights[slot] as usize)?;
                self.cut(slot);
            }
        }
        Ok(hubs)
    }

    /// The sampled paths through `word`, without the tree that has most of them: a word next to a
    /// root is on many of that root's paths by the luck of the draw.
    fn score(&self, word: Word) -> u32 {
        let weights = &self.weights[self.slots_of(word)];
        weights.iter().sum::<u32>() - weights.iter().copied().max().unwrap_or(0)
    }

    /// Removes the subtree of the node in this slot.
    fn cut(&mut self, slot: usize) {
        let (top, weight) = (self.slot_nodes[slot] as usize, self.weights[slot]);
        if weight == 0 {
            return;
        }
        let mut above = top;
        while self.nodes[above].up != 0 {
            above -= self.nodes[above].up as usize;
            self.weights[self.nodes[above].key as usize] -= weight;
        }
        let (mut below, end) = (top, top + self.nodes[top].size as usize);
        while below < end {
            let Node { key, size, .. } = self.nodes[below];
            let was_cut = std::mem::take(&mut self.weights[key as usize]) == 0;
            below += if was_cut { size as usize } else { 1 };
        }
    }

    fn slots_of(&self, word: Word) -> Range<usize> {
        self.slot_starts[word as usize] as usize..self.slot_starts[word as usize + 1] as usize
    }
}
