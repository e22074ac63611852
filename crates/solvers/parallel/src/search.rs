//! Ladders and distances from a level-parallel sweep.

use std::iter::successors;

use rayon::prelude::*;
use word_ladder_core::{Error, Layer, Meter, Observer, Search, Side, Strategy, WordId};

use crate::steps::WORDS_PER_TASK;
use crate::sweep::Sweep;

/// Room for a sweep's depths. A sweep reads only those that it wrote, so they are never reset.
#[derive(Clone, Debug, Default)]
pub(crate) struct Depths(Vec<u32>);

impl Strategy for Depths {
    fn shortest_path(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let layer = search.layer();
        self.0.resize(layer.len().max(self.0.len()), 0);
        let mut sweep = Sweep::new(layer, search.sources(), &mut self.0);
        let last = loop {
            let mut beside_end = search.beside_end().iter();
            if let Some(&last) = beside_end.find(|&&word| sweep.depth_of(word).is_some()) {
                break last;
            }
            if !sweep.advance(observer)? {
                return Ok(None);
            }
        };

        // Levels do not depend on the threads, so neither does the lowest word one level back.
        let previous = |&word: &WordId| {
            let depth = sweep.depth_of(word)?.checked_sub(1)?;
            let mut neighbours = layer.neighbours(word).iter().copied();
            neighbours.find(|&before| sweep.depth_of(before) == Some(depth))
        };
        let mut path = Vec::from_iter(search.listed(Side::End));
        path.extend(successors(Some(last), previous));
        path.reverse();
        Ok(Some(path))
    }
}

pub(crate) fn distances(layer: &Layer, start: WordId, out: &mut Vec<u32>) {
    out.resize(layer.len(), u32::MAX);
    (out.par_chunks_mut(4 * WORDS_PER_TASK)).for_each(|chunk| chunk.fill(u32::MAX));
    let mut sweep = Sweep::new(layer, &[start], out);
    while sweep.advance(&mut Meter::default()) == Ok(true) {}
}
