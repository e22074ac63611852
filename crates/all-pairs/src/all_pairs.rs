//! Shares the searches out among threads, and adds up what they find.
//!
//! A search works on a word from when the first source reaches it until the last does, which takes
//! at most as many levels as the sources are steps apart. So each batch of sources is a run of words
//! of a [`Component`], in which close words have close numbers.

use std::fmt;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use word_ladder_core::{Deadline, Error, Layer, Meter, WordId};
use word_ladder_labelling::{Component, Spares};

use crate::distances::{Distances, WordDistances};
use crate::search::{BATCH_SIZE, Search, run_vectorised};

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
        let job = Job::new(self, work_of(layer.component_size(word)));
        let mut distances = job.component(layer, word)?;
        distances.words.sort_unstable_by_key(|word| word.id);
        Ok(distances)
    }

    /// The distances within each component of a layer, taken together.
    pub fn of_layer(&self, layer: &Layer) -> Result<Distances, Error> {
        Ok(self.of_layers(&[layer])?.remove(0))
    }

    /// As [`of_layer`](Self::of_layer) for each layer, with one count of progress for them all.
    pub fn of_layers(&self, layers: &[&Layer]) -> Result<Vec<Distances>, Error> {
        let sizes = (layers.iter())
            .flat_map(|layer| layer.components().map(|root| layer.component_size(root)));
        let job = Job::new(self, sizes.map(work_of).sum());
        layers.par_iter().map(|layer| job.layer(layer)).collect()
    }
}

impl fmt::Debug for AllPairs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AllPairs")
            .field("deadline", &self.deadline)
            .finish_non_exhaustive()
    }
}

/// What a component of so many words costs, roughly: a larger one also has more levels.
fn work_of(words: usize) -> u64 {
    words.div_ceil(BATCH_SIZE) as u64 * words as u64 * u64::from(words.ilog2())
}

/// What the threads of one call share.
struct Job<'a> {
    options: &'a AllPairs<'a>,
    searches: Spares<Search>,
    done: Mutex<u64>,
    total: u64,
}

impl<'a> Job<'a> {
    fn new(options: &'a AllPairs, total: u64) -> Self {
        Self {
            options,
            searches: Spares::default(),
            done: Mutex::new(0),
            total,
        }
    }

    fn layer(&self, layer: &Layer) -> Result<Distances, Error> {
        let words = layer.ids().map(WordDistances::alone);
        let all = Mutex::new(Distances::of(words.collect()));
        let roots = Vec::from_iter(layer.components().filter(|&root| layer.degree(root) > 0));
        roots.into_par_iter().try_for_each(|root| {
            let component = self.component(layer, root)?;
            let mut all = all.lock().unwrap_or_else(PoisonError::into_inner);
            all.add_pairs(&component.pairs_by_steps);
            for word in component.words {
                all.words[word.id.index()] = word;
            }
            Ok::<_, Error>(())
        })?;
        Ok(all.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// The distances within one component, with its words in the order of their numbers there.
    fn component(&self, layer: &Layer, root: WordId) -> Result<Distances, Error> {
        let new_meter = || Meter::new(&self.options.deadline);
        let (ids, _) = Component::arrange(layer, root, &mut new_meter())?;
        let Component { numbering, rows } = Component::copy(layer, ids, &mut new_meter())?;
        let words = (0..rows.words as u32).map(|word| WordDistances::alone(numbering.id(word)));
        let sums = Mutex::new(Distances::of(words.collect()));

        let batches = rows.words.div_ceil(BATCH_SIZE);
        (0..batches)
            .into_par_iter()
            .with_max_len(1)
            .try_for_each(|batch| {
                let sources = batch * BATCH_SIZE..rows.words.min((batch + 1) * BATCH_SIZE);
                self.searches.lend(|search| {
                    run_vectorised(search, &rows, sources, &mut new_meter())?;
                    search.add_to(&mut sums.lock().unwrap_or_else(PoisonError::into_inner));
                    self.report(work_of(rows.words) / batches as u64);
                    Ok(())
                })
            })?;
        let mut sums = sums.into_inner().unwrap_or_else(PoisonError::into_inner);
        // Each pair was found from both ends.
        sums.pairs_by_steps.iter_mut().for_each(|pairs| *pairs /= 2);
        Ok(sums)
    }

    fn report(&self, work: u64) {
        if let Some(progress) = &self.options.progress
            && work > 0
        {
            let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
            let reports = |done: u64| done / self.total.div_ceil(MAX_REPORTS);
            *done += work;
            if reports(*done) > reports(*done - work) || *done == self.total {
                progress(*done, self.total);
            }
        }
    }
}
