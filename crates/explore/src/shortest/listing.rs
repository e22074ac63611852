//! Lists shortest ladders one at a time, in lexicographic order.

use std::iter::FusedIterator;

use word_ladder_core::Ladder;

use super::diagram::ShortestLadders;

/// The shortest ladders in code-point order. See [`ShortestLadders::iter`].
#[derive(Clone, Debug)]
pub struct Ladders<'a> {
    all: &'a ShortestLadders,
    cursor: Cursor,
}

/// As [`Ladders`], but borrowing nothing. See [`ShortestLadders::into_ladders`].
#[derive(Clone, Debug)]
pub struct OwnedLadders {
    all: ShortestLadders,
    cursor: Cursor,
}

/// How the next ladder begins, as a place in each level. Empty once all are listed.
#[derive(Clone, Debug)]
struct Cursor(Vec<usize>);

impl ShortestLadders {
    /// Lists the ladders lazily, comparing word by word in code-point order.
    ///
    /// Each takes time in proportion to its length, and memory does not grow with the count.
    pub fn iter(&self) -> Ladders<'_> {
        Ladders {
            all: self,
            cursor: Cursor(vec![0]),
        }
    }

    /// As [`iter`](Self::iter), for a caller that has to keep the iterator.
    pub fn into_ladders(self) -> OwnedLadders {
        OwnedLadders {
            all: self,
            cursor: Cursor(vec![0]),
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

impl Cursor {
    fn next(&mut self, all: &ShortestLadders) -> Option<Ladder> {
        if self.0.is_empty() {
            return None;
        }
        while let Some(&first) = self.choices(all).first() {
            self.0.push(first);
        }
        let ladder = all.ladder(&self.0);
        self.advance(all);
        Some(ladder)
    }

    /// The places that can follow the ladder so far.
    fn choices<'a>(&self, all: &'a ShortestLadders) -> &'a [usize] {
        match self.0.last() {
            Some(&place) => &all.levels[self.0.len() - 1][place].next,
            None => &[],
        }
    }

    /// Changes the last word that has a later alternative, and drops what followed it.
    fn advance(&mut self, all: &ShortestLadders) {
        while let Some(taken) = self.0.pop() {
            let choices = self.choices(all);
            if let Some(&later) = choices.get(choices.partition_point(|&place| place <= taken)) {
                self.0.push(later);
                return;
            }
        }
    }
}

impl Iterator for Ladders<'_> {
    type Item = Ladder;

    fn next(&mut self) -> Option<Ladder> {
        self.cursor.next(self.all)
    }
}

impl Iterator for OwnedLadders {
    type Item = Ladder;

    fn next(&mut self) -> Option<Ladder> {
        self.cursor.next(&self.all)
    }
}

impl FusedIterator for Ladders<'_> {}

impl FusedIterator for OwnedLadders {}
