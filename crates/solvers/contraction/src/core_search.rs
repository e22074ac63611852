//! Crossing a core that has no labels.
//!
//! **Idea.** Search from the ways in at both ends, always taking the smaller next level. Links are
//! a few whole steps long, so a list of words for each depth serves as the queue (Dial, 1969).
//!
//! **Invariant.** When the sides have expanded all words nearer than `a` and `b` steps, they know the
//! depths up to `a` and `b` exactly. Every path of at most `a + b` steps has a word within both, and
//! so has been seen. A path of `a + b + 1` steps is therefore a shortest one.
//!
//! **Cost.** The links of the two balls, and two bytes of scratch space for each word of the core.

use word_ladder_core::{Error, Observer, Side, prefetch};
use word_ladder_labelling::{DAMAGED, Leg, Link, Reached, Route, Steps, Word};

use crate::hierarchy::{Hierarchy, STEP_BITS};

/// Enough rows for their cache misses to overlap, and few enough to stop soon after meeting.
const WORDS_PER_BATCH: usize = 32;

/// Scratch space for depths of either width.
#[derive(Debug, Default)]
pub(crate) struct CoreSearch {
    narrow: Balls<u8>,
    wide: Balls<u32>,
}

impl CoreSearch {
    /// The fewest steps from end to end by these ways into the core, if they are fewer than `limit`.
    /// Then `route`, if given, gains the way across.
    pub(crate) fn run(
        &mut self,
        hierarchy: &Hierarchy,
        ways_in: [&[Reached]; 2],
        limit: u32,
        observer: &mut impl Observer,
        route: Option<&mut Route>,
    ) -> Result<Option<u32>, Error> {
        if limit < u8::FAR.into() {
            self.narrow.run(hierarchy, ways_in, limit, observer, route)
        } else {
            self.wide.run(hierarchy, ways_in, limit, observer, route)
        }
    }
}

/// The words that one side has reached.
#[derive(Debug, Default)]
struct Ball {
    /// The words by their depth. One that was later found to be nearer is in both levels.
    levels: Vec<Vec<Word>>,
    /// The next level to expand.
    radius: u32,
    /// No level from here on has words.
    end: u32,
}

impl Ball {
    #[inline]
    fn push(&mut self, word: Word, depth: u32) {
        if depth >= self.end {
            self.end = depth + 1;
            let levels = self.levels.len().max(self.end as usize);
            self.levels.resize_with(levels, Vec::new);
        }
        self.levels[depth as usize].push(word);
    }

    fn frontier(&self) -> Option<&[Word]> {
        (self.radius < self.end).then(|| &*self.levels[self.radius as usize])
    }
}

#[derive(Debug, Default)]
struct Balls<S> {
    /// Indexed by [`Side`], as is each word's pair of depths.
    sides: [Ball; 2],
    depths: Vec<[S; 2]>,
    /// The shortest path seen, and a word of it that both sides reached.
    fewest_steps: u32,
    meeting: Option<Word>,
    /// Packed links.
    batch: Vec<u32>,
}

impl<S: Steps> Balls<S> {
    fn run(
        &mut self,
        hierarchy: &Hierarchy,
        ways_in: [&[Reached]; 2],
        limit: u32,
        observer: &mut impl Observer,
        route: Option<&mut Route>,
    ) -> Result<Option<u32>, Error> {
        self.reset(hierarchy.core_words, limit);
        for side in [Side::Start, Side::End] {
            for way in ways_in[side as usize] {
                self.depths[way.word as usize][side as usize] = S::saturating(way.steps);
                self.reach(side, way.word, way.steps);
            }
        }
        while !self.is_settled()
            && let [Some(from_start), Some(from_end)] = self.sides.each_ref().map(Ball::frontier)
        {
            let side = if from_start.len() <= from_end.len() {
                Side::Start
            } else {
                Side::End
            };
            self.grow(hierarchy, side, observer)?;
        }

        let Some(meeting) = self.meeting else {
            return Ok(None);
        };
        if let Some(route) = route {
            for side in [Side::Start, Side::End] {
                let ways_in = ways_in[side as usize];
                let way_in = self.walk_back(hierarchy, side, meeting, ways_in, &mut route.legs);
                route.ends[side as usize] = way_in.ok_or(DAMAGED)?;
            }
        }
        Ok(Some(self.fewest_steps))
    }

