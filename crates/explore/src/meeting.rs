//! Finds the words on shortest paths by searching from both ends until the searches meet.
//!
//! Each side grows by whole levels, so the words where they first touch are one complete
//! level of the answer. The rest is found by walking from there back to either end. The
//! cost follows the two half-depth searches, never the size of the list.

use std::ops::Range;

use word_ladder_core::{Deadline, Error, Layer, LazyLayer, Meter, WordId};

/// Where a search may run.
pub(crate) struct Route<'a, F> {
    pub(crate) layer: LazyLayer<'a>,
    pub(crate) sources: &'a [WordId],
    pub(crate) targets: &'a [WordId],
    /// Whether a path may hold a word.
    pub(crate) allowed: F,
    /// The most words that a path may hold.
    pub(crate) most_words: usize,
    pub(crate) deadline: &'a Deadline,
}

impl<'a> Route<'a, ()> {
    /// From one listed word to another, by any words.
    pub(crate) fn between(
        layer: &'a Layer,
        ends: &'a [WordId; 2],
        most_words: usize,
        deadline: &'a Deadline,
    ) -> Route<'a, impl Fn(WordId) -> bool> {
        Route {
            layer: layer.into(),
            sources: &ends[..1],
            targets: &ends[1..],
            allowed: |_| true,
            most_words,
            deadline,
        }
    }
}

impl<F: Fn(WordId) -> bool> Route<'_, F> {
    /// The same route, through only the words that are also `wanted`.
    pub(crate) fn only(
        &self,
        wanted: impl Fn(WordId) -> bool,
    ) -> Route<'_, impl Fn(WordId) -> bool> {
        Route {
            layer: self.layer,
            sources: self.sources,
            targets: self.targets,
            allowed: move |id| wanted(id) && (self.allowed)(id),
            most_words: self.most_words,
            deadline: self.deadline,
        }
    }
}

/// A bidirectional search. Reusing it costs only as much as the last run reached.
#[derive(Debug, Default)]
pub(crate) struct Meeting {
    marks: Vec<Mark>,
    /// The search from the sources, then the one from the targets.
    sides: [Side; 2],
    /// The words that are both sources and targets.
    shared: Vec<WordId>,
    /// The side that stepped onto the other's frontier.
    last_grown: usize,
    /// Holds a word's neighbours where there are no links.
    buffer: Vec<WordId>,
    meter: Meter,
}

/// Which side reached a word and at what depth, or 0 if neither did.
type Mark = u32;

fn mark(side: usize, depth: usize) -> Mark {
    ((depth + 1) << 1 | side) as Mark
}

/// A breadth-first search from one end.
#[derive(Debug, Default)]
struct Side {
    reached: Vec<WordId>,
    /// The last complete level, as places in `reached`.
    frontier: Range<usize>,
    depth: usize,
}

impl Meeting {
    /// How many words a shortest path holds, if there is one.
    pub(crate) fn find(
        &mut self,
        route: &Route<impl Fn(WordId) -> bool>,
    ) -> Result<Option<usize>, Error> {
        self.begin(route);
        if !self.shared.is_empty() {
            return Ok(Some(1));
        }
        for path_words in 2..=route.most_words {
            let [forward, backward] = self.sides.each_ref().map(|side| side.frontier.len());
            if forward == 0 || backward == 0 {
                break;
            }
            self.last_grown = usize::from(backward < forward);
            if self.grow(route)? {
                return Ok(Some(path_words));
            }
        }
        Ok(None)
    }

    /// For each position on a shortest path, every word that can stand there. The last call
    /// must have found a path.
    pub(crate) fn levels<'g>(
        &mut self,
        layer: impl Into<LazyLayer<'g>>,
    ) -> Result<Vec<Vec<WordId>>, Error> {
        let layer = layer.into();
        if !self.shared.is_empty() {
            return Ok(vec![self.shared.clone()]);
        }
        let (near, far) = (self.last_grown, 1 - self.last_grown);
        let frontier = self.sides[near].reached[self.sides[near].frontier.clone()].to_vec();
        let middle = self.step(layer, &frontier, mark(far, self.sides[far].depth))?;
        let mut levels = vec![middle];
        self.retrace(layer, &mut levels, near, self.sides[near].depth + 1)?;
        levels.reverse();
        self.retrace(layer, &mut levels, far, self.sides[far].depth)?;
        if near == 1 {
            levels.reverse();
        }
        Ok(levels)
    }

    /// Forgets the last search, and reaches the sources and targets.
    fn begin(&mut self, route: &Route<impl Fn(WordId) -> bool>) {
        self.meter = Meter::new(route.deadline);
        self.shared.clear();
        for side in &mut self.sides {
            for id in side.reached.drain(..) {
                self.marks[id.index()] = 0;
            }
        }
        let words = route.layer.ids().len();
        if self.marks.len() < words {
            self.marks = vec![0; words];
        }
        for (number, origins) in [route.sources, route.targets].into_iter().enumerate() {
            let side = &mut self.sides[number];
            for &id in origins.iter().filter(|&&id| (route.allowed)(id)) {
                if self.marks[id.index()] == 0 {
                    self.marks[id.index()] = mark(number, 0);
                    side.reached.push(id);
                } else {
                    self.shared.push(id);
                }
            }
            (side.frontier, side.depth) = (0..side.reached.len(), 0);
        }
    }

    /// Adds a level to one side, unless it touches the other, which it tells.
    fn grow(&mut self, route: &Route<impl Fn(WordId) -> bool>) -> Result<bool, Error> {
        let side = &mut self.sides[self.last_grown];
        let new_mark = mark(self.last_grown, side.depth + 1);
        for place in side.frontier.clone() {
            let neighbours = route
                .layer
                .neighbours(side.reached[place], &mut self.buffer);
            self.meter.work(neighbours.len() + 1)?;
            for &next in neighbours {
                let known = &mut self.marks[next.index()];
                if *known == 0 {
                    if (route.allowed)(next) {
                        *known = new_mark;
                        side.reached.push(next);
                    }
                } else if (*known ^ new_mark) & 1 == 1 {
                    // No earlier word of the frontier touches the other side.
                    side.frontier.start = place;
                    return Ok(true);
                }
            }
        }
        side.frontier = side.frontier.end..side.reached.len();
        side.depth += 1;
        Ok(false)
    }

    /// Adds the levels that lead from the last one, which is at `depth`, to a side's origins.
    fn retrace(
        &mut self,
        layer: LazyLayer,
        levels: &mut Vec<Vec<WordId>>,
        side: usize,
        depth: usize,
    ) -> Result<(), Error> {
        for depth in (0..depth).rev() {
            let level = self.step(layer, &levels[levels.len() - 1], mark(side, depth))?;
            levels.push(level);
        }
        Ok(())
    }

    /// The neighbours of `words` that bear a mark.
    fn step(
        &mut self,
        layer: LazyLayer,
        words: &[WordId],
        mark: Mark,
    ) -> Result<Vec<WordId>, Error> {
        let mut level = Vec::new();
        for &word in words {
            let neighbours = layer.neighbours(word, &mut self.buffer);
            self.meter.work(neighbours.len() + 1)?;
            for &next in neighbours {
                // Each level is retraced once, so its marks can go, which takes each word once.
                if self.marks[next.index()] == mark {
                    self.marks[next.index()] = 0;
                    level.push(next);
                }
            }
        }
        Ok(level)
    }
}
