//! Telling how large labels will be, before any memory is spent on them.

use word_ladder_core::Error;

use super::context::Context;
use crate::component::Word;
use crate::entry::Hub;

/// The words whose labels are found. Their mean size was within 5% of the truth on real lists.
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
        let labels = (context.workers).map(words, |word| hubs_of(context, places, word))?;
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
    let mut meter = context.meter();
    // For each word, its steps from the start and the highest hub on the way.
    let mut found = vec![(u32::MAX, Hub::MAX); places.len()];
    found[start as usize].0 = 0;
    let (mut queue, mut expanded, mut hubs) = (vec![start], 0, Vec::new());
    while let Some(&word) = queue.get(expanded) {
        expanded += 1;
        let ((steps, highest), place) = (found[word as usize], places[word as usize]);
        if place < highest {
            hubs.push(place);
        }
        let neighbours = context.component.neighbours(word);
        meter.work(neighbours.len())?;
        for &next in neighbours {
            let (next_steps, next_highest) = &mut found[next as usize];
            if *next_steps == u32::MAX {
                queue.push(next);
            }
            if *next_steps > steps {
                (*next_steps, *next_highest) = (steps + 1, highest.min(place).min(*next_highest));
            }
        }
    }
    Ok(hubs)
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
    // A component that a round of hubs has not cut up has no small separator. On English and Polish
    // lists the true number was 1.7 times this or more.
    let no_separator = uncovered * (words as f64).sqrt();

    let trees = at_this_rate
        .max(long_tail)
        .max(no_separator)
        .min((words - hubs) as f64);
    (tree_size * trees / 2.0) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hubs_that_cover_nothing_project_a_quadratic_index() {
        assert_eq!(entries_to_come(1008, 8, 1008.0), 1008 * 1000 / 2);
        assert!(entries_to_come(1008, 8, 100.0) < 1008);
        assert_eq!(entries_to_come(1008, 1008, 1.0), 0);
    }
}
