//! Lists shortest ladders one at a time, in lexicographic order.

use std::borrow::Cow;
use std::iter::FusedIterator;

use word_ladder_core::Ladder;

use super::diagram::ShortestLadders;

/// The shortest ladders in code-point order. See [`ShortestLadders::iter`].
#[derive(Clone, Debug)]
pub struct Ladders<'a> {
    all: Cow<'a, ShortestLadders>,
    /// How the next ladder begins, as a place in each level. Empty once all are listed.
    places: Vec<usize>,
}

impl ShortestLadders {
    /// Lists the ladders lazily, comparing word by word in code-point order. `into_iter` does the
    /// same and borrows nothing.
    ///
    /// Each takes time in proportion to its length, and memory does not grow with the count.
    pub fn iter(&self) -> Ladders<'_> {
        Ladders::new(Cow::Borrowed(self))
    }
}

impl IntoIterator for ShortestLadders {
    type Item = Ladder;
    type IntoIter = Ladders<'static>;

    fn into_iter(self) -> Self::IntoIter {
        Ladders::new(Cow::Owned(self))
    }
}

impl<'a> IntoIterator for &'a ShortestLadders {
    type Item = Ladder;
    type IntoIter = Ladders<'a>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a> Ladders<'a> {
    fn new(all: Cow<'a, ShortestLadders>) -> Self {
        Self {
            all,
            places: vec![0],
        }
    }

    /// The places that can follow the ladder so far.
    fn choices(&self) -> &[usize] {
        match self.places.last() {
            Some(&place) => &self.all.levels()[self.places.len() - 1][place].next,
            None => &[],
        }
    }

    /// Changes the last word that has a later alternative, and drops what followed it.
    fn advance(&mut self) {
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
        let rungs = self.all.levels().iter().zip(&self.places);
        let ladder = Ladder::from_words(rungs.map(|(level, &place)| level[place].word()));
        self.advance();
        ladder
    }
}

impl FusedIterator for Ladders<'_> {}
