//! The words waiting to be expanded, best first.
//!
//! A step adds 1 to the steps taken and changes the bound by at most 1, so a word's estimate is its
//! parent's plus 0, 1 or 2. Three buckets, reused in turn, therefore replace a heap. Each is split
//! by bound, so that ties go to the word nearest the goal.

use word_ladder_core::WordId;

const RING: usize = 3;

/// A way to reach a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrival {
    pub(crate) word: WordId,
    /// The place, among the expanded words, of the word before.
    pub(crate) from: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Open {
    /// Indexed by bound, then by estimate modulo [`RING`].
    stacks: Vec<[Vec<Arrival>; RING]>,
    /// How far the lowest estimate has risen since the search began.
    current: usize,
}

impl Open {
    pub(crate) fn clear(&mut self) {
        self.stacks.iter_mut().flatten().for_each(Vec::clear);
        self.current = 0;
    }

    pub(crate) fn rise(&self) -> u32 {
        self.current as u32
    }

    /// Adds a word whose estimate is `detour` (0 to 2) above the lowest.
    #[inline]
    pub(crate) fn push(&mut self, arrival: Arrival, bound: u32, detour: u32) {
        if bound as usize >= self.stacks.len() {
            self.stacks
                .resize_with(bound as usize + 1, Default::default);
        }
        self.stacks[bound as usize][(self.current + detour as usize) % RING].push(arrival);
    }

    /// Takes a word of the lowest estimate that has the least bound, and gives that bound.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<(Arrival, u32)> {
        let (mut stacks, lowest) = (self.stacks.iter_mut().zip(0..), self.current % RING);
        stacks.find_map(|(ring, bound)| Some((ring[lowest].pop()?, bound)))
    }

    /// Moves on to the next estimate if the lowest has no word left. False if none has.
    #[inline]
    pub(crate) fn advance(&mut self) -> bool {
        for _ in 0..RING {
            let lowest = self.current % RING;
            if self.stacks.iter().any(|ring| !ring[lowest].is_empty()) {
                return true;
            }
            self.current += 1;
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_estimate_comes_first_and_ties_go_to_the_nearest() {
        let mut open = Open::default();
        for (from, (bound, detour)) in (0..).zip([(1, 2), (5, 0), (2, 1), (3, 0)]) {
            open.push(
                Arrival {
                    word: WordId::from_index(0),
                    from,
                },
                bound,
                detour,
            );
        }
        let order = std::iter::from_fn(|| Some(open.advance().then(|| open.pop())??.0.from));
        assert_eq!(order.collect::<Vec<_>>(), [3, 1, 2, 0]);
    }
}
