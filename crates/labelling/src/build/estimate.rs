//! Telling how large labels will be, before any memory is spent on them.

use std::cmp::Reverse;

use word_ladder_core::Error;

use super::context::{Context, Scope};
use super::sweep::Sweep;
use crate::Word;
use crate::labels::Hub;

/// The hubs of the first round of ordering.
pub(super) const FIRST_ROUND: usize = 16;

/// Ordering a smaller core takes a few seconds at most, and tells the size of its labels better than
/// any forecast.
const MIN_WORDS_TO_FORECAST: usize = if cfg!(test) { 1000 } else { 100_000 };

/// The bytes that a core's labels are forecast to take for each node of the [trees to
/// come](trees_without_separator): a random graph's take a little over 10, and those of Polish and
/// English 15 to 17. A core near its budget may be searched although its labels would just fit.
const CORE_BYTES_PER_NODE: f64 = 12.0;

/// The words whose labels are found. So many give the mean size within about 5%.
const SAMPLE_WORDS: usize = 32;

/// The labels of a few words, spread evenly through the order of hubs.
pub(super) struct SampledLabels {
    /// The hubs of all those labels, in ascending order.
    hubs: Vec<Hub>,
}

impl SampledLabels {
    pub(super) fn new(context: &Context, hubs: &[Word], places: &[Hub]) -> Result<Self, Error> {
        let middle_of = |part| (2 * part + 1) * hubs.len() as u64 / (2 * SAMPLE_WORDS as u64);
        let words = (0..SAMPLE_WORDS as u64).map(|part| hubs[middle_of(part) as usize]);
        let labels = (context.options.workers).map(words, |word| hubs_of(context, places, word))?;
        let mut hubs = labels.concat();
        hubs.sort_unstable();
        Ok(Self { hubs })
    }

    /// The entries that a word has, on average, for the hubs from `first` on.
    pub(super) fn entries_from(&self, first: usize) -> f64 {
        let earlier = self.hubs.partition_point(|&hub| (hub as usize) < first);
        (self.hubs.len() - earlier) as f64 / SAMPLE_WORDS as f64
    }
}

/// The hubs of one word: those words that are the highest on all their shortest paths to it.
fn hubs_of(context: &Context, places: &[Hub], start: Word) -> Result<Vec<Hub>, Error> {
    let meter = &mut context.meter();
    let sweep = Sweep::from(context.rows, start, meter)?;
    // For each word, the highest hub on its way from the start.
    let (mut highest, mut hubs) = (places.to_vec(), Vec::new());
    for &word in &sweep.words {
        meter.work(context.rows.row(word).len())?;
        let before = sweep.parents(word).map(|parent| highest[parent as usize]);
        match before.min() {
            Some(hub) if hub < places[word as usize] => highest[word as usize] = hub,
            _ => hubs.push(places[word as usize]),
        }
    }
    Ok(hubs)
}

/// Refuses a graph that a few hubs do not begin to cut up, if that alone shows that entries of
/// `entry_bytes` will not fit. Ordering would find the same, but in a kilobyte a word, where this
/// takes three sweeps and twenty bytes.
pub(super) fn refuse_if_hopeless(context: &Context, entry_bytes: usize) -> Result<(), Error> {
    let (rows, meter) = (context.rows, &mut context.meter());
    let words = rows.words;
    // A whole component's periphery makes the size uncertain, so it gets only a low estimate.
    let is_large_core = context.scope == Scope::Core && words >= MIN_WORDS_TO_FORECAST;
    let bytes_per_node = match is_large_core {
        true => CORE_BYTES_PER_NODE,
        false => entry_bytes as f64 / 2.0,
    };
    let admit = |tree_size: usize| {
        let nodes = tree_size as f64 * trees_without_separator(words, tree_size as f64);
        context.admit((bytes_per_node * nodes) as u64)
    };
    if admit(words).is_ok() {
        return Ok(());
    }
    // So few hubs cover under half of any standard list's core. On a dense list this saves seconds.
    if is_large_core {
        admit(words / 2)?;
    }
    let [first, second, third] = [1, 3, 5].map(|sixths| (words / 6 * sixths) as Word);

    // A good hub has a large subtree in the shortest-path trees of both the first and the second.
    let mut scores = vec![u32::MAX; words];
    for start in [first, second] {
        let (sweep, mut sizes) = (Sweep::from(rows, start, meter)?, vec![1; words]);
        for &word in sweep.words.iter().rev() {
            meter.work(rows.row(word).len())?;
            let size = sizes[word as usize];
            scores[word as usize] = size.min(scores[word as usize]);
            if let Some(parent) = sweep.parents(word).next() {
                sizes[parent as usize] += size;
            }
        }
    }
    let sweep = Sweep::from(rows, third, meter)?;
    let mut by_score = sweep.words.clone();
    by_score.select_nth_unstable_by_key(FIRST_ROUND, |&word| Reverse(scores[word as usize]));
    let mut is_covered = vec![false; words];
    for &hub in &by_score[..FIRST_ROUND] {
        is_covered[hub as usize] = true;
    }
    for &word in &sweep.words {
        meter.work(rows.row(word).len())?;
        is_covered[word as usize] |= sweep.parents(word).any(|word| is_covered[word as usize]);
    }
    admit(is_covered.iter().filter(|&&covered| !covered).count())
}

