//! Lists shortest ladders one at a time, the way an odometer counts.

use std::iter::FusedIterator;

use word_ladder_core::Ladder;

use super::ShortestLadders;

/// The shortest ladders in code-point order. See [`ShortestLadders::iter`].
#[derive(Clone, Debug)]
pub struct Ladders<'a> {
    all: &'a ShortestLadders,
    /// How the next ladder begins, as a place in each level. Empty once all are listed.
    places: Vec<usize>,
}

impl ShortestLadders {
    /// Lists the ladders lazily, comparing word by word in code-point order.
    ///
    /// Each takes time in proportion to its length, and memory does not grow with the count.
    pub fn iter(&self) -> Ladders<'_> {
        Ladders {
            all: self,
            places: vec![0],
        }
    }
}

impl<'a> IntoIterator for &'a ShortestLadders {
    type Item = Ladder;
    type IntoIter = Ladders<'a>;

    fn into_iter(self) -> Ladders<'a> {
        self.iter()
    }
}

impl<'a> Ladders<'a> {
    /// The places that can follow the ladder so far.
    fn choices(&self) -> &'a [usize] {
        match self.places.last() {
            Some(&place) => &self.all.levels[self.places.len() - 1][place].next,
            None => &[],
        }
    }

    /// Changes the last word that has a later alternative, and drops what followed it.
    fn turn(&mut self) {
        while let Some(taken) = self.places.pop() {
            let choices = self.choices();
            if let Some(&later) = choices.get(choices.partition_point(|&place| place <= taken)) {
                self.places.push(later);
                return;
            }
        }
    }
}

impl Iterator for Ladders<'_> {
    type Item = Ladder;

    fn next(&mut self) -> Option<Ladder> {
        if self.places.is_empty() {
            return None;
        }
        while let Some(&first) = self.choices().first() {
            self.places.push(first);
        }
        let ladder = self.all.ladder(&self.places);
        self.turn();
        Some(ladder)
    }
}

impl FusedIterator for Ladders<'_> {}
