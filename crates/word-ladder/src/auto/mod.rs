//! The solver that chooses a solver.
//!
//! **Idea.** No strategy wins everywhere, so each layer of the graph gets the one that a few counts
//! favour: [`survey`] takes the counts, and [`choice`] weighs them.
//!
//! **Invariant.** The choice follows from the graph and the options alone. No clock, thread count
//! or earlier query has a say, so a query always gets the same ladder.
//!
//! **Cost.** A handful of searches for each layer, once, shared by all forks.

mod choice;
mod survey;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

pub use self::choice::Choice;
use self::survey::{Survey, largest_component_size};
use crate::{
    AStar, Bidirectional, Error, HubLabels, Ladder, Layer, MAX_LETTERS, Moves, Plan, Query, Solver,
    SolverOptions, WordGraph, WordId,
};

/// Answers each query with [`Bidirectional`], [`AStar`] or [`HubLabels`], whichever should take
/// the least time in all.
///
/// It builds labels only if [`SolverOptions::expected_queries`] says that they will pay for
/// themselves, and searches wherever they do not fit the budget. A deadline interrupts the building
/// of labels but not the choosing; [`Solver::prepare`] does both ahead of time, with no deadline.
///
/// ```
/// use word_ladder::{Auto, Dictionary, Error, Query, Solver, WordGraph};
///
/// let graph = WordGraph::new(Dictionary::from_words(&["hot", "dot", "dog", "lot", "log"])?);
/// let mut solver = Auto::new(&graph);
/// assert_eq!(solver.length(&Query::new("hit", "cog"))?, 5);
///
/// let choice = solver.choice(3)?;
/// assert_eq!(choice.solver(), "bidirectional");
/// println!("{choice}");
/// # Ok::<(), Error>(())
/// ```
pub struct Auto {
    shared: Arc<Shared>,
    bidirectional: Bidirectional,
    astar: AStar,
    /// This fork's readers of the shared labels, by [`Layer::key`].
    labels: BTreeMap<usize, Box<dyn Solver>>,
    expanded: u64,
}

struct Shared {
    graph: WordGraph,
    options: SolverOptions,
    /// Indexed by [`Layer::key`].
    routes: Vec<OnceLock<Route>>,
}

/// How one layer's queries are answered.
struct Route {
    choice: Choice,
    labels: Option<Labelled>,
}

/// A layer's largest component, and the solver that labels it and no other.
struct Labelled {
    component: WordId,
    solver: Box<HubLabels>,
}

impl Auto {
    /// A solver that expects no number of queries, and so builds no labels.
    pub fn new(graph: &WordGraph) -> Self {
        Self::with_options(graph, &SolverOptions::default())
    }

    /// A solver that may build labels, if the options expect enough queries.
    pub fn with_options(graph: &WordGraph, options: &SolverOptions) -> Self {
        let routes = (0..=MAX_LETTERS).map(|_| OnceLock::new()).collect();
        Self::sharing(Arc::new(Shared {
            graph: graph.clone(),
            options: options.clone(),
            routes,
        }))
    }

    /// What answers queries on words of this length, and why. Builds that layer if need be.
    pub fn choice(&self, letters: usize) -> Result<Choice, Error> {
        let layer = self.shared.graph.layer(letters)?;
        Ok(self.shared.route(layer)?.choice.clone())
    }

    fn sharing(shared: Arc<Shared>) -> Self {
        Self {
            bidirectional: Bidirectional::new(&shared.graph),
            astar: AStar::new(&shared.graph),
            labels: BTreeMap::new(),
            expanded: 0,
            shared,
        }
    }

