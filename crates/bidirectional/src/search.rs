//! Breadth-first search from both ends.
//!
//! **Idea.** Two balls of half the radius hold far fewer words than one of the whole radius. Grow
//! one around each end, a level at a time, always the one with the smaller rim (Pohl, 1971).
//!
//! **Invariant.** Between levels the balls, of radii `a` and `b`, share no word, so every ladder
//! has more than `a + b` steps. A link from one rim into the other ball makes a ladder of at most
//! `a + b + 1`, so the first such link is on a shortest one. This fails if the sides take turns in
//! the middle of a level.
//!
//! **Cost.** The links of the two balls, and one byte of scratch space a word.

use word_ladder_core::{
    Error, Ladder, Layer, Meter, Plan, Query, Search, Solver, WordGraph, WordId,
};

use crate::mark::{Mark, Side};

/// Enough rows for their cache misses to overlap, and few enough to stop soon after meeting.
const WORDS_PER_BATCH: usize = 32;

/// Searches the graph from both ends until the two searches meet.
#[derive(Debug)]
pub struct Bidirectional {
    graph: WordGraph,
    balls: Balls,
    meter: Meter,
}

impl Bidirectional {
    /// A solver for this graph.
    pub fn new(graph: &WordGraph) -> Self {
        Self {
            graph: graph.clone(),
            balls: Balls::default(),
            meter: Meter::default(),
        }
    }
}

/// The words within `radius` steps of one end, nearest first.
#[derive(Debug, Default)]
struct Ball {
    words: Vec<WordId>,
    /// Where the words at exactly `radius` steps begin.
    rim_start: usize,
    radius: usize,
}

impl Ball {
    fn rim_len(&self) -> usize {
        self.words.len() - self.rim_start
    }
}

#[derive(Debug, Default)]
struct Balls {
    /// Indexed by [`Side`].
    sides: [Ball; 2],
    marks: Vec<Mark>,
    batch: Vec<WordId>,
}

impl Balls {
    fn shortest_path(
        &mut self,
        search: &Search<'_>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let layer = search.layer();
        self.reset(layer.len());
        self.plant(Side::Start, search.sources());
        if let Some(&shared) = search
            .targets()
            .iter()
            .find(|id| self.marks[id.index()] != Mark::NONE)
        {
            return Ok(Some(vec![shared]));
        }
        self.plant(Side::End, search.targets());

        loop {
            let [from_start, from_end] = self.sides.each_ref().map(Ball::rim_len);
            if from_start.min(from_end) == 0 {
                return Ok(None);
            }
            let side = if from_start <= from_end {
                Side::Start
            } else {
                Side::End
            };
            if let Some(meeting) = self.grow(side, layer, meter)? {
                return Ok(Some(self.path_through(meeting, layer)));
            }
        }
    }

    fn reset(&mut self, words: usize) {
        for ball in &mut self.sides {
            ball.words
                .drain(..)
                .for_each(|word| self.marks[word.index()] = Mark::NONE);
            (ball.rim_start, ball.radius) = (0, 0);
        }
        self.marks.resize(words.max(self.marks.len()), Mark::NONE);
    }

    fn plant(&mut self, side: Side, centre: &[WordId]) {
        self.sides[side as usize].words.extend(centre);
        centre
            .iter()
            .for_each(|word| self.marks[word.index()] = Mark::new(side, 0));
    }

    /// Adds a level to one ball. If that reaches the other ball's rim, gives the word it reached.
    fn grow(
        &mut self,
        side: Side,
        layer: &Layer,
        meter: &mut Meter,
    ) -> Result<Option<WordId>, Error> {
        let Self {
            sides,
            marks,
            batch,
        } = self;
        let ball = &mut sides[side as usize];
        let rim = ball.rim_start..ball.words.len();
        ball.rim_start = rim.end;
        ball.radius += 1;
        let mark = Mark::new(side, ball.radius);

        for start in rim.clone().step_by(WORDS_PER_BATCH) {
            let end = rim.end.min(start + WORDS_PER_BATCH);
            meter.expand(end - start)?;
            let upcoming = ball.words[end..].iter().take(WORDS_PER_BATCH);
            upcoming.for_each(|&word| layer.prefetch_bounds(word));
            layer.gather_neighbours(&ball.words[start..end], batch);
            let meeting = keep_new_words(batch, marks, mark);
            ball.words.extend_from_slice(batch);
            if meeting.is_some() {
                return Ok(meeting);
            }
        }
        Ok(None)
    }

    /// Walks from a word on both rims to each centre, always by the lowest word one level in.
    fn path_through(&self, meeting: WordId, layer: &Layer) -> Vec<WordId> {
        let inwards = |side: Side| {
            (0..self.sides[side as usize].radius)
                .rev()
                .scan(meeting, move |word, depth| {
                    let wanted = Mark::new(side, depth);
                    *word = *layer
                        .neighbours(*word)
                        .iter()
                        .find(|id| self.marks[id.index()] == wanted)?;
                    Some(*word)
                })
        };
        let mut path = Vec::with_capacity(self.sides[0].radius + 1 + self.sides[1].radius);
        path.extend(inwards(Side::Start));
        path.reverse();
        path.push(meeting);
        path.extend(inwards(Side::End));
        path
    }
}

/// Marks the unmarked words of `batch` and drops the rest, up to any word of the opposite side.
#[inline]
fn keep_new_words(batch: &mut Vec<WordId>, marks: &mut [Mark], mark: Mark) -> Option<WordId> {
    let words = batch.as_mut_slice();
    let mut kept = 0;
    let mut meeting = None;
    for index in 0..words.len() {
        let word = words[index];
        let old = marks[word.index()];
        if old.opposes(mark) {
            meeting = Some(word);
            break;
        }
        // Whether a word is new is a coin toss, so write in any case and take no branch on it.
        marks[word.index()] = old.or(mark);
        words[kept] = word;
        kept += usize::from(old == Mark::NONE);
    }
    batch.truncate(kept);
    meeting
}

impl Solver for Bidirectional {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.meter.start(query.deadline());
        match self.graph.plan(query)? {
            Plan::Settled(answer) => Ok(answer),
            Plan::Search(search) => {
                let path = self.balls.shortest_path(&search, &mut self.meter)?;
                Ok(path.map(|path| search.ladder(&path)))
            }
        }
    }

    fn prepare(&mut self, queries: &[Query]) -> Result<(), Error> {
        self.graph.prepare(queries)
    }

    fn expanded(&self) -> u64 {
        self.meter.expanded()
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(Self::new(&self.graph))
    }
}
