//! The local clustering coefficient of Watts and Strogatz.
//!
//! The neighbours that change a word at the same position are all linked to each other, so their
//! links are counted without being read: reading them is cubic in such a clique, which in Chinese
//! has thousands of words. Only the links that other moves add are looked for.

use std::cmp::Ordering;

use word_ladder_core::{Deadline, Error, Layer, Meter, Moves, WordId};

/// One thread's scratch space.
pub(crate) struct Clustering<'a> {
    layer: &'a Layer,
    /// Changes at two positions give words two letters apart, which only a rearrangement links.
    has_rearrangements: bool,
    /// For each position, the neighbours that differ only there.
    cliques: Vec<Vec<WordId>>,
    /// The neighbours by any other move.
    others: Vec<WordId>,
    meter: Meter,
}

impl<'a> Clustering<'a> {
    pub(crate) fn new(layer: &'a Layer, moves: Moves, deadline: &Deadline) -> Self {
        Self {
            layer,
            has_rearrangements: moves.contains(Moves::SWAP) || moves.contains(Moves::ANAGRAM),
            cliques: Vec::new(),
            others: Vec::new(),
            meter: Meter::new(deadline),
        }
    }

    /// The share of pairs of the word's neighbours that are themselves linked.
    pub(crate) fn of(&mut self, id: WordId) -> Result<f64, Error> {
        let pairs = |words: usize| words as u64 * words.saturating_sub(1) as u64 / 2;
        self.group_neighbours(id)?;
        let within: u64 = self.cliques.iter().map(|clique| pairs(clique.len())).sum();
        let linked = within + self.links_outside_cliques()?;
        Ok(linked as f64 / pairs(self.layer.degree(id)).max(1) as f64)
    }

    fn group_neighbours(&mut self, id: WordId) -> Result<(), Error> {
        self.others.clear();
        self.cliques.resize_with(self.layer.letters(id), Vec::new);
        self.cliques.iter_mut().for_each(Vec::clear);
        for (neighbour, position) in self.layer.changed_positions(id) {
            let group = position.map_or(&mut self.others, |position| &mut self.cliques[position]);
            group.push(neighbour);
        }
        self.meter.work(self.layer.degree(id) + self.cliques.len())
    }

    fn links_outside_cliques(&mut self) -> Result<u64, Error> {
        let mut linked = 0;
        let mut count_links = |word: WordId, to: &[WordId]| {
            linked += count_shared(self.layer.neighbours(word), to);
            self.meter.work(to.len())
        };
        for (place, &word) in self.others.iter().enumerate() {
            count_links(word, &self.others[place + 1..])?;
            (self.cliques.iter()).try_for_each(|clique| count_links(word, clique))?;
        }
        if self.has_rearrangements {
            for (position, words) in self.cliques.iter().enumerate() {
                for later in &self.cliques[position + 1..] {
                    (words.iter()).try_for_each(|&word| count_links(word, later))?;
                }
            }
        }
        Ok(linked)
    }
}

/// How many words two ascending lists have in common. Either may be far longer than the other.
fn count_shared(mut these: &[WordId], mut those: &[WordId]) -> u64 {
    let mut shared = 0;
    while let (Some(this), Some(that)) = (these.first(), those.first()) {
        match this.cmp(that) {
            Ordering::Less => these = &these[these.partition_point(|id| id < that)..],
            Ordering::Greater => those = &those[those.partition_point(|id| id < this)..],
            Ordering::Equal => (shared, these, those) = (shared + 1, &these[1..], &those[1..]),
        }
    }
    shared
}
