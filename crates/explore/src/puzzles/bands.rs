//! Pairs in bands of rarity, the commonest band first.

use std::ops::RangeInclusive;

use word_ladder_core::{Error, Layer, WordId};

use super::criteria::{Criteria, Pair, Report};
use super::history::History;
use super::search::Search;
use super::shuffle::{shuffle, shuffle_key};
use super::turns::Turns;
use super::vocabulary::HIDDEN;
use crate::ranks::Ranks;

/// The first band holds about the words that everybody knows: this many, or on a short list
/// its commonest eighth, or third if the list is curated. A narrower band would keep reusing the
/// same few words.
const EVERYDAY_WORDS: usize = 5000;

/// Ranges of ranks, each reaching twice as far as the last, without those that hold no word.
///
/// If most words tie as rarest, their shared rank is a low one, so they get a band of their own.
pub(super) fn rarity_bands(
    layer: &Layer,
    ranks: &Ranks,
    is_curated: bool,
) -> Vec<RangeInclusive<u32>> {
    let shown = || (layer.ids().map(|id| ranks.of(id))).filter(|&rank| rank != HIDDEN);
    let rarest = shown().max().unwrap_or(0);
    let most_tie = 2 * shown().filter(|&rank| rank == rarest).count() > shown().count();
    let limit = if most_tie {
        rarest as usize
    } else {
        layer.len()
    };

    let mut bands = Vec::new();
    let everyday = layer.len() / if is_curated { 3 } else { 8 };
    let (mut from, mut below) = (0, everyday.clamp(1, EVERYDAY_WORDS));
    while from < limit {
        bands.push(from as u32..=(below.min(limit) - 1) as u32);
        (from, below) = (below, below.saturating_mul(2));
    }
    bands.extend(most_tie.then_some(rarest..=rarest));
    bands.retain(|band| shown().any(|rank| band.contains(&rank)));
    bands
}

/// Draws every pair once, a band at a time.
pub(super) struct Bands {
    rarities: Vec<RangeInclusive<u32>>,
    /// The number of the band being drawn from.
    current: usize,
    /// What is left of it, once it is begun.
    pairs: Option<Pairs>,
}

enum Pairs {
    AnyEnds(Box<Turns>),
    FixedEnd(std::vec::IntoIter<Pair>),
}

impl Bands {
    pub(super) fn new(rarities: Vec<RangeInclusive<u32>>) -> Self {
        Self {
            rarities,
            current: 0,
            pairs: None,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.rarities.len()
    }

    /// The next pair and the number of its band, unless the first `bands` bands are used up.
    pub(super) fn draw(
        &mut self,
        bands: usize,
        criteria: &Criteria,
        history: &mut History,
        report: &mut Report,
    ) -> Result<Option<(Pair, usize)>, Error> {
        while self.current < bands.min(self.len()) {
            let criteria = Criteria {
                rarity: self.rarities[self.current].clone(),
                ..criteria.clone()
            };
            let pairs = match &mut self.pairs {
                Some(pairs) => pairs,
                unbegun => unbegun.insert(Pairs::new(&criteria)?),
            };
            let pair = match pairs {
                Pairs::AnyEnds(turns) => turns.draw(&criteria, history, report)?,
                Pairs::FixedEnd(pairs) => pairs.find(|&pair| history.allows(pair)),
            };
            if let Some(pair) = pair {
                history.take(pair);
                return Ok(Some((pair, self.current)));
            }
            (self.current, self.pairs) = (self.current + 1, None);
        }
        Ok(None)
    }
}

impl Pairs {
    fn new(criteria: &Criteria) -> Result<Self, Error> {
        let [start, end] = criteria.fixed;
        let Some(fixed) = start.or(end) else {
            return Ok(Self::AnyEnds(Turns::new(criteria).into()));
        };
        let mut others = Search::new(criteria).ends_of(criteria, &[fixed])?.concat();
        shuffle(&mut others, shuffle_key(criteria.seed, fixed));
        let pair = |other: WordId| match start {
            Some(start) => end.is_none_or(|end| end == other).then_some([start, other]),
            None => Some([other, fixed]),
        };
        let pairs = Vec::from_iter(others.into_iter().filter_map(pair));
        Ok(Self::FixedEnd(pairs.into_iter()))
    }
}
