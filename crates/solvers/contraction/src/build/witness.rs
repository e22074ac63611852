//! Finding the shortcuts that a word's removal needs.
//!
//! **Idea.** Two of its neighbours need none if there is a *witness*: a path between them that avoids
//! the word and is no longer. Witnesses are sought among the neighbours and their neighbours. Each of
//! those gets a vector of its steps from every neighbour, so one pass over a link serves them all.
//!
//! **Invariant.** A witness uses no word that is removed before this one. One that is overlooked
//! costs a needless shortcut, and never a wrong distance.
//!
//! **Cost.** Two passes over the links of the word's neighbours.

use word_ladder_labelling::{Link, Word};

use super::graph::{MAX_DEGREE, Removal, ShrinkingGraph};
use crate::hierarchy::STEP_BITS;

/// A word that would need a longer shortcut stays in the core. Longer ones leave a smaller core,
/// but with so many more ways in that queries are slower.
const MAX_SHORTCUT_STEPS: u32 = 5;
const _: () = assert!(MAX_SHORTCUT_STEPS <= 1 << STEP_BITS);

/// The steps to some word from each neighbour of the one in hand.
type Distances = [u8; MAX_DEGREE];

const UNREACHED: Distances = [u8::MAX; MAX_DEGREE];

/// One thread's scratch space.
#[derive(Default)]
pub(super) struct WitnessSearch {
    /// For each word of the graph, its place in `nearby`, or 0 if it has none.
    slots: Vec<u32>,
    /// The word in hand, and then those within two links of it.
    nearby: Vec<Word>,
    distances: Vec<Distances>,
}

impl WitnessSearch {
    /// How to remove `word`, unless that takes too many shortcuts, or too long a one.
    pub(super) fn plan(&mut self, graph: &ShrinkingGraph, word: Word) -> Option<Removal> {
        self.search(graph, word);
        let removal = self.removal(graph, word);
        self.nearby
            .drain(..)
            .for_each(|word| self.slots[word as usize] = 0);
        let steps = Vec::from_iter(graph.links(word).map(|link| link.steps));
        let is_short =
            |&[a, b]: &[u8; 2]| steps[usize::from(a)] + steps[usize::from(b)] <= MAX_SHORTCUT_STEPS;
        let shortcuts = &removal.shortcuts;
        (shortcuts.len() <= steps.len() && shortcuts.iter().all(is_short)).then_some(removal)
    }

    /// Finds the steps between the neighbours of `word`, by one link or two.
    fn search(&mut self, graph: &ShrinkingGraph, word: Word) {
        self.slots.resize(graph.words().len(), 0);
        self.nearby.push(word);
        self.distances.clear();
        self.distances.push(UNREACHED);
        for (neighbour, link) in graph.links(word).enumerate() {
            self.distances_of(link.to)[neighbour] = 0;
            for next in graph.links(link.to) {
                // The batch's words are removed in ascending order.
                if !(next.to <= word && graph.is_chosen(next.to)) {
                    self.distances_of(next.to)[neighbour] = next.steps as u8;
                }
            }
        }
        for link in graph.links(word) {
            self.pull(graph, link.to);
        }
    }

    #[inline]
    fn distances_of(&mut self, word: Word) -> &mut Distances {
        let slot = &mut self.slots[word as usize];
        if *slot == 0 {
            *slot = self.nearby.len() as u32;
            self.nearby.push(word);
            self.distances.push(UNREACHED);
        }
        &mut self.distances[*slot as usize]
    }

    /// Shortens the distances of a nearby word by those of its neighbours.
    #[inline]
    fn pull(&mut self, graph: &ShrinkingGraph, word: Word) {
        let slot = self.slots[word as usize] as usize;
        let mut least = self.distances[slot];
        for Link { to, steps } in graph.links(word) {
            let before = &self.distances[self.slots[to as usize] as usize];
            least = std::array::from_fn(|n| least[n].min(before[n].saturating_add(steps as u8)));
        }
        self.distances[slot] = least;
    }

    fn removal(&self, graph: &ShrinkingGraph, word: Word) -> Removal {
        let links = || graph.links(word).enumerate();
        let to = |link: Link| &self.distances[self.slots[link.to as usize] as usize];
        let mut is_needed = [false; MAX_DEGREE];
        for (place, link) in links() {
            let is_detour = |(other, first): (usize, Link)| {
                other == place || first.steps + u32::from(to(link)[other]) > link.steps
            };
            is_needed[place] = links().all(is_detour);
        }
        let needed = || links().filter(|&(place, _)| is_needed[place]);
        let mut shortcuts = Vec::new();
        for (second, on) in needed() {
            for (first, back) in needed().take_while(|&(first, _)| first < second) {
                if u32::from(to(on)[first].min(to(back)[second])) > back.steps + on.steps {
                    shortcuts.push([first as u8, second as u8]);
                }
            }
        }
        Removal {
            is_needed,
            shortcuts,
        }
    }
}
