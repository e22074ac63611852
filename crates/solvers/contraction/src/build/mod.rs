//! Contracting a component.
//!
//! **Idea.** Remove the words of fewest links first, and a word only if it needs no more shortcuts
//! than it has links. The graph then never gains links, and what cannot be removed is the core. A
//! full hierarchy would go on, but word graphs then drown in shortcuts.
//!
//! **Invariant.** Words are removed in batches, of which no two are neighbours. Threads plan a
//! batch's removals on a graph that does not change, and one thread then makes them in order. So
//! every number of threads gives the same hierarchy.
//!
//! **Cost.** A word is tried whenever its links have changed, and a try reads its neighbours' links.

mod graph;
mod witness;

use word_ladder_core::{Error, Layer, Meter, WordId};
use word_ladder_labelling::{BuildOptions, Component, Spares, Word};

use self::graph::{MAX_DEGREE, ShrinkingGraph};
use self::witness::WitnessSearch;
use crate::hierarchy::Hierarchy;

/// The stages: each tries the words with at most so many links.
const DEGREE_LIMITS: [usize; 8] = [2, 3, 4, 6, 9, 14, 21, MAX_DEGREE];

/// A stage ends with a pass that removes fewer than one in so many of the words that are left.
const WORDS_PER_REMOVAL: usize = 64;

/// Contracting stops after a stage that took more tries than this for each removal, beyond a first
/// batch. Later stages try words with more links, which fail still more often.
const MAX_TRIES_PER_REMOVAL: usize = 16;

/// Few enough that a batch's links are still in the cache when its words are removed.
const WORDS_PER_BATCH: usize = 1024;

const WORDS_PER_TASK: usize = 64;

/// Contracts the component of `root`.
pub(crate) fn contract(
    layer: &Layer,
    root: WordId,
    options: BuildOptions,
) -> Result<Hierarchy, Error> {
    let meter = &mut Meter::new(options.deadline);
    let (ids, max_steps) = Component::arrange(layer, root, meter)?;
    let mut graph = ShrinkingGraph::new(Component::copy(layer, ids, meter)?, meter)?;
    let mut left: Vec<Word> = graph.words().collect();
    let searches = Spares::default();
    for (stage, limit) in (1..).zip(DEGREE_LIMITS) {
        let (at_first, mut tries) = (left.len(), 0);
        loop {
            let before = left.len();
            tries += pass(&mut graph, &left, limit, &searches, options)?;
            left.retain(|&word| !graph.is_removed(word));
            if (before - left.len()) * WORDS_PER_REMOVAL < before {
                break;
            }
        }
        (options.progress)(f64::from(stage) / DEGREE_LIMITS.len() as f64);
        if tries > MAX_TRIES_PER_REMOVAL * (at_first - left.len()) + WORDS_PER_BATCH {
            break;
        }
    }
    graph.into_hierarchy(layer, &left, max_steps, meter)
}

/// Tries to remove each of `words` that has at most `limit` links, and counts the tries.
fn pass(
    graph: &mut ShrinkingGraph,
    words: &[Word],
    limit: usize,
    searches: &Spares<WitnessSearch>,
    options: BuildOptions,
) -> Result<usize, Error> {
    let (mut words, mut tries) = (words.iter().copied(), 0);
    loop {
        options.deadline.check()?;
        let chosen = words.by_ref().filter(|&word| graph.choose(word, limit));
        let batch: Vec<Word> = chosen.take(WORDS_PER_BATCH).collect();
        if batch.is_empty() {
            return Ok(tries);
        }
        tries += batch.len();
        let plans = options.workers.map(batch.chunks(WORDS_PER_TASK), |words| {
            options.deadline.check()?;
            searches.lend(|search| {
                let plans = words.iter().map(|&word| search.plan(graph, word));
                Ok(Vec::from_iter(plans))
            })
        })?;
        for (&word, plan) in batch.iter().zip(plans.iter().flatten()) {
            match plan {
                Some(removal) => graph.remove(word, removal),
                None => graph.keep(word),
            }
        }
    }
}
