//! Pruned landmark labelling.
//!
//! **Idea.** Every word becomes a hub in turn, most important first, and enters the labels of the
//! words that its pruned search reaches. The work goes in rounds of growing size: sample the paths
//! still uncovered, choose the round's hubs from the sample, then search from them in batches, on
//! all threads.
//!
//! **Invariant.** After each batch, the labels give the exact distance of every pair that has a
//! labelled hub on a shortest path. Samples, rounds and batches follow from counts and a fixed
//! seed, so every thread count gives the same labels, or the same refusal.
//!
//! **Cost.** With `n` words and `l` entries a word, about `n * l * l` time and `n * l` memory.
//! Sampling adds a few trees' worth of words in each of about `log n` rounds.
//!
//! Akiba, Iwata and Yoshida, "Fast exact shortest-path distance queries on large networks by pruned
//! landmark labeling" (2013).

mod crew;
mod order;
mod projection;
mod search;

use std::ops::Range;

use word_ladder_core::{Deadline, Error, Layer, WordId};

use self::crew::Crew;
use self::order::{Sample, Tree};
pub(crate) use self::projection::Budget;
use self::search::{Ground, UNRANKED, Visit};
use crate::component::{Component, Word};
use crate::entry::{Entry, Layout, Packed, Rank};
use crate::index::Index;
use crate::labels::Labels;

/// The hubs of the first round: as many table columns as a vector register holds. Each later round
/// doubles the hubs.
const FIRST_ROUND: usize = 16;

/// The budget is checked after each batch, and a hopeless build should end with the first.
const FIRST_BATCH: usize = 4;

/// The fewest trees that say anything, given that each word's best tree is left out.
const MIN_TREES: usize = 2;

/// The nodes of a sample for each word of the component, at least and at most. Sampling 16 in every
/// round made the labels of a Polish list 3% smaller, and their build half as long again.
const SAMPLE_NODES_PER_WORD: (usize, usize) = (3, 16);

/// Beyond its first trees, a sample stops at this many nodes, which take 100 MB.
const MAX_SAMPLE_NODES: usize = 4 << 20;

/// Hubs go in the table while this share of the words has them. Memory would break even at a half,
/// but a column is compared many times faster than an entry of a list.
const MIN_TABLE_FILL: f64 = 0.2;

/// A smaller component has labels too short to gain from a table.
const MIN_TABLE_WORDS: usize = 256;

/// What a build may use, and whom it tells.
#[derive(Clone, Copy)]
pub(crate) struct Terms<'a> {
    pub(crate) threads: usize,
    pub(crate) budget: Budget,
    pub(crate) deadline: Deadline,
    /// Told the share of the work that is done, from 0 to 1.
    pub(crate) progress: &'a (dyn Fn(f64) + Sync),
}

/// Labels the component whose lowest word is `root`.
pub(crate) fn build(layer: &Layer, root: WordId, terms: Terms) -> Result<Index, Error> {
    terms
        .budget
        .admit(projection::least_bytes(layer.component_size(root)))?;
    let component = Component::copy(layer, root, terms.deadline)?;
    let layout = Layout::for_component(&component);
    if layout.fits::<u32>() {
        fill(Labels::empty(component, layout), terms).map(Index::Narrow)
    } else if layout.fits::<u64>() {
        fill(Labels::empty(component, layout), terms).map(Index::Wide)
    } else {
        Err(Error::TooManyWords)
    }
}

fn fill<P: Packed>(labels: Labels<P>, terms: Terms) -> Result<Labels<P>, Error> {
    Crew::run(terms.threads, |crew| {
        Builder::new(labels, crew, terms).run()
    })
}

struct Builder<'a, P: Packed> {
    labels: Labels<P>,
    ranks: Vec<Rank>,
    /// The words that are not yet hubs.
    candidates: Vec<Word>,
    /// The hubs whose searches are in the labels.
    labelled: usize,
    /// The mean size of the last batch's trees.
    tree_size: f64,
    /// The memory that the labels hold so far.
    bytes: u64,
    rng: fastrand::Rng,
    crew: Crew<P>,
    terms: Terms<'a>,
}

impl<'a, P: Packed> Builder<'a, P> {
    fn new(labels: Labels<P>, crew: Crew<P>, terms: Terms<'a>) -> Self {
        let words = labels.component.len();
        Self {
            ranks: vec![UNRANKED; words],
            candidates: (0..words as Word).collect(),
            labelled: 0,
            tree_size: words as f64,
            bytes: labels.bytes(),
            rng: fastrand::Rng::with_seed(1),
            labels,
            crew,
            terms,
        }
    }

    fn run(mut self) -> Result<Labels<P>, Error> {
        let words = self.ranks.len();
        while self.labelled < words {
            let hubs = self.choose_hubs()?;
            if self.table_pays() {
                self.labels.widen_table(self.labelled + hubs.len());
                self.bytes = self.labels.bytes();
            }
            // A larger batch keeps more threads busy, but spends longer in shadow.
            let batch_size = match self.labelled {
                0 => FIRST_BATCH,
                labelled => FIRST_ROUND.max(labelled / 16),
            };
            for batch in hubs.chunks(batch_size) {
                self.label(batch)?;
                self.terms.budget.admit(self.projected_bytes())?;
                // Rounds grow geometrically and take about equally long.
                (self.terms.progress)((self.labelled as f64).ln_1p() / (words as f64).ln_1p());
            }
        }
        self.labels.lists.iter_mut().for_each(Vec::shrink_to_fit);
        Ok(self.labels)
    }

