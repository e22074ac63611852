//! The two words farthest apart: the graph's diameter, found by bounding eccentricities.
//!
//! A sweep from `v` whose farthest word is `e` steps away shows that no word `w` is more than
//! `d(v, w) + e` from any other. A word whose bound does not beat the best pair so far is out
//! of the running, and most are after a few sweeps. The idea is Takes and Kosters',
//! "Determining the Diameter of Small World Networks" (2011). Here `e` counts only the words
//! still in the running, since a better pair needs two of them. Where the bounds do not bite, every
//! word's eccentricity is measured at once.

mod component;

use std::collections::BinaryHeap;
use std::fmt;

use rayon::prelude::*;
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
        let mut record = Record::default();
        let mut scratch = Vec::new();
        let mut sweeps = 0;
        loop {
            // Working on the component with the highest bound is the only way to lower it.
            let component = components.pop().filter(|top| top.at_most() > record.steps);
            let at_most = component.as_ref().map_or(record.steps, Component::at_most);
            (self.on_progress)(Bounds {
                at_least: record.steps,
                at_most,
                sweeps,
            });
            let Some(mut component) = component else {
                break;
            };
            self.deadline.check()?;
            sweeps += tighten(&mut component, &mut record, &mut scratch, &self.deadline)?;
            components.push(component);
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

    fn components(&self) -> Result<BinaryHeap<Component<'a>>, Error> {
        let mut components = Vec::new();
        for layer in self.scope.layers(self.graph)? {
            let ends = self.scope.indices(layer);
            let linked = layer.components().filter(|&root| layer.degree(root) > 0);
            components.extend(linked.map(|root| Component::new(layer, root, ends.clone())));
        }
        Ok(components.into())
    }
}

/// Makes the component's next sweeps, and says how many they were.
fn tighten<'a>(
    component: &mut Component<'a>,
    record: &mut Record<'a>,
    scratch: &mut Vec<Sweep>,
    deadline: &Deadline,
) -> Result<u64, Error> {
    let layer = component.layer();
    let origins = component.next_origins();
    scratch.resize_with(rayon::current_num_threads(), Sweep::default);
    for origins in origins.chunks(scratch.len()) {
        scratch
            .par_iter_mut()
            .zip(origins)
            .try_for_each(|(sweep, &origin)| sweep.run(layer, origin, |_| true, deadline))?;
        for (sweep, &origin) in scratch.iter().zip(origins) {
            component.learn(origin, sweep, record);
        }
    }
    component.measure_if_cheaper(record, deadline)?;
    Ok(origins.len() as u64)
}

impl fmt::Debug for Longest<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Longest")
            .field("scope", &self.scope)
            .finish_non_exhaustive()
    }
}
