//! A component while its words are being removed.

use word_ladder_core::{Error, Layer, Meter};
use word_ladder_labelling::{Component, Link, Numbering, Rows, Word};

use crate::hierarchy::{Hierarchy, STEP_BITS, Via};

/// No word with more links is removed.
pub(super) const MAX_DEGREE: usize = 32;

/// How to remove a word. Its links are named by their places in its row.
pub(super) struct Removal {
    /// Whether each link is the only shortest way to where it leads, and so is kept to climb by.
    pub(super) is_needed: [bool; MAX_DEGREE],
    /// The pairs of links that a shortcut replaces.
    pub(super) shortcuts: Vec<[u8; 2]>,
}

/// A link or a shortcut, seen from one of its ends.
#[derive(Clone, Copy)]
struct Edge {
    packed: u32,
    via: Via,
}

impl Edge {
    fn new(link: Link, via: Via) -> Self {
        let packed = link.pack(STEP_BITS);
        Self { packed, via }
    }

    #[inline]
    fn link(self) -> Link {
        Link::unpack(self.packed, STEP_BITS)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    /// Not tried since its links last changed.
    Untried,
    /// In the batch in hand.
    Chosen,
    Kept,
    Removed,
}

pub(super) struct ShrinkingGraph {
    numbering: Numbering,
    /// A removed word is in no row of a word that is left, and its own row leads up.
    rows: Vec<Vec<Edge>>,
    status: Vec<Status>,
    inner_words: Vec<u32>,
}

impl ShrinkingGraph {
    pub(super) fn new(component: Component, meter: &mut Meter) -> Result<Self, Error> {
        let Component { numbering, rows } = component;
        if rows.words > 1 << (u32::BITS - STEP_BITS) {
            return Err(Error::TooManyWords);
        }
        let copy_row = |word| {
            meter.work(1 + rows.row(word).len())?;
            let edge = |link| Edge::new(link, Via::default());
            Ok(rows.row(word).map(edge).collect())
        };
        let edges = (0..rows.words as Word).map(copy_row);
        Ok(Self {
            numbering,
            rows: edges.collect::<Result<_, Error>>()?,
            status: vec![Status::Untried; rows.words],
            inner_words: Vec::new(),
        })
    }

    pub(super) fn words(&self) -> std::ops::Range<Word> {
        0..self.rows.len() as Word
    }

    #[inline]
    pub(super) fn links(&self, word: Word) -> impl ExactSizeIterator<Item = Link> {
        self.rows[word as usize].iter().map(|edge| edge.link())
    }

    pub(super) fn is_removed(&self, word: Word) -> bool {
        self.status[word as usize] == Status::Removed
    }

    #[inline]
    pub(super) fn is_chosen(&self, word: Word) -> bool {
        self.status[word as usize] == Status::Chosen
    }

    /// Puts the word in the batch, if it is worth a try and none of its neighbours is there.
    /// The last word has no links, and stays: a core is never empty.
    pub(super) fn choose(&mut self, word: Word, degree_limit: usize) -> bool {
        let is_fit = self.status[word as usize] == Status::Untried
            && (1..=degree_limit).contains(&self.links(word).len())
            && !self.links(word).any(|link| self.is_chosen(link.to));
        if is_fit {
            self.status[word as usize] = Status::Chosen;
        }
        is_fit
    }

    pub(super) fn keep(&mut self, word: Word) {
        self.status[word as usize] = Status::Kept;
    }

    pub(super) fn remove(&mut self, word: Word, removal: &Removal) {
        let mut edges = std::mem::take(&mut self.rows[word as usize]);
        for neighbour in edges.iter().map(|edge| edge.link().to as usize) {
            let row = &mut self.rows[neighbour];
            if let Some(place) = row.iter().position(|edge| edge.link().to == word) {
                row.swap_remove(place);
            }
            self.status[neighbour] = Status::Untried;
        }
        for &[first, second] in &removal.shortcuts {
            self.add_shortcut(edges[usize::from(first)], word, edges[usize::from(second)]);
        }
        let mut is_needed = removal.is_needed.iter();
        edges.retain(|_| is_needed.next() == Some(&true));
        self.rows[word as usize] = edges;
        self.status[word as usize] = Status::Removed;
    }

    /// Joins the far ends of two edges of `middle`, unless an earlier word of the batch has done so.
    fn add_shortcut(&mut self, back: Edge, middle: Word, on: Edge) {
        let (from, to) = (back.link().to, on.link().to);
        let steps = back.link().steps + on.link().steps;
        let is_as_short = |link: Link| link.to == to && link.steps <= steps;
        if self.links(from).any(is_as_short) {
            return;
        }
        let inner_words = &mut self.inner_words;
        let via = Via::forwards_from(inner_words.len());
        for place in back.via.reversed().places(back.link().steps) {
            inner_words.push(inner_words[place]);
        }
        inner_words.push(self.numbering.ids()[middle as usize]);
        for place in on.via.places(on.link().steps) {
            inner_words.push(inner_words[place]);
        }
        for (from, to, via) in [(from, to, via), (to, from, via.reversed())] {
            let row = &mut self.rows[from as usize];
            row.retain(|edge| edge.link().to != to);
            row.push(Edge::new(Link { to, steps }, via));
        }
    }

    /// Numbers the `core` first, and packs the rows.
    pub(super) fn into_hierarchy(
        self,
        layer: &Layer,
        core: &[Word],
        max_steps: u32,
        meter: &mut Meter,
    ) -> Result<Hierarchy, Error> {
        let removed = self.words().filter(|&word| self.is_removed(word));
        let order: Vec<Word> = core.iter().copied().chain(removed).collect();
        let mut numbers = vec![0; order.len()];
        for (number, &word) in (0..).zip(&order) {
            numbers[word as usize] = number;
        }

        let edges = self.rows.iter().map(Vec::len).sum();
        let (mut links, mut vias) = (Vec::with_capacity(edges), Vec::with_capacity(edges));
        let mut starts = Vec::with_capacity(order.len() + 1);
        starts.push(0);
        for row in order.iter().map(|&word| &self.rows[word as usize]) {
            meter.work(1 + row.len())?;
            for edge in row {
                let to = numbers[edge.link().to as usize];
                links.push(Link { to, ..edge.link() }.pack(STEP_BITS));
                vias.push(edge.via.0);
            }
            starts.push(u32::try_from(links.len()).map_err(|_| Error::TooManyWords)?);
        }

        let old_ids = self.numbering.ids();
        let ids = Vec::from_iter(order.iter().map(|&word| old_ids[word as usize]));
        let mut inner_words = self.inner_words;
        // A `Via` has 31 bits for a place.
        i32::try_from(inner_words.len()).map_err(|_| Error::TooManyWords)?;
        inner_words.shrink_to_fit();
        Ok(Hierarchy {
            numbering: Numbering::new(layer, ids.into(), meter)?,
            core_words: core.len(),
            max_steps,
            rows: Rows::new(starts, links, STEP_BITS),
            vias: vias.into(),
            inner_words: inner_words.into(),
        })
    }
}