    fn reset(&mut self, words: usize, limit: u32) {
        for ball in &mut self.sides {
            for level in &mut ball.levels[..ball.end as usize] {
                (level.drain(..)).for_each(|word| self.depths[word as usize] = [S::FAR; 2]);
            }
            (ball.radius, ball.end) = (0, 0);
        }
        self.depths
            .resize(words.max(self.depths.len()), [S::FAR; 2]);
        (self.fewest_steps, self.meeting) = (limit, None);
    }

    fn is_settled(&self) -> bool {
        self.fewest_steps <= self.sides[0].radius + self.sides[1].radius + 1
    }

    /// Queues a word whose depth has just fallen, and notes any better path through it.
    #[inline]
    fn reach(&mut self, side: Side, word: Word, depth: u32) {
        self.sides[side as usize].push(word, depth);
        let steps = depth + self.depths[word as usize][1 - side as usize].into();
        if steps < self.fewest_steps {
            (self.fewest_steps, self.meeting) = (steps, Some(word));
        }
    }

    /// Expands one side's next level, or as much of it as settles the search.
    fn grow(
        &mut self,
        hierarchy: &Hierarchy,
        side: Side,
        observer: &mut impl Observer,
    ) -> Result<(), Error> {
        let (numbering, rows) = (&hierarchy.numbering, &hierarchy.rows);
        let (ball, depths) = (&mut self.sides[side as usize], &self.depths);
        let depth = ball.radius;
        let level = &mut ball.levels[depth as usize];
        level.retain(|&word| depths[word as usize][side as usize].into() == depth);
        (level.iter()).for_each(|&word| prefetch(&rows.starts, word as usize));

        let mut batch = std::mem::take(&mut self.batch);
        for first in (0..level.len()).step_by(WORDS_PER_BATCH) {
            let rest = &self.sides[side as usize].levels[depth as usize][first..];
            let (words, upcoming) = rest.split_at(rest.len().min(WORDS_PER_BATCH));
            let ids = words.iter().map(|&word| numbering.id(word));
            observer.expand_all(side, depth, words.len(), ids)?;
            (upcoming.iter().take(WORDS_PER_BATCH)).for_each(|&word| rows.prefetch_row(word));
            batch.clear();
            (words.iter()).for_each(|&word| batch.extend_from_slice(rows.packed_row(word)));
            keep_improving_links(&mut batch, &mut self.depths, side, depth);
            for &link in &batch {
                let link = Link::unpack(link, STEP_BITS);
                self.reach(side, link.to, depth + link.steps);
            }
            if self.is_settled() {
                break;
            }
        }
        self.batch = batch;
        self.sides[side as usize].radius += 1;
        Ok(())
    }

    /// Adds the links from `meeting` back to one of a side's ways in, and gives that. Only a damaged
    /// core gives `None`.
    fn walk_back(
        &self,
        hierarchy: &Hierarchy,
        side: Side,
        meeting: Word,
        ways_in: &[Reached],
        legs: &mut Vec<Leg>,
    ) -> Option<Word> {
        let rows = &hierarchy.rows;
        let depth_of = |word: Word| self.depths[word as usize][side as usize].into();
        let (mut word, mut steps) = (meeting, depth_of(meeting));
        while !ways_in.contains(&Reached { word, steps }) {
            let back = (rows.row(word)).find(|link| depth_of(link.to) + link.steps == steps)?;
            let onward = Link { to: word, ..back };
            let link = (rows.places(back.to)).find(|&place| rows.link(place) == onward)?;
            (word, steps) = (back.to, depth_of(back.to));
            let depth = steps;
            legs.push(Leg { side, depth, link });
        }
        Some(word)
    }
}

/// Follows links from words at `depth`, and drops those that bring their word no nearer.
#[inline]
fn keep_improving_links<S: Steps>(
    links: &mut Vec<u32>,
    depths: &mut [[S; 2]],
    side: Side,
    depth: u32,
) {
    let batch = links.as_mut_slice();
    let mut kept = 0;
    for index in 0..batch.len() {
        let link = Link::unpack(batch[index], STEP_BITS);
        let known = &mut depths[link.to as usize][side as usize];
        let (old, new) = ((*known).into(), depth + link.steps);
        // Whether a link improves is a coin toss, and a branch on it slows the search by a third.
        *known = S::saturating(new.min(old));
        batch[kept] = batch[index];
        kept += usize::from(new < old);
    }
    links.truncate(kept);
}
