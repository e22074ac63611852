//! Choosing the next hubs.
//!
//! **Idea.** The best hub lies on the most shortest paths that no hub covers yet. Pruned search
//! trees from random roots are a sample of those paths, and a word lies on one for each word in its
//! subtree. So take the word with the largest subtrees, cut them off, and repeat. Cutting is what
//! halves a long path again and again, where ranking once would take the words around its middle.
//!
//! **Invariant.** A node's weight is the size of what is left of its subtree. Weights only fall, so
//! an old score is an upper bound and a word need be rescored only when it tops the heap.
//!
//! **Cost.** Each node is cut once, and each cut walks up to its root.
//!
//! Delling, Goldberg, Pajor and Werneck, "Robust distance queries on massive networks" (2014).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::search::Visit;
use crate::component::{Component, Word};

#[derive(Clone, Copy)]
struct Node {
    word: Word,
    /// A root names itself.
    parent: u32,
    /// The children lie together from here; a leaf names a node that is not its child.
    first_child: u32,
    weight: u32,
}

/// One sampled tree, with places counted from its root.
pub(super) struct Tree(Vec<Node>);

impl Tree {
    pub(super) fn weigh(visits: &[Visit]) -> Self {
        let first_child = visits.len() as u32;
        let leaf = |&Visit { word, parent, .. }| Node {
            word,
            parent,
            first_child,
            weight: 1,
        };
        let mut nodes: Vec<Node> = visits.iter().map(leaf).collect();
        for place in (1..nodes.len()).rev() {
            let Node { parent, weight, .. } = nodes[place];
            nodes[parent as usize].weight += weight;
            nodes[parent as usize].first_child = place as u32;
        }
        Self(nodes)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Removes the subtree at `top`.
    fn cut(&mut self, top: u32, stack: &mut Vec<u32>) {
        let nodes = &mut self.0;
        let weight = nodes[top as usize].weight;
        if weight == 0 {
            return;
        }
        let mut above = top as usize;
        while above != 0 {
            above = nodes[above].parent as usize;
            nodes[above].weight -= weight;
        }
        stack.push(top);
        while let Some(place) = stack.pop() {
            nodes[place as usize].weight = 0;
            let children = (nodes[place as usize].first_child..nodes.len() as u32)
                .take_while(|&child| nodes[child as usize].parent == place);
            stack.extend(children.filter(|&child| nodes[child as usize].weight > 0));
        }
    }
}

/// Where a word stands in the sample.
#[derive(Clone, Copy, Default)]
struct Spot {
    tree: u32,
    place: u32,
}

/// Sampled trees, indexed by word.
pub(super) struct Sample {
    trees: Vec<Tree>,
    spot_starts: Vec<usize>,
    spots: Vec<Spot>,
}

impl Sample {
    pub(super) fn new(trees: Vec<Tree>, words: usize) -> Self {
        // A counting sort: each word's end, which falls back to its start as its spots go in.
        let mut spot_starts = vec![0; words + 1];
        for node in trees.iter().flat_map(|tree| &tree.0) {
            spot_starts[node.word as usize] += 1;
        }
        for word in 0..words {
            spot_starts[word + 1] += spot_starts[word];
        }
        let mut spots = vec![Spot::default(); spot_starts[words]];
        for (tree, Tree(nodes)) in (0..).zip(&trees) {
            for (place, node) in (0..).zip(nodes) {
                spot_starts[node.word as usize] -= 1;
                spots[spot_starts[node.word as usize]] = Spot { tree, place };
            }
        }
        Self {
            trees,
            spot_starts,
            spots,
        }
    }

    /// The best `count` of `candidates`, best first.
    pub(super) fn choose(
        mut self,
        component: &Component,
        candidates: &[Word],
        count: usize,
    ) -> Vec<Word> {
        let rate = |sample: &Self, word: Word| {
            (
                sample.score(word),
                component.neighbours(word).len() as u32,
                Reverse(word),
            )
        };
        let mut heap: BinaryHeap<_> = candidates.iter().map(|&word| rate(&self, word)).collect();
        let (mut hubs, mut stack) = (Vec::with_capacity(count), Vec::new());
        while hubs.len() < count
            && let Some((.., Reverse(word))) = heap.pop()
        {
            let rating = rate(&self, word);
            if heap.peek().is_some_and(|next| *next > rating) {
                heap.push(rating);
                continue;
            }
            hubs.push(word);
            for spot in &self.spots[self.spots_of(word)] {
                self.trees[spot.tree as usize].cut(spot.place, &mut stack);
            }
        }
        hubs
    }

    /// The sampled paths through `word`, without the tree that has most of them: a word next to a
    /// root is on many of that root's paths by the luck of the draw.
    fn score(&self, word: Word) -> u64 {
        let (mut sum, mut largest) = (0, 0);
        for spot in &self.spots[self.spots_of(word)] {
            let weight = u64::from(self.trees[spot.tree as usize].0[spot.place as usize].weight);
            sum += weight;
            largest = largest.max(weight);
        }
        sum - largest
    }

    fn spots_of(&self, word: Word) -> std::ops::Range<usize> {
        self.spot_starts[word as usize]..self.spot_starts[word as usize + 1]
    }
}
