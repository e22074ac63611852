//! A query in terms of links, for solvers that search the graph.

use crate::{End, Ends, Ladder, Layer, Side, Spellings, WordId};

/// A query in the graph's terms: find a shortest path from any source to any target.
///
/// Such a path exists, since every source shares a component with some target and every target
/// with some source. One word may be both a source and a target.
#[derive(Debug)]
pub struct Search<'a> {
    pub(crate) layer: &'a Layer,
    pub(crate) puzzle: Spellings<'a>,
    pub(crate) ends: Ends,
}

impl<'a> Search<'a> {
    /// The graph to search.
    #[inline]
    pub fn layer(&self) -> &'a Layer {
        self.layer
    }

    /// The start word if it is listed, or else its listed neighbours in ascending order.
    #[inline]
    pub fn sources(&self) -> &[WordId] {
        self.ends[Side::Start].origins()
    }

    /// The end word if it is listed, or else its listed neighbours in ascending order.
    #[inline]
    pub fn targets(&self) -> &[WordId] {
        self.ends[Side::End].origins()
    }

    /// The normalised start word.
    pub fn start(&self) -> &str {
        self.puzzle.normalised(Side::Start)
    }

    /// The normalised end word.
    pub fn end(&self) -> &str {
        self.puzzle.normalised(Side::End)
    }

    /// The ID of this end, if it is listed. It is then the one source or the one target.
    pub fn listed(&self, side: Side) -> Option<WordId> {
        self.ends[side].listed()
    }

    /// The words one step from the end word, in ascending order. A breadth-first search can stop on
    /// finding one, a level sooner than if it waited for a listed end.
    pub fn beside_end(&self) -> &[WordId] {
        match &self.ends[Side::End] {
            End::Listed(end) => self.layer.neighbours(*end),
            End::Unlisted { neighbours, .. } => neighbours,
        }
    }

    /// Spells out a path from a source to a target, and adds the ends that are not listed.
    ///
    /// # Panics
    ///
    /// If the path is empty.
    pub fn ladder(&self, path: &[WordId]) -> Ladder {
        assert!(!path.is_empty(), "a path holds a source and a target");
        let length = self.length(path.len());
        let mut ladder = Ladder::with_capacity(length, length * (self.start().len() + 2));
        if self.listed(Side::Start).is_none() {
            ladder.push_with(|text| text.push_str(self.start()));
        }
        path.iter().for_each(|&id| self.layer.words().prefetch(id));
        for &id in path {
            ladder.push_with(|text| self.layer.push_word(id, text));
        }
        if self.listed(Side::End).is_none() {
            ladder.push_with(|text| text.push_str(self.end()));
        }
        ladder
    }

    /// The length of the ladder that a path of this many words makes.
    pub fn length(&self, path_words: usize) -> usize {
        self.ends.length(path_words)
    }
}
