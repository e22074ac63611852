//! Breadth-first search from both ends, from word to bucket to word.
//!
//! **Idea.** The words that fit a pattern such as `h*t` are all neighbours. As a bucket, `k` of them
//! take `k` entries where their links would take `k(k−1)`, which is what counts over a large
//! alphabet. A step is then two half steps, into a bucket and out of it. Bidirectional search runs
//! on that graph unchanged, always growing the ball with fewer entries to read.
//!
//! **Invariant.** Between half steps the balls share no word and no bucket, so the first that they
//! share is on a shortest ladder. Each bucket is opened once at most, and one where the balls meet
//! is never opened.
//!
//! **Cost.** The entries of the two balls, whatever the size of the alphabet, and a byte of scratch
//! space for each word and each bucket.

use word_ladder_bidirectional::{Balls, Route};
use word_ladder_core::{End, Error, Observer, PerLayer, Side, SpellingStrategy, Spellings, WordId};

use crate::graph::BucketGraph;

#[derive(Clone, Debug, Default)]
pub(crate) struct BucketSearch {
    graphs: PerLayer<BucketGraph>,
    balls: Balls,
}

impl SpellingStrategy for BucketSearch {
    fn shortest_ladder(
        &mut self,
        puzzle: &Spellings<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<String>>, Error> {
        let (graph, ends) = (graph_of(puzzle, &self.graphs)?, puzzle.ends());
        for side in [Side::Start, Side::End] {
            if let End::Unlisted { spelling, .. } = &ends[side] {
                observer.expand(side, 0, spelling.as_str())?;
            }
        }
        self.balls.meet(graph, &Route::between(&ends), observer)?;
        let path = (self.balls.meeting()).map(|node| path_through(node, &self.balls, graph));
        Ok(path.map(|path| puzzle.words_along(&path)))
    }

    fn build_index(&mut self, puzzle: &Spellings<'_>) -> Result<(), Error> {
        graph_of(puzzle, &self.graphs).map(drop)
    }
}

fn graph_of<'g>(
    puzzle: &Spellings<'_>,
    graphs: &'g PerLayer<BucketGraph>,
) -> Result<&'g BucketGraph, Error> {
    graphs.get_or_try_build(puzzle.key(), || BucketGraph::new(puzzle.layer()))
}

/// The words from one centre to the other. Only the words' short rows are read, and no bucket's.
fn path_through(meeting: WordId, balls: &Balls, graph: &BucketGraph) -> Vec<WordId> {
    let mut path = vec![meeting];
    for side in [Side::Start, Side::End] {
        path.reverse();
        for level in balls.levels(side).rev().skip(1) {
            let last = path[path.len() - 1];
            // A bucket has a higher number than any word.
            let touches =
                |&&node: &&WordId| graph.neighbours(node.min(last)).contains(&node.max(last));
            path.extend(level.iter().find(touches));
        }
    }
    path.retain(|&node| graph.is_word(node));
    path
}
