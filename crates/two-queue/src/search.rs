//! Breadth-first search on spellings, with two queues.
//!
//! **Idea.** Try every letter at every position of each word in this level. A try that is still
//! in the unvisited set leaves the set and joins the next level. When this level runs out, the
//! queues swap, and the ladders are one word longer.
//!
//! **Invariant.** Between queries the unvisited set is whole: what a search takes, it puts back.
//!
//! **Cost.** Letters × alphabet hash look-ups for each word expanded.

use std::collections::HashMap;
use std::iter::successors;
use std::mem::swap;

use rustc_hash::FxHashSet;
use word_ladder_core::{Ends, Error, Ladder, Meter, Moves, Plan, Query, Solver, WordGraph};

type WordSet = FxHashSet<Box<str>>;

/// Searches spellings level by level, taking each word it finds out of a set.
#[derive(Debug)]
pub struct TwoQueue {
    graph: WordGraph,
    /// One set for each word length asked about; under edit moves, one for all.
    unvisited: HashMap<Option<usize>, WordSet>,
    walk: Walk,
}

/// A word taken out of the set, and the place in [`Walk::taken`] of the word that led to it.
/// `None`, here and in the queues, is the start word, which may be unlisted.
#[derive(Debug)]
struct Taken {
    word: Box<str>,
    from: Option<usize>,
}

#[derive(Debug, Default)]
struct Walk {
    taken: Vec<Taken>,
    this_level: Vec<Option<usize>>,
    next_level: Vec<Option<usize>>,
    meter: Meter,
}

impl TwoQueue {
    /// A solver for this graph's words and moves. It never builds the graph's links.
    pub fn new(graph: &WordGraph) -> Self {
        Self {
            graph: graph.clone(),
            unvisited: HashMap::new(),
            walk: Walk::default(),
        }
    }
}

/// The set of words that a ladder from `start` could use, made when first needed.
fn set_for<'s>(
    sets: &'s mut HashMap<Option<usize>, WordSet>,
    graph: &WordGraph,
    start: &str,
) -> &'s mut WordSet {
    let letters = (graph.moves() == Moves::Change).then(|| start.chars().count());
    sets.entry(letters).or_insert_with(|| match letters {
        Some(letters) => graph
            .dictionary()
            .words_of_length(letters)
            .map(Box::from)
            .collect(),
        None => graph.dictionary().words().map(Box::from).collect(),
    })
}

impl Walk {
    fn search(
        &mut self,
        graph: &WordGraph,
        ends: &Ends<'_>,
        unvisited: &mut WordSet,
    ) -> Result<Option<Ladder>, Error> {
        let (moves, alphabet) = (graph.moves(), graph.dictionary().alphabet());
        let Self {
            taken,
            this_level,
            next_level,
            meter,
        } = self;
        let (mut word, mut buffer) = (String::new(), String::new());
        this_level.clear();
        next_level.clear();
        this_level.push(None);

        while !this_level.is_empty() {
            for from in this_level.drain(..) {
                meter.expand(1)?;
                from.map_or(ends.start(), |place| &taken[place].word)
                    .clone_into(&mut word);
                let mut arrival = None;
                moves.for_each_candidate(&word, alphabet, &mut buffer, |candidate| {
                    if let Some(word) = unvisited.take(candidate) {
                        // The end may be unlisted, so the goal is any word one step from it.
                        if moves.is_step(&word, ends.end()) {
                            arrival.get_or_insert(taken.len());
                        }
                        next_level.push(Some(taken.len()));
                        taken.push(Taken { word, from });
                    }
                });
                if arrival.is_some() {
                    let places = successors(arrival, |&place| taken[place].from);
                    let mut words = vec![ends.end()];
                    words.extend(
                        places
                            .map(|place| &*taken[place].word)
                            .chain([ends.start()]),
                    );
                    return Ok(Ladder::from_words(words.iter().rev()));
                }
            }
            swap(this_level, next_level);
        }
        Ok(None)
    }
}

impl Solver for TwoQueue {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.walk.meter.start(query.deadline());
        let ends = match self.graph.apply_rules(query)? {
            Plan::Settled(answer) => return Ok(answer),
            Plan::Search(ends) => ends,
        };
        let unvisited = set_for(&mut self.unvisited, &self.graph, ends.start());
        let start = unvisited.take(ends.start());
        let answer = self.walk.search(&self.graph, &ends, unvisited);
        unvisited.extend(
            self.walk
                .taken
                .drain(..)
                .map(|taken| taken.word)
                .chain(start),
        );
        answer
    }

    fn prepare(&mut self, queries: &[Query]) -> Result<(), Error> {
        for query in queries {
            if let Ok(Plan::Search(ends)) = self.graph.apply_rules(query) {
                set_for(&mut self.unvisited, &self.graph, ends.start());
            }
        }
        Ok(())
    }

    fn expanded(&self) -> u64 {
        self.walk.meter.expanded()
    }

    /// The set is this solver's scratch space, so a fork gets its own.
    fn fork(&self) -> Box<dyn Solver> {
        Box::new(Self {
            unvisited: self.unvisited.clone(),
            ..Self::new(&self.graph)
        })
    }
}