    /// Samples the uncovered paths and ranks the hubs of the next round.
    fn choose_hubs(&mut self) -> Result<Vec<Word>, Error> {
        let count = self.labelled.max(FIRST_ROUND);
        let hubs = self
            .sample(count)?
            .choose(&self.labels.component, &self.candidates, count);
        for (rank, &hub) in (self.labelled as Rank..).zip(&hubs) {
            self.ranks[hub as usize] = rank;
        }
        self.candidates
            .retain(|&word| self.ranks[word as usize] == UNRANKED);
        Ok(hubs)
    }

    /// Grows trees from random roots, enough to choose `hubs` hubs by.
    fn sample(&mut self, hubs: usize) -> Result<Sample, Error> {
        let words = self.ranks.len();
        // Spend on choosing the hubs about a quarter of what their searches will cost.
        let (least, most) = SAMPLE_NODES_PER_WORD;
        let quarter = (hubs as f64 * self.tree_size / 4.0) as usize;
        let wanted = quarter
            .clamp(least * words, most * words)
            .min(MAX_SAMPLE_NODES);
        self.rng.shuffle(&mut self.candidates);
        let ground = Ground {
            labels: &self.labels,
            ranks: &self.ranks,
            labelled: self.labelled as Rank,
            deadline: self.terms.deadline,
        };
        let (mut trees, mut nodes) = (Vec::new(), 0);
        while nodes < wanted && trees.len() < self.candidates.len() {
            // Enough roots to finish at the mean size so far, but no more than that mean rests on.
            let missing =
                ((wanted - nodes) as u64 * trees.len() as u64 / nodes.max(1) as u64) as usize;
            let roots = &self.candidates[trees.len()..];
            let wave = missing.min(3 * trees.len()).max(MIN_TREES).min(roots.len());
            let grown = self.crew.map(wave, |searcher, number| {
                searcher.grow(&ground, roots[number]).map(Tree::weigh)
            })?;
            nodes += grown.iter().map(Tree::len).sum::<usize>();
            trees.extend(grown);
        }
        Ok(Sample::new(trees, words))
    }

    /// Whether the next round's hubs should be columns of the table.
    fn table_pays(&self) -> bool {
        let fill = self.tree_size / self.ranks.len() as f64;
        self.labels.columns() == self.labelled
            && fill >= MIN_TABLE_FILL
            && self.ranks.len() >= MIN_TABLE_WORDS
            && self.labels.suits_table()
    }

    /// Searches from each hub of `batch` and enters it in the labels that need it.
    fn label(&mut self, batch: &[Word]) -> Result<(), Error> {
        let first = self.labelled as Rank;
        let (labels, deadline) = (&self.labels, self.terms.deadline);
        let ground = Ground {
            labels,
            ranks: &self.ranks,
            labelled: first,
            deadline,
        };
        let found = self.crew.map(batch.len(), |searcher, number| {
            let tree = searcher.grow(&ground, batch[number])?;
            Ok(entries(labels, first + number as Rank, tree))
        })?;

        let total: usize = found.iter().map(Vec::len).sum();
        if self.labelled < self.labels.columns() {
            for &(word, packed) in found.iter().flatten() {
                self.labels
                    .set_in_table(word, self.labels.layout.unpack(packed));
            }
        } else {
            self.bytes += (total * size_of::<P>()) as u64;
            self.crew
                .for_each_shard(&mut self.labels.lists, |start, lists| {
                    append(&found, start..start + lists.len(), lists);
                });
        }
        self.labelled += batch.len();
        self.tree_size = total as f64 / batch.len() as f64;
        Ok(())
    }

    fn projected_bytes(&self) -> u64 {
        let entries = projection::entries_to_come(self.ranks.len(), self.labelled, self.tree_size);
        self.bytes
            .saturating_add(entries.saturating_mul(size_of::<P>() as u64))
    }
}

/// The entry for `hub` of each word in its tree, in order of word.
fn entries<P: Packed>(labels: &Labels<P>, hub: Rank, tree: &[Visit]) -> Vec<(Word, P)> {
    let entry = |&Visit {
                     word,
                     parent,
                     steps,
                 }| {
        let parent = tree[parent as usize].word;
        let hop = labels
            .component
            .neighbours(word)
            .iter()
            .position(|&next| next == parent);
        // The hub itself has nowhere to hop.
        (
            word,
            labels.layout.pack(Entry {
                hub,
                hop: hop.unwrap_or(0) as u32,
                steps,
            }),
        )
    };
    let mut entries: Vec<_> = tree.iter().map(entry).collect();
    entries.sort_unstable_by_key(|&(word, _)| word);
    entries
}

/// Adds to `lists`, which are those of `words`, their share of each hub's entries.
fn append<P: Packed>(found: &[Vec<(Word, P)>], words: Range<usize>, lists: &mut [Vec<P>]) {
    for entries in found {
        let from = |start: usize| entries.partition_point(|&(word, _)| (word as usize) < start);
        for &(word, packed) in &entries[from(words.start)..from(words.end)] {
            let list = &mut lists[word as usize - words.start];
            if list.len() == list.capacity() {
                // Doubling would leave a third of the memory unused.
                list.reserve_exact(4 + list.len() / 4);
            }
            list.push(packed);
        }
    }
}