/// A graph that a round of hubs has not cut up has no small separator, and the trees to come add up
/// to at least this many of the present size.
fn trees_without_separator(words: usize, tree_size: f64) -> f64 {
    tree_size / (words as f64).sqrt()
}

/// A low estimate of the entries still to come, when `hubs` leave trees of `tree_size`.
/// It needs no finished order, so it can end a hopeless build in its first rounds.
///
/// The trees to come add up to some number of trees of the present size. Of three estimates of that
/// number the largest is taken, and halved, since a wrong refusal is worse than a late one.
pub(super) fn entries_to_come(words: usize, hubs: usize, tree_size: f64) -> u64 {
    let uncovered = tree_size / words as f64;
    // If every later hub covered as large a share as the first ones did; but the best come first.
    let at_this_rate = hubs as f64 / uncovered.recip().ln();
    // On real lists, doubling the hubs seldom shrinks the trees more than fourfold.
    let long_tail = hubs as f64;

    let trees = at_this_rate
        .max(long_tail)
        .max(trees_without_separator(words, tree_size))
        .min((words - hubs) as f64);
    (tree_size * trees / 2.0) as u64
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use word_ladder_core::Deadline;

    use super::*;
    use crate::{BuildOptions, Labels, Rows, Workers};

    #[test]
    fn a_core_is_labelled_with_a_fifth_to_spare_and_refused_early_if_far_over() {
        // A ring with random chords has no periphery.
        let (mut rng, mut rows) = (fastrand::Rng::with_seed(1), vec![Vec::new(); 3000]);
        for word in 0..3000 {
            for other in [word + 1, word + rng.u32(2..1500)].map(|other| other % 3000) {
                rows[word as usize].push(other);
                rows[other as usize].push(word);
            }
        }
        let starts = (0..=3000).map(|word| rows[..word].iter().map(Vec::len).sum::<usize>() as u32);
        let rows = Rows::new(Vec::from_iter(starts), rows.concat(), 0);
        let build = |budget| {
            let reports = Mutex::new(0);
            let options = BuildOptions {
                workers: Workers { threads: 1 },
                budget,
                deadline: &Deadline::NONE,
                progress: &|_| *reports.lock().unwrap() += 1,
            };
            let labels = Labels::build(&rows, 100, Scope::Core, 0, options);
            (
                labels.map(|labels| labels.bytes()),
                reports.into_inner().unwrap(),
            )
        };
        let bytes = build(u64::MAX).0.unwrap();
        assert_eq!(build(bytes * 6 / 5).0, Ok(bytes));
        assert!(matches!(
            build(bytes * 2 / 3),
            (Err(Error::IndexTooLarge { .. }), 0)
        ));
    }

    #[test]
    fn hubs_that_cover_nothing_project_a_quadratic_index() {
        assert_eq!(entries_to_come(1008, 8, 1008.0), 1008 * 1000 / 2);
        assert!(entries_to_come(1008, 8, 100.0) < 1008);
        assert_eq!(entries_to_come(1008, 1008, 1.0), 0);
    }
}
