//! The two words farthest apart: the graph's diameter, found by bounding eccentricities.
//!
//! A sweep from `v` whose farthest word is `e` steps away shows that no word `w` is more than
//! `d(v, w) + e` from any other. A word whose bound does not beat the best pair so far is out
//! of the running, and most are after a few sweeps. The idea is Takes and Kosters',
//! "Determining the Diameter of Small World Networks" (2011). Here `e` counts only the words
//! still in the running, since a better pair needs two of them. Where the bounds do not bite, every
//! word's eccentricity is measured at once.

mod component;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

use word_ladder_core::{Deadline, Error, Ladder, WordGraph};
use word_ladder_stepping::Searcher;

use self::component::{Component, Record};
use crate::scope::Scope;
use crate::shortest::ShortestLadders;
use crate::sweep::Sweep;

/// What is known so far about the steps in the longest ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// Two words this many steps apart have been found.
    pub at_least: usize,
    /// No two words are more steps apart than this.
    pub at_most: usize,
    /// The searches of a whole component made so far.
    pub sweeps: u64,
}

/// A search for the two words whose shortest ladder is longest.
///
/// ```
/// use word_ladder_explore::{Dictionary, Longest, WordGraph};
///
/// let graph = WordGraph::new(Dictionary::from_words(&["cat", "cot", "cog", "dog", "at", "it"])?);
/// let ladder = Longest::new(&graph).find()?.expect("some words are linked");
/// assert_eq!((ladder.start(), ladder.end(), ladder.steps()), ("cat", "dog", 3));
/// # Ok::<(), word_ladder_explore::Error>(())
/// ```
#[must_use]
pub struct Longest<'a> {
    graph: &'a WordGraph,
    scope: Scope,
    deadline: Deadline,
    on_progress: Box<dyn FnMut(Bounds) + 'a>,
}

impl<'a> Longest<'a> {
    /// Searches among all the words of `graph`.
    pub fn new(graph: &'a WordGraph) -> Self {
        let on_progress = Box::new(|_| ());
        Self {
            graph,
            scope: Scope::new(None),
            deadline: Deadline::NONE,
            on_progress,
        }
    }

    /// Asks that both ends have this many letters. Edit moves may still pass other lengths.
    pub fn letters(mut self, letters: usize) -> Self {
        self.scope = Scope::new(Some(letters));
        self
    }

    /// Gives up at `deadline`. The last bounds reported still hold.
    pub fn deadline(mut self, deadline: Deadline) -> Self {
        self.deadline = deadline;
        self
    }

    /// Reports the bounds before the first sweep and as they tighten, on the calling thread.
    pub fn on_progress(mut self, on_progress: impl FnMut(Bounds) + 'a) -> Self {
        self.on_progress = Box::new(on_progress);
        self
    }

    /// The commonest shortest ladder between two words farthest apart, or `None` if no two
    /// words are joined. The pair is the same on any number of threads.
    ///
    /// # Errors
    ///
    /// Fails if the graph passes its limit of links, or at the deadline.
    pub fn find(mut self) -> Result<Option<Ladder>, Error> {
        let mut components = self.components()?;
        // Working on the component with the highest bound is the only way to lower it.
        let bounds = components.iter().map(Component::at_most);
        let mut queue = BinaryHeap::from_iter(bounds.zip((0..).map(Reverse)));
        let mut scratch = vec![Sweep::default(); rayon::current_num_threads()];
        let (mut record, mut sweeps) = (Record::default(), 0);
        loop {
            let top = queue.pop().filter(|&(at_most, _)| at_most > record.steps);
            (self.on_progress)(Bounds {
                at_least: record.steps,
                at_most: top.map_or(record.steps, |(at_most, _)| at_most),
                sweeps,
            });
            let Some((_, Reverse(place))) = top else {
                break;
            };
            self.deadline.check()?;
            let component: &mut Component = &mut components[place];
            sweeps += component.tighten(&mut record, &mut scratch, &self.deadline)?;
            queue.push((component.at_most(), Reverse(place)));
        }
        let Some((layer, a, b)) = record.ends else {
            return Ok(None);
        };
        let (ends, rank) = ([a.min(b), a.max(b)], |id| layer.rank(id));
        let ladders = ShortestLadders::between(
            layer,
            ends,
            rank,
            &mut Searcher::new(self.graph),
            &self.deadline,
        )?;
        Ok(Some(ladders.commonest()))
    }

    fn components(&self) -> Result<Vec<Component<'a>>, Error> {
        let mut components = Vec::new();
        for layer in self.scope.layers(self.graph)? {
            let ends = self.scope.indices(layer);
            let linked = layer.components().filter(|&root| layer.degree(root) > 0);
            components.extend(linked.map(|root| Component::new(layer, root, ends.clone())));
        }
        Ok(components)
    }
}

impl fmt::Debug for Longest<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Longest")
            .field("scope", &self.scope)
            .finish_non_exhaustive()
    }
}
