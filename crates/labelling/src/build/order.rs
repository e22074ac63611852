//! Putting all the words in order of importance, before any label exists.
//!
//! The work goes in rounds, each of which quadruples the hubs: grow trees of uncovered words from
//! random roots, and choose the round's hubs by that sample.

use word_ladder_core::Error;

use super::bits::BATCH_SIZE;
use super::context::Context;
use super::estimate::{self, FIRST_ROUND};
use super::sample::{Node, Sample, push_tree};
use super::search::NO_HUB;
use crate::Word;
use crate::labels::Hub;

/// The fewest trees that say anything, given that each word's best tree is left out.
const MIN_TREES: usize = 2;

/// The nodes of a sample for each word of the component. Fewer give larger labels in no less time.
const SAMPLE_NODES_PER_WORD: usize = 12;

/// Beyond its first trees, a sample aims at no more than this many nodes, which take 80 MB.
const MAX_SAMPLE_NODES: usize = 4 << 20;

/// The words in order of importance.
pub(super) struct Order {
    pub(super) hubs: Vec<Word>,
    /// Each word's place in `hubs`.
    pub(super) places: Vec<Hub>,
}

/// Orders the words, unless it becomes plain that entries of `entry_bytes` will not fit the budget.
pub(super) fn order(
    context: &Context,
    entry_bytes: usize,
    progress: impl Fn(usize),
) -> Result<Order, Error> {
    let (words, meter) = (context.rows.words, &mut context.meter());
    let (mut hubs, mut places) = (Vec::with_capacity(words), vec![NO_HUB; words]);
    let mut candidates: Vec<Word> = (0..words as Word).collect();
    let mut sampler = Sampler::new(words);
    while !candidates.is_empty() {
        let mut count = FIRST_ROUND.max(3 * hubs.len());
        let nodes = sampler.sample(context, &places, &candidates)?;
        if !hubs.is_empty() {
            let entries = estimate::entries_to_come(words, hubs.len(), sampler.tree_size);
            context.admit(entries.saturating_mul(entry_bytes as u64))?;
        }
        // Once trees are small, one sample orders the rest about as well as more rounds would.
        let trees_are_small = 32 * hubs.len() >= words && 25.0 * sampler.tree_size < words as f64;
        if trees_are_small || 2 * count >= candidates.len() {
            count = candidates.len();
        }
        let sample = Sample::new(nodes, words, meter)?;
        for hub in sample.choose(context.rows, &candidates, count, meter)? {
            places[hub as usize] = hubs.len() as Hub;
            hubs.push(hub);
        }
        candidates.retain(|&word| places[word as usize] == NO_HUB);
        progress(hubs.len());
    }
    Ok(Order { hubs, places })
}

/// Draws samples, and sizes each by the last.
struct Sampler {
    rng: fastrand::Rng,
    /// The trees of the last sample, and their mean size.
    trees: usize,
    tree_size: f64,
}

impl Sampler {
    fn new(words: usize) -> Self {
        Self {
            rng: fastrand::Rng::with_seed(1),
            trees: MIN_TREES,
            tree_size: 2.5 * words as f64,
        }
    }

    /// Grows trees from random roots, enough to choose a round of hubs by.
    fn sample(
        &mut self,
        context: &Context,
        places: &[Hub],
        candidates: &[Word],
    ) -> Result<Vec<Node>, Error> {
        let wanted = (SAMPLE_NODES_PER_WORD * places.len()).min(MAX_SAMPLE_NODES) as f64;
        loop {
            // A few trees may all have been small by luck, so their number rises only so fast.
            let trees = ((2.5 * wanted / self.tree_size) as usize).min(8 * self.trees);
            self.trees = trees.max(MIN_TREES).min(candidates.len());
            let roots = self.draw(candidates);
            let nodes = grow_trees(context, places, &roots)?;
            self.tree_size = nodes.len() as f64 / self.trees as f64;
            if nodes.len() as f64 >= wanted / 3.0 || self.trees == candidates.len() {
                return Ok(nodes);
            }
        }
    }

    /// Some of `candidates`, in their order, so that the roots of a batch lie close together.
    fn draw(&mut self, candidates: &[Word]) -> Vec<Word> {
        let mut roots = Vec::with_capacity(self.trees);
        for (&word, left) in candidates.iter().zip((1..=candidates.len() as u32).rev()) {
            if (self.rng.u32(..left) as usize) < self.trees - roots.len() {
                roots.push(word);
            }
        }
        roots
    }
}

fn grow_trees(context: &Context, places: &[Hub], roots: &[Word]) -> Result<Vec<Node>, Error> {
    let workers = context.options.workers;
    let batch_size = roots.len().div_ceil(workers.threads).min(BATCH_SIZE);
    let forests = workers.map(roots.chunks(batch_size), |roots| {
        let mut trees = vec![Vec::new(); roots.len()];
        context.search(places, roots, |visit| {
            (visit.roots).for_each(|root| trees[root].push((visit.word, visit.parent)));
        })?;
        let mut nodes = Vec::with_capacity(trees.iter().map(Vec::len).sum());
        let mut tree_places = vec![0; places.len()];
        for mut tree in trees {
            context.options.deadline.check()?;
            push_tree(&mut nodes, &mut tree, &mut tree_places);
        }
        Ok(nodes)
    })?;
    Ok(forests.concat())
}
