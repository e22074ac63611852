//! Shares the searches out among threads, and adds up what they find.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use word_ladder_core::{Deadline, Error, Layer, Meter, WordId};

use crate::distances::{Distances, WordDistances};
use crate::search::{Search, run_vectorised};
use crate::subgraph::{Batch, Subgraph};

/// Progress is told about this many times at most, however many tiny components there are.
const MAX_REPORTS: u64 = 10_000;

type Progress<'a> = dyn Fn(u64, u64) + Sync + 'a;

/// Measures the distance between every connected pair of words.
#[derive(Default)]
#[must_use]
pub struct AllPairs<'a> {
    deadline: Deadline,
    progress: Option<Box<Progress<'a>>>,
}

impl<'a> AllPairs<'a> {
    /// With no deadline and no reports of progress.
    pub fn new() -> Self {
        Self::default()
    }

    /// When to give up.
    pub fn deadline(self, deadline: Deadline) -> Self {
        Self { deadline, ..self }
    }

    /// Calls `progress(done, total)` as the work goes on, from any thread but one at a time.
    /// `done` rises to `total` about evenly in time.
    pub fn on_progress(mut self, progress: impl Fn(u64, u64) + Sync + 'a) -> Self {
        self.progress = Some(Box::new(progress));
        self
    }

    /// The distances within the component that `word` belongs to.
    pub fn of_component(&self, layer: &Layer, word: WordId) -> Result<Distances, Error> {
        let subgraph = Subgraph::copy(layer, [word], &self.deadline)?;
        Ok(self.measure(&[subgraph])?.remove(0))
    }

    /// The distances within each component of a layer, taken together.
    pub fn of_layer(&self, layer: &Layer) -> Result<Distances, Error> {
        Ok(self.of_layers(&[layer])?.remove(0))
    }

    /// As [`of_layer`](Self::of_layer) for each layer, with one count of progress for them all.
    pub fn of_layers(&self, layers: &[&Layer]) -> Result<Vec<Distances>, Error> {
        let deadline = &self.deadline;
        let copy = |layer: &&Layer| Subgraph::copy(layer, layer.components(), deadline);
        let subgraphs: Vec<_> = layers.par_iter().map(copy).collect::<Result<_, _>>()?;
        self.measure(&subgraphs)
    }

    fn measure(&self, subgraphs: &[Subgraph]) -> Result<Vec<Distances>, Error> {
        let (deadline, progress) = (&self.deadline, self.progress.as_deref());
        let batches: Vec<(usize, &Batch)> = (subgraphs.iter().enumerate())
            .flat_map(|(number, subgraph)| {
                subgraph.batches.iter().map(move |batch| (number, batch))
            })
            .collect();
        let work = |&(number, batch): &(usize, &Batch)| work_of(&subgraphs[number], batch);
        let total: u64 = batches.iter().map(work).sum();
        let sums = Mutex::new((subgraphs.iter().map(Sums::new).collect::<Vec<_>>(), 0));

        let taken = AtomicUsize::new(0);
        let threads = rayon::current_num_threads().min(batches.len());
        (0..threads).into_par_iter().try_for_each(|_| {
            let (mut search, mut meter) = (Search::default(), Meter::new(deadline));
            while let Some(task @ &(number, batch)) =
                batches.get(taken.fetch_add(1, Ordering::Relaxed))
            {
                let component = subgraphs[number].component(batch);
                run_vectorised(&mut search, component, batch.sources.clone(), &mut meter)?;

                let (sums, done) = &mut *sums.lock().unwrap_or_else(PoisonError::into_inner);
                sums[number].add(batch, &search);
                let reports = |done: u64| done / total.div_ceil(MAX_REPORTS);
                let before = std::mem::replace(done, *done + work(task));
                if let Some(progress) = progress
                    && (reports(*done) > reports(before) || *done == total)
                {
                    progress(*done, total);
                }
            }
            Ok(())
        })?;
        let (sums, _) = sums.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok(sums.into_par_iter().map(Sums::finish).collect())
    }
}

/// What a batch costs, roughly. A larger component has more levels, and each word more of them.
fn work_of(subgraph: &Subgraph, batch: &Batch) -> u64 {
    let component = subgraph.component(batch);
    (4 * component.len() as u64 + component.link_ends() as u64) * u64::from(component.len().ilog2())
}

/// What the searches of one subgraph have found so far. The order of adding does not matter.
struct Sums {
    words: Vec<WordDistances>,
    /// Each pair is found from both ends.
    ordered_pairs: Vec<u64>,
}

impl Sums {
    fn new(subgraph: &Subgraph) -> Self {
        let alone = |&id| WordDistances {
            id,
            eccentricity: 0,
            total_steps: 0,
        };
        Self {
            words: subgraph.ids.iter().map(alone).collect(),
            ordered_pairs: Vec::new(),
        }
    }

    fn add(&mut self, batch: &Batch, search: &Search) {
        let words = &mut self.words[batch.component.clone()];
        for (word, tally) in words.iter_mut().zip(&search.tallies) {
            word.eccentricity = word.eccentricity.max(tally.most_steps);
            word.total_steps += tally.total_steps;
        }
        let levels = self.ordered_pairs.len().max(search.pairs_by_steps.len());
        self.ordered_pairs.resize(levels, 0);
        for (sum, pairs) in self.ordered_pairs.iter_mut().zip(&search.pairs_by_steps) {
            *sum += pairs;
        }
    }

    fn finish(mut self) -> Distances {
        self.words.sort_unstable_by_key(|word| word.id);
        Distances {
            words: self.words,
            pairs_by_steps: self.ordered_pairs.iter().map(|pairs| pairs / 2).collect(),
        }
    }
}

impl fmt::Debug for AllPairs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AllPairs")
            .field("deadline", &self.deadline)
            .finish_non_exhaustive()
    }
}