    /// Puts `question` to the solver chosen for `query`.
    fn ask<T>(
        &mut self,
        query: &Query,
        question: impl Fn(&mut dyn Solver) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.expanded = 0;
        let Some(layer) = self.shared.layer_for(query)? else {
            return question(&mut self.bidirectional);
        };
        let route = self.shared.route(layer)?;
        if let Some(labelled) = self.shared.labels_for(route, query) {
            let reader = self
                .labels
                .entry(layer.key())
                .or_insert_with(|| labelled.fork());
            match question(reader.as_mut()) {
                Err(Error::IndexTooLarge { .. }) => {}
                answer => return answer,
            }
        }
        let searcher: &mut dyn Solver = if route.choice.prefers_astar() {
            &mut self.astar
        } else {
            &mut self.bidirectional
        };
        let answer = question(searcher);
        self.expanded = searcher.expanded();
        answer
    }
}

impl Shared {
    /// The layer that `query` needs, unless the rules alone answer it.
    fn layer_for(&self, query: &Query) -> Result<Option<&Layer>, Error> {
        match self.graph.plan_ends(query)? {
            Plan::Settled(_) => Ok(None),
            Plan::Search(ends) => self.graph.layer(ends.start().chars().count()).map(Some),
        }
    }

    fn route(&self, layer: &Layer) -> Result<&Route, Error> {
        let slot = &self.routes[layer.key()];
        if let Some(route) = slot.get() {
            return Ok(route);
        }
        // Worked out before the cell is entered, since building a layer runs on rayon.
        let expected = self.options.expected_queries;
        let choice = Choice::weigh(Survey::take(&self.graph, layer, expected)?, expected);
        let labels = choice.labelled_component().map(|component| {
            let budget = self.budget_share(layer.component_size(component));
            let solver = self
                .options
                .clone()
                .label_budget(budget)
                .hub_labels(&self.graph);
            Labelled {
                component,
                solver: Box::new(solver),
            }
        });
        Ok(slot.get_or_init(|| Route { choice, labels }))
    }

    /// The part of the budget that belongs to a layer whose largest component has `words`.
    ///
    /// Were the budget first come, first served, whether labels fit, and so which ladder a query
    /// gets, would depend on what was asked before.
    fn budget_share(&self, words: usize) -> u64 {
        let rivals = match self.graph.moves() {
            // One-letter words are all a step apart, so they need no layer, let alone labels.
            Moves::Change => (self
                .graph
                .dictionary()
                .lengths()
                .filter(|&letters| letters > 1))
            .filter_map(|letters| self.graph.layer(letters).ok())
            .map(largest_component_size)
            .sum(),
            _ => words,
        };
        (self.options.label_budget as f64 * words as f64 / rivals.max(words) as f64) as u64
    }

    /// The route's labels, if they hold every ladder that `query` could take.
    fn labels_for<'r>(&self, route: &'r Route, query: &Query) -> Option<&'r HubLabels> {
        let Labelled { component, solver } = route.labels.as_ref()?;
        let Ok(Plan::Search(search)) = self.graph.plan_search(query) else {
            return None;
        };
        let inside = |&source: &WordId| search.layer().component(source) == *component;
        search.sources().iter().all(inside).then_some(solver)
    }
}

impl Solver for Auto {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.ask(query, |solver| solver.solve(query))
    }

    fn length(&mut self, query: &Query) -> Result<usize, Error> {
        self.ask(query, |solver| solver.length(query))
    }

    fn prepare(&mut self, queries: &[Query]) -> Result<(), Error> {
        let shared = &*self.shared;
        let outcome = shared.graph.prepare(queries);
        let mut labelled = [false; MAX_LETTERS + 1];
        for query in queries {
            if let Ok(Some(layer)) = shared.layer_for(query)
                && !labelled[layer.key()]
                && let Some(labels) = shared.labels_for(shared.route(layer)?, query)
            {
                labelled[layer.key()] = true;
                match labels
                    .fork()
                    .prepare(&[Query::new(query.start(), query.end())])
                {
                    Err(Error::IndexTooLarge { .. }) => {}
                    built => built?,
                }
            }
        }
        outcome
    }

    fn expanded(&self) -> u64 {
        self.expanded
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(Self::sharing(Arc::clone(&self.shared)))
    }
}

impl fmt::Debug for Auto {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Auto")
            .field("options", &self.shared.options)
            .finish_non_exhaustive()
    }
}
