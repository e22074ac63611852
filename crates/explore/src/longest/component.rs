//! What the sweeps have shown about one component, and where to sweep from next.

use std::cmp::Reverse;
use std::ops::Range;

use rayon::prelude::*;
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
    /// By ID. Filled by the first sweep.
    words: Vec<Word>,
}

struct Word {
    id: WordId,
    /// While it is in the running, no other such word is farther away than this.
    at_most: Option<u32>,
    /// Until it is swept from, the distance to the farthest origin so far: low for a central word.
    remoteness: Option<u32>,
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
            words: Vec::new(),
        }
    }

    /// No pair here that beats the record is more steps apart than this.
    pub(super) fn at_most(&self) -> usize {
        self.at_most
    }

    /// Makes the next sweeps on all threads, and says how many they were.
    pub(super) fn tighten(
        &mut self,
        record: &mut Record<'a>,
        sweeps: &mut [Sweep],
        deadline: &Deadline,
    ) -> Result<u64, Error> {
        let origins = self.next_origins();
        for origins in origins.chunks(sweeps.len()) {
            (sweeps.par_iter_mut().zip(origins)).try_for_each(|(sweep, &origin)| {
                sweep.run_within(usize::MAX, self.layer, &[origin], |_, _| true, deadline)
            })?;
            for (sweep, &origin) in sweeps.iter().zip(origins) {
                self.learn(origin, sweep, record);
            }
        }
        self.measure_if_cheaper(record, deadline)?;
        Ok(origins.len() as u64)
    }

    /// Takes turns between outlying words, which raise the record, and central ones, which
    /// lower many bounds at once.
    fn next_origins(&self) -> Vec<WordId> {
        if self.sweeps == 0 {
            return vec![self.root];
        }
        let batch = (1 + self.sweeps / SWEEPS_PER_BATCH_PLACE).min(LARGEST_BATCH);
        let central = (batch + 1 - self.sweeps % 2) / 2;
        let mut origins = self.lowest(batch - central, |word| word.at_most.map(Reverse));
        origins.extend(self.lowest(central, |word| word.remoteness));
        origins
    }

    /// The `count` words with the lowest keys, among those that have one.
    fn lowest<K: Ord>(&self, count: usize, key: impl Fn(&Word) -> Option<K>) -> Vec<WordId> {
        let keyed = (self.words.iter()).filter_map(|word| Some((key(word)?, word.id)));
        let mut keyed = Vec::from_iter(keyed);
        if count < keyed.len() {
            keyed.select_nth_unstable(count);
            keyed.truncate(count);
        }
        keyed.sort_unstable();
        keyed.into_iter().map(|(_, id)| id).collect()
    }

    fn learn(&mut self, origin: WordId, sweep: &Sweep, record: &mut Record<'a>) {
        let is_end = |id: WordId| self.ends.contains(&id.index());
        if self.sweeps == 0 {
            self.words.extend(sweep.reached().iter().map(|&id| Word {
                id,
                at_most: is_end(id).then_some(u32::MAX),
                remoteness: Some(0),
            }));
            self.words.sort_unstable_by_key(|word| word.id);
        }
        self.sweeps += 1;

        if is_end(origin)
            && let Some(end) = sweep.farthest(is_end)
            && sweep.distance(end) > record.steps
        {
            *record = Record {
                steps: sweep.distance(end),
                ends: Some((self.layer, origin, end)),
            };
        }

        let distance = |id| sweep.distance(id) as u32;
        let reach = self.contenders().map(distance).max().unwrap_or(0);
        self.tighten_bounds(|id| distance(id) + reach, record);
        for word in &mut self.words {
            let so_far = word.remoteness.filter(|_| word.id != origin);
            word.remoteness = so_far.map(|steps| steps.max(distance(word.id)));
        }
    }

    /// Once the sweeps have cost as much as measuring every pair, does that instead. Each word's
    /// bound is then its eccentricity.
    fn measure_if_cheaper(&mut self, record: &Record, deadline: &Deadline) -> Result<(), Error> {
        let cost = self.words.len() / WORDS_PER_SWEEP;
        if !self.has_eccentricities
            && self.sweeps >= cost.max(FEWEST_SWEEPS_BEFORE_ALL_PAIRS)
            && self.contenders().count() > cost
        {
            let all_pairs = AllPairs::new().deadline(deadline.clone());
            let distances = all_pairs.of_component(self.layer, self.root)?;
            let farthest = |id| distances.word(id).map_or(0, |word| word.eccentricity);
            self.tighten_bounds(farthest, record);
            self.has_eccentricities = true;
        }
        Ok(())
    }

    fn tighten_bounds(&mut self, bound: impl Fn(WordId) -> u32, record: &Record) {
        for word in &mut self.words {
            let at_most = word.at_most.map(|steps| steps.min(bound(word.id)));
            word.at_most = at_most.filter(|&steps| steps as usize > record.steps);
        }
        let highest = self.words.iter().filter_map(|word| word.at_most).max();
        self.at_most = self.at_most.min(highest.unwrap_or(0) as usize);
    }

    /// The words still in the running.
    fn contenders(&self) -> impl Iterator<Item = WordId> {
        (self.words.iter()).filter_map(|word| word.at_most.and(Some(word.id)))
    }
}
