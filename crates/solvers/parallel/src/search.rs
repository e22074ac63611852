//! Ladders and distances from a level-parallel sweep.

use std::iter::successors;

use rayon::prelude::*;
use word_ladder_core::{Error, Layer, Meter, Observer, Search, Side, Strategy, WordId};

use crate::steps::WORDS_PER_TASK;
use crate::sweep::Sweep;

#[derive(Clone, Debug, Default)]
pub(crate) struct Levels {
    sweep: Sweep,
    /// Meaningful only for the words that the sweep has visited, so it is never reset.
    depths: Vec<u32>,
}

impl Strategy for Levels {
    fn shortest_path(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let (Self { sweep, depths }, layer) = (self, search.layer());
        depths.resize(layer.len().max(depths.len()), 0);
        let depths = &mut depths[..layer.len()];
        sweep.begin(layer, search.sources(), depths);
        let last = loop {
            if let Some(&last) = search
                .beside_end()
                .iter()
                .find(|&&id| sweep.has_visited(id))
            {
                break last;
            }
            if !sweep.advance(layer, depths, observer)? {
                return Ok(None);
            }
        };

        // Levels do not depend on the threads, so neither does the lowest word one level back.
        let previous = |word: &WordId| {
            let is_nearer =
                |id: &WordId| sweep.has_visited(*id) && depths[id.index()] < depths[word.index()];
            layer.neighbours(*word).iter().copied().find(is_nearer)
        };
        let mut path = Vec::from_iter(search.listed(Side::End));
        path.extend(successors(Some(last), previous));
        path.reverse();
        Ok(Some(path))
    }
}

pub(crate) fn distances(layer: &Layer, start: WordId, sweep: &mut Sweep, out: &mut Vec<u32>) {
    out.resize(layer.len(), u32::MAX);
    if out.len() > 4 * WORDS_PER_TASK {
        out.par_chunks_mut(WORDS_PER_TASK)
            .for_each(|chunk| chunk.fill(u32::MAX));
    } else {
        out.fill(u32::MAX);
    }
    sweep.begin(layer, &[start], out);
    while sweep.advance(layer, out, &mut Meter::default()) == Ok(true) {}
}
