//! Breadth-first search from both ends.
//!
//! **Idea.** Two balls of half the radius hold far fewer words than one of the whole radius. Grow
//! one around each end, a level at a time, always the one with the smaller frontier (Pohl, 1971).
//!
//! **Invariant.** Between levels the balls, of radii `a` and `b`, share no word, so every ladder
//! has more than `a + b` steps. A link from one frontier into the other ball makes a ladder of at most
//! `a + b + 1`, so the first such link is on a shortest one. This fails if the sides take turns in
//! the middle of a level.
//!
//! **Cost.** The links of the two balls, and one byte of scratch space a word.

use word_ladder_core::{Error, LazyLayer, Observer, Search, Side, Strategy, WordId};

use crate::mark::Mark;

/// Enough rows for their cache misses to overlap, and few enough to stop soon after meeting.
const WORDS_PER_BATCH: usize = 32;

/// The words within `radius` steps of one end, nearest first.
#[derive(Clone, Debug, Default)]
struct Ball {
    words: Vec<WordId>,
    /// Where the words at exactly `radius` steps begin.
    frontier_start: usize,
    radius: usize,
}

impl Ball {
    fn frontier_len(&self) -> usize {
        self.words.len() - self.frontier_start
    }
}

/// The two balls, and each word's mark.
#[derive(Clone, Debug, Default)]
pub(crate) struct BidirectionalStrategy {
    /// Indexed by [`Side`].
    sides: [Ball; 2],
    marks: Vec<Mark>,
    batch: Vec<WordId>,
}

impl Strategy for BidirectionalStrategy {
    fn shortest_path(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        self.connect(
            search.layer().into(),
            search.sources(),
            search.targets(),
            observer,
        )
    }
}

impl BidirectionalStrategy {
    /// A shortest path from any source to any target.
    pub(crate) fn connect(
        &mut self,
        layer: LazyLayer,
        sources: &[WordId],
        targets: &[WordId],
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        self.reset(layer.ids().len());
        self.mark_centre(Side::Start, sources);
        if let Some(&shared) = targets
            .iter()
            .find(|id| self.marks[id.index()] != Mark::NONE)
        {
            return Ok(Some(vec![shared]));
        }
        self.mark_centre(Side::End, targets);

        loop {
            let [from_start, from_end] = self.sides.each_ref().map(Ball::frontier_len);
            if from_start.min(from_end) == 0 {
                return Ok(None);
            }
            let side = if from_start <= from_end {
                Side::Start
            } else {
                Side::End
            };
            if let Some(meeting) = self.grow(side, layer, observer)? {
                return Ok(Some(self.path_through(meeting, layer)));
            }
        }
    }

    fn reset(&mut self, words: usize) {
        for ball in &mut self.sides {
            ball.words
                .drain(..)
                .for_each(|word| self.marks[word.index()] = Mark::NONE);
            (ball.frontier_start, ball.radius) = (0, 0);
        }
        self.marks.resize(words.max(self.marks.len()), Mark::NONE);
    }

    fn mark_centre(&mut self, side: Side, centre: &[WordId]) {
        self.sides[side as usize].words.extend(centre);
        centre
            .iter()
            .for_each(|word| self.marks[word.index()] = Mark::new(side, 0));
    }

    /// Adds a level to one ball. If that reaches the other ball's frontier, gives the word it reached.
    fn grow(
        &mut self,
        side: Side,
        layer: LazyLayer,
        observer: &mut impl Observer,
    ) -> Result<Option<WordId>, Error> {
        let Self {
            sides,
            marks,
            batch,
        } = self;
        let ball = &mut sides[side as usize];
        let frontier = ball.frontier_start..ball.words.len();
        ball.frontier_start = frontier.end;
        let depth = ball.radius as u32;
        ball.radius += 1;
        let mark = Mark::new(side, ball.radius);

        for start in frontier.clone().step_by(WORDS_PER_BATCH) {
            let end = frontier.end.min(start + WORDS_PER_BATCH);
            let words = &ball.words[start..end];
            observer.expand_all(side, depth, words.len(), words.iter().copied())?;
            if let Some(layer) = layer.linked() {
                let upcoming = ball.words[end..].iter().take(WORDS_PER_BATCH);
                upcoming.for_each(|&word| layer.prefetch_bounds(word));
            }
            layer.gather_neighbours(words, batch);
            let meeting = keep_new_words(batch, marks, mark);
            ball.words.extend_from_slice(batch);
            if meeting.is_some() {
                return Ok(meeting);
            }
        }
        Ok(None)
    }

    /// Walks from a word on both frontiers to each centre, always by the lowest word one level in.
    fn path_through(&self, meeting: WordId, layer: LazyLayer) -> Vec<WordId> {
        let inwards = |side: Side| {
            (0..self.sides[side as usize].radius)
                .rev()
                .scan(meeting, move |word, depth| {
                    let wanted = Mark::new(side, depth);
                    *word = *layer
                        .neighbours(*word, &mut Vec::new())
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
