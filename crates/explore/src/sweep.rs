//! A breadth-first search from one word to every word that it can reach.

use word_ladder_core::{Deadline, Error, Layer, Meter, WordId};

/// Words and their links.
pub(crate) trait Graph {
    /// One more than the highest ID.
    fn len(&self) -> usize;
    fn neighbours(&self, id: WordId) -> impl Iterator<Item = WordId>;
}

impl Graph for Layer {
    fn len(&self) -> usize {
        self.len()
    }

    fn neighbours(&self, id: WordId) -> impl Iterator<Item = WordId> {
        self.neighbours(id).iter().copied()
    }
}

/// The distances from one word. Reusing it costs only as much as the last run reached.
#[derive(Clone, Default)]
pub(crate) struct Sweep {
    /// One more than each word's distance, so that zeroed memory means "not reached".
    lengths: Vec<u32>,
    reached: Vec<WordId>,
}

impl Sweep {
    /// Measures from the nearest of the `origins`, no farther than `steps`. It enters a word only
    /// if `allowed(word, distance)`.
    pub(crate) fn run_within(
        &mut self,
        steps: usize,
        graph: &impl Graph,
        origins: &[WordId],
        allowed: impl Fn(WordId, usize) -> bool,
        deadline: &Deadline,
    ) -> Result<(), Error> {
        for id in self.reached.drain(..) {
            self.lengths[id.index()] = 0;
        }
        if self.lengths.len() < graph.len() {
            self.lengths = vec![0; graph.len()];
        }
        let mut meter = Meter::new(deadline);
        for &origin in origins {
            self.lengths[origin.index()] = 1;
            self.reached.push(origin);
        }
        let mut expanded = 0;
        while let Some(&word) = self.reached.get(expanded)
            && self.distance(word) < steps
        {
            expanded += 1;
            let (length, mut links) = (self.lengths[word.index()], 0);
            graph.neighbours(word).for_each(|next| {
                links += 1;
                if self.lengths[next.index()] == 0 && allowed(next, length as usize) {
                    self.lengths[next.index()] = length + 1;
                    self.reached.push(next);
                }
            });
            meter.work(links + 1)?;
        }
        Ok(())
    }

    /// The words reached, nearest first.
    pub(crate) fn reached(&self) -> &[WordId] {
        &self.reached
    }

    /// The steps from the origin to a word that was reached.
    pub(crate) fn distance(&self, id: WordId) -> usize {
        self.lengths[id.index()] as usize - 1
    }

    /// The same for any word.
    fn distance_if_reached(&self, id: WordId) -> Option<usize> {
        (self.lengths[id.index()] as usize).checked_sub(1)
    }

    /// The farthest word reached among those `wanted`.
    pub(crate) fn farthest(&self, wanted: impl Fn(WordId) -> bool) -> Option<WordId> {
        self.reached.iter().rev().copied().find(|&id| wanted(id))
    }
}

/// The words whose distances from the two ends add up to `steps` or fewer.
///
/// A sweep of half the steps bounds every word's distance to the end, which keeps the sweep from
/// the start narrow in its second half. A third sweep makes the distances to the end exact.
pub(crate) fn words_between(
    graph: &impl Graph,
    [start, end]: [WordId; 2],
    steps: usize,
    deadline: &Deadline,
) -> Result<Vec<WordId>, Error> {
    let (mut from_start, mut from_end) = (Sweep::default(), Sweep::default());
    let half = steps / 2;
    from_end.run_within(half, graph, &[end], |_, _| true, deadline)?;
    let may_fit = |id, taken| taken + from_end.distance_if_reached(id).unwrap_or(half + 1) <= steps;
    from_start.run_within(steps, graph, &[start], may_fit, deadline)?;
    let fits =
        |id, left| (from_start.distance_if_reached(id)).is_some_and(|taken| taken + left <= steps);
    from_end.run_within(steps, graph, &[end], fits, deadline)?;
    Ok(from_end.reached)
}
