//! Breadth-first search from both ends, from word to bucket to word.
//!
//! **Idea.** The words that fit a pattern such as `h*t` are all neighbours. As a bucket, `k` of them
//! take `k` entries where their links would take `k(k−1)`, which is what counts over a large
//! alphabet. A step is then two half steps, into a bucket and out of it. Grow a ball around each end
//! by half steps, always the one that is cheaper to grow.
//!
//! **Invariant.** Between half steps the balls share no word and no bucket, so the first that they
//! share is on a shortest ladder. Each bucket is opened once at most, and one where the balls meet
//! is never opened.
//!
//! **Cost.** The entries of the two balls, whatever the size of the alphabet, and a byte of scratch
//! space for each word and each bucket.

use std::iter::{once, successors};

use word_ladder_core::{Error, Observer, PerLayer, Side, SpellingStrategy, Spellings, WordId};

use crate::index::{Index, Kind};

/// Finding a row costs about as much as reading this many entries of one.
const ENTRIES_PER_ROW: usize = 8;

/// A word or a bucket, and where in the same ball to find what led to it.
#[derive(Clone, Copy, Debug)]
struct Visit {
    number: u32,
    from: u32,
}

/// In [`Visit::from`], marks a word at the centre of its ball.
const NOWHERE: u32 = u32::MAX;

/// All that lies within some half steps of one end.
#[derive(Clone, Debug, Default)]
struct Ball {
    /// Indexed by [`Kind`]; nearest first.
    visits: [Vec<Visit>; 2],
    /// From the end to the frontier. The ball of an unlisted end starts at its neighbours.
    half_steps: u32,
    /// Where the frontier begins among the visits of its kind.
    frontier_start: usize,
    /// The work of growing by a half step, in entries read. It is 0 once the ball has run dry.
    cost: usize,
}

impl Ball {
    fn frontier_kind(&self) -> Kind {
        [Kind::Word, Kind::Bucket][self.half_steps as usize % 2]
    }

    fn frontier(&self) -> &[Visit] {
        &self.visits[self.frontier_kind() as usize][self.frontier_start..]
    }

