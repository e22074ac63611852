//! What the sweeps have shown about one component, and where to sweep from next.

use std::cmp::{Ordering, Reverse};
use std::ops::Range;

use word_ladder_all_pairs::AllPairs;
use word_ladder_core::{Deadline, Error, Layer, WordId};

use crate::sweep::Sweep;

/// Sweeps made together cannot learn from each other, so a batch grows by one only for every
/// so many sweeps made. Its size ignores the number of threads, which must not pick the pair.
const SWEEPS_PER_BATCH_PLACE: usize = 8;
const LARGEST_BATCH: usize = 64;

/// Measuring every pair of a dense component costs about one sweep for so many of its words.
const WORDS_PER_SWEEP: usize = 100;
/// Natural languages need fewer sweeps than this, even in small components.
const FEWEST_SWEEPS_BEFORE_ALL_PAIRS: usize = 64;

/// The best pair so far.
#[derive(Default)]
pub(super) struct Record<'a> {
    pub(super) steps: usize,
    pub(super) ends: Option<(&'a Layer, WordId, WordId)>,
}

pub(super) struct Component<'a> {
    layer: &'a Layer,
    root: WordId,
    /// The indices of the words that may be ends.
    ends: Range<usize>,
    at_most: usize,
    sweeps: usize,
    has_eccentricities: bool,
    /// The words still in the running, by ID. Filled by the first sweep.
    contenders: Vec<Contender>,
    /// The words not yet swept from, in or out of the running.
    origins: Vec<Origin>,
}

struct Contender {
    id: WordId,
    /// No other contender is farther away than this.
    at_most: usize,
}

struct Origin {
    id: WordId,
    /// The distance to the farthest outlying word swept from: low for a central word.
    remoteness: usize,
}

impl<'a> Component<'a> {
    pub(super) fn new(layer: &'a Layer, root: WordId, ends: Range<usize>) -> Self {
        let at_most = layer.component_size(root) - 1;
        Self {
            layer,
            root,
            ends,
            at_most,
            sweeps: 0,
            has_eccentricities: false,
            contenders: Vec::new(),
            origins: Vec::new(),
        }
    }

    pub(super) fn layer(&self) -> &'a Layer {
        self.layer
    }

    /// No pair here that beats the record is more steps apart than this.
    pub(super) fn at_most(&self) -> usize {
        self.at_most
    }

    /// Takes turns between outlying words, which raise the record, and central ones, which
    /// lower many bounds at once.
    pub(super) fn next_origins(&self) -> Vec<WordId> {
        if self.sweeps == 0 {
            return vec![self.root];
        }
        let batch = (1 + self.sweeps / SWEEPS_PER_BATCH_PLACE).min(LARGEST_BATCH);
        let central = (batch + 1 - self.sweeps % 2) / 2;
        let outlying = self
            .contenders
            .iter()
            .map(|word| (Reverse(word.at_most), word.id));
        let mut origins = lowest(outlying, batch - central);
        origins.extend(lowest(
            self.origins.iter().map(|word| (word.remoteness, word.id)),
            central,
        ));
        origins
    }

    pub(super) fn learn(&mut self, origin: WordId, sweep: &Sweep, record: &mut Record<'a>) {
        if self.sweeps == 0 {
            self.enrol(sweep.reached());
        }
        self.sweeps += 1;

        let is_end = |id: WordId| self.ends.contains(&id.index());
        if is_end(origin)
            && let Some(end) = sweep.farthest(is_end)
            && sweep.distance(end) > record.steps
        {
            *record = Record {
                steps: sweep.distance(end),
                ends: Some((self.layer, origin, end)),
            };
        }

        let reach = self
            .contenders
            .iter()
            .map(|word| sweep.distance(word.id))
            .max()
            .unwrap_or(0);
        self.tighten_bounds(|id| sweep.distance(id) + reach, record);

        self.origins.retain_mut(|word| {
            word.remoteness = word.remoteness.max(sweep.distance(word.id));
            word.id != origin
        });
    }

    /// Once the sweeps have cost as much as measuring every pair, does that instead. Each word's
    /// bound is then its eccentricity.
    pub(super) fn measure_if_cheaper(
        &mut self,
        record: &Record<'a>,
        deadline: &Deadline,
    ) -> Result<(), Error> {
        let cost = self.layer.component_size(self.root) / WORDS_PER_SWEEP;
        let is_cheaper =
            self.sweeps >= cost.max(FEWEST_SWEEPS_BEFORE_ALL_PAIRS) && self.contenders.len() > cost;
        if is_cheaper && !self.has_eccentricities {
            let all_pairs = AllPairs::new().deadline(deadline.clone());
            let distances = all_pairs.of_component(self.layer, self.root)?;
            let farthest = |id| distances.word(id).map_or(0, |word| word.eccentricity);
            self.tighten_bounds(|id| farthest(id) as usize, record);
            self.has_eccentricities = true;
        }
        Ok(())
    }

    fn tighten_bounds(&mut self, bound: impl Fn(WordId) -> usize, record: &Record<'a>) {
        self.contenders.retain_mut(|word| {
            word.at_most = word.at_most.min(bound(word.id));
            word.at_most > record.steps
        });
        let bounds = self.contenders.iter().map(|word| word.at_most);
        self.at_most = self.at_most.min(bounds.max().unwrap_or(0));
    }

    fn enrol(&mut self, words: &[WordId]) {
        let mut words = words.to_vec();
        words.sort_unstable();
        let ends = words.iter().filter(|id| self.ends.contains(&id.index()));
        self.contenders = ends
            .map(|&id| Contender {
                id,
                at_most: usize::MAX,
            })
            .collect();
        self.origins = words
            .iter()
            .map(|&id| Origin { id, remoteness: 0 })
            .collect();
    }

    fn priority(&self) -> (usize, Reverse<(usize, WordId)>) {
        (self.at_most, Reverse((self.layer.key(), self.root)))
    }
}

/// The `count` words with the lowest keys.
fn lowest<K: Ord>(keyed: impl Iterator<Item = (K, WordId)>, count: usize) -> Vec<WordId> {
    let mut keyed: Vec<_> = keyed.collect();
    if count < keyed.len() {
        keyed.select_nth_unstable(count);
        keyed.truncate(count);
    }
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, id)| id).collect()
}

impl Ord for Component<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.priority().cmp(&other.priority())
    }
}

impl PartialOrd for Component<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Component<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Component<'_> {}
