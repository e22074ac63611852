//! Climbing from one end of a query to the core: Dijkstra's algorithm on the links that lead up.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use word_ladder_core::{Error, Observer, Side, WordId, prefetch};
use word_ladder_labelling::{Leg, Reached, Word};

use crate::hierarchy::Hierarchy;

/// The shortest way up to a word that is known.
#[derive(Clone, Copy, Debug)]
struct Arrival {
    steps: u32,
    /// The word before, and the place of the link from it; none where the climb begins.
    from: Option<(Word, u32)>,
}

impl Arrival {
    fn unlinked(steps: u32) -> Self {
        Self { steps, from: None }
    }
}

/// The words above one end.
#[derive(Debug, Default)]
pub(crate) struct Climb {
    /// A climb is so short that a map stays in the cache, where an array of all words would not.
    arrivals: FxHashMap<Word, Arrival>,
    waiting: BinaryHeap<Reverse<Reached>>,
    ways_in: Vec<Reached>,
}

impl Climb {
    /// Climbs from those of `ends` that are in this component.
    pub(crate) fn run(
        &mut self,
        hierarchy: &Hierarchy,
        side: Side,
        ends: &[WordId],
        observer: &mut impl Observer,
    ) -> Result<(), Error> {
        let (numbering, rows) = (&hierarchy.numbering, &hierarchy.rows);
        self.arrivals.clear();
        self.waiting.clear();
        self.ways_in.clear();
        for word in ends.iter().filter_map(|&id| numbering.word(id)) {
            self.arrive(hierarchy, word, Arrival::unlinked(0));
        }
        while let Some(Reverse(Reached { steps, word })) = self.waiting.pop() {
            if steps > self.arrivals[&word].steps {
                continue;
            }
            let id = std::iter::once_with(|| numbering.id(word));
            observer.expand_all(side, steps, 1, id)?;
            for place in rows.places(word) {
                let (link, from) = (rows.link(place), Some((word, place as u32)));
                let steps = steps + link.steps;
                self.arrive(hierarchy, link.to, Arrival { steps, from });
            }
        }
        for way in &mut self.ways_in {
            way.steps = self.arrivals[&way.word].steps;
        }
        Ok(())
    }

    #[inline]
    fn arrive(&mut self, hierarchy: &Hierarchy, word: Word, arrival: Arrival) {
        let never = Arrival::unlinked(u32::MAX);
        let known = self.arrivals.entry(word).or_insert(never);
        if arrival.steps >= known.steps {
            return;
        }
        let reached = Reached {
            word,
            steps: arrival.steps,
        };
        if !hierarchy.is_in_core(word) {
            prefetch(&hierarchy.rows.starts, word as usize);
            self.waiting.push(Reverse(reached));
        } else if known.steps == never.steps {
            self.ways_in.push(reached);
        }
        *known = arrival;
    }

    /// The words of the core that were reached.
    pub(crate) fn ways_in(&self) -> &[Reached] {
        &self.ways_in
    }

    /// The best word that both climbs reached, with the steps from one end through it to the other.
    pub(crate) fn meeting(&self, other: &Self) -> Option<Reached> {
        let shared = self.arrivals.iter().filter_map(|(&word, arrival)| {
            let steps = arrival.steps + other.arrivals.get(&word)?.steps;
            Some(Reached { word, steps })
        });
        shared.min()
    }

    /// Adds the links that led up to `top`, and gives the word where they began.
    pub(crate) fn descend(&self, side: Side, top: Word, legs: &mut Vec<Leg>) -> Word {
        let mut word = top;
        while let Some((below, link)) = self.arrivals[&word].from {
            let (depth, link) = (self.arrivals[&below].steps, link as usize);
            legs.push(Leg { side, depth, link });
            word = below;
        }
        word
    }
}