    /// The words on the way from something on the frontier to the centre, itself left out.
    fn inwards(&self, number: u32) -> impl Iterator<Item = u32> {
        let first = self.frontier().iter().find(|visit| visit.number == number);
        let before = |&(kind, visit): &(Kind, &Visit)| {
            let earlier = self.visits[kind.other() as usize].get(visit.from as usize)?;
            Some((kind.other(), earlier))
        };
        successors(first.map(|visit| (self.frontier_kind(), visit)), before)
            .skip(1)
            .filter_map(|(kind, visit)| (kind == Kind::Word).then_some(visit.number))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct BucketSearch {
    indexes: PerLayer<Index>,
    balls: Balls,
}

#[derive(Clone, Debug, Default)]
struct Balls {
    /// Indexed by [`Side`].
    sides: [Ball; 2],
    /// Indexed by [`Kind`]: whose ball holds each word and each bucket.
    owners: [Vec<Option<Side>>; 2],
}

impl SpellingStrategy for BucketSearch {
    fn shortest_ladder(
        &mut self,
        puzzle: &Spellings<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<String>>, Error> {
        let index = (self.indexes).get_or_try_build(puzzle.key(), || Index::new(puzzle))?;
        let Some(meeting) = self.balls.meet(puzzle, index, observer)? else {
            return Ok(None);
        };
        let [from_start, from_end] = &self.balls.sides;
        let mut path = Vec::from_iter(from_start.inwards(meeting));
        path.reverse();
        path.extend((from_start.frontier_kind() == Kind::Word).then_some(meeting));
        path.extend(from_end.inwards(meeting));

        // A listed end is on the path already.
        let (start, end) = (puzzle.start(), puzzle.end());
        let inner = (path.into_iter().map(|word| puzzle.word(id(word))))
            .filter(|word| word != start && word != end);
        let ladder = once(start.to_owned()).chain(inner).chain([end.to_owned()]);
        Ok(Some(ladder.collect()))
    }

    fn build_index(&mut self, puzzle: &Spellings<'_>) -> Result<(), Error> {
        let index = (self.indexes).get_or_try_build(puzzle.key(), || Index::new(puzzle));
        index.map(drop)
    }
}

impl Balls {
    /// Grows the balls until one word or bucket is on both frontiers, and gives its number.
    fn meet(
        &mut self,
        puzzle: &Spellings<'_>,
        index: &Index,
        observer: &mut impl Observer,
    ) -> Result<Option<u32>, Error> {
        self.reset(index);
        self.begin(Side::Start, puzzle.start(), puzzle, observer)?;
        let mut meeting = self.begin(Side::End, puzzle.end(), puzzle, observer)?;
        while meeting.is_none() {
            let side = match self.sides.each_ref().map(|ball| ball.cost) {
                [0, _] | [_, 0] => break,
                [from_start, from_end] if from_start <= from_end => Side::Start,
                _ => Side::End,
            };
            meeting = self.grow(side, index, observer)?;
        }
        Ok(meeting)
    }

    /// Forgets the last search, however it ended, in time proportional to it.
    fn reset(&mut self, index: &Index) {
        for kind in [Kind::Word, Kind::Bucket] {
            let owners = &mut self.owners[kind as usize];
            for ball in &mut self.sides {
                let visits = ball.visits[kind as usize].drain(..);
                visits.for_each(|visit| owners[visit.number as usize] = None);
            }
            owners.resize(index.rows(kind).len().max(owners.len()), None);
        }
    }

    /// Starts a ball at an end, or beside it if it is unlisted. Gives any word of the other ball.
    fn begin(
        &mut self,
        side: Side,
        end: &str,
        puzzle: &Spellings<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<u32>, Error> {
        let (half_steps, centre) = match puzzle.find(end) {
            Some(listed) => (0, vec![listed]),
            None => (
                2,
                (observer.expand(side, 0, end)).map(|()| puzzle.neighbours(end))?,
            ),
        };
        let ball = &mut self.sides[side as usize];
        (ball.half_steps, ball.frontier_start) = (half_steps, 0);
        ball.cost = centre.len() * ENTRIES_PER_ROW;
        let ([words, _], [owners, _]) = (&mut ball.visits, &mut self.owners);
        let centre = centre.iter().map(|word| word.index() as u32);
        Ok(claim(centre, NOWHERE, side, owners, words))
    }

    /// Adds a half step to one ball. If that reaches the other ball, gives what it reached.
    fn grow(
        &mut self,
        side: Side,
        index: &Index,
        observer: &mut impl Observer,
    ) -> Result<Option<u32>, Error> {
        let ball = &mut self.sides[side as usize];
        let (kind, depth, first) = (
            ball.frontier_kind(),
            ball.half_steps / 2,
            ball.frontier_start,
        );
        let (rows, owners) = (index.rows(kind), &mut self.owners[kind.other() as usize]);
        let (old, new) = match (kind, &mut ball.visits) {
            (Kind::Word, [words, buckets]) => (words, buckets),
            (Kind::Bucket, [words, buckets]) => (buckets, words),
        };
        ball.half_steps += 1;
        ball.frontier_start = new.len();
        for (visit, from) in old[first..].iter().zip(first as u32..) {
            let row = rows.get(visit.number);
            match kind {
                Kind::Word => observer.expand(side, depth, id(visit.number))?,
                Kind::Bucket => observer.work(row.len())?,
            }
            if let Some(meeting) = claim(row.iter().copied(), from, side, owners, new) {
                return Ok(Some(meeting));
            }
        }
        // Words are many and their rows much alike, but buckets differ a thousandfold.
        let size = |visit: &Visit| match kind.other() {
            Kind::Word => ENTRIES_PER_ROW,
            Kind::Bucket => ENTRIES_PER_ROW + index.rows(Kind::Bucket).get(visit.number).len(),
        };
        ball.cost = ball.frontier().iter().map(size).sum();
        Ok(None)
    }
}

/// Visits those of `numbers` that no ball holds, up to and including any that the other ball does.
#[inline]
fn claim(
    numbers: impl Iterator<Item = u32>,
    from: u32,
    side: Side,
    owners: &mut [Option<Side>],
    visits: &mut Vec<Visit>,
) -> Option<u32> {
    for number in numbers {
        let owner = owners[number as usize].replace(side);
        if owner != Some(side) {
            visits.push(Visit { number, from });
            if owner.is_some() {
                return Some(number);
            }
        }
    }
    None
}

fn id(word: u32) -> WordId {
    WordId::from_index(word as usize)
}
