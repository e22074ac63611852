//! The solver that chooses a solver.
//!
//! **Idea.** No strategy wins everywhere, so each layer gets the one that a few counts favour.
//! [`choice`] is the table. It settles most layers by their size, alphabet and density, before
//! anything is built. Only where links are sure to be used does [`survey`] try some searches on them,
//! and [`costs`] weigh those. [`method`] says what takes over where a solver meets a limit.
//!
//! **Invariant.** The choice follows from the graph and the options alone. No thread count or
//! earlier query has a say, so a query without a time limit always gets the same ladder.
//!
//! **Cost.** At most a handful of searches for each layer, once, shared by all forks.

mod attempts;
mod choice;
mod costs;
mod method;
mod survey;
#[cfg(test)]
mod tests;

use word_ladder_stepping::Stepping;

use self::attempts::Attempts;
pub use self::choice::Choice;
use self::method::Method;
use crate::{Error, Ladder, LazyLayer, PerLayer, Query};
use crate::{Solver, SolverOptions, Trace, WordGraph};

/// Answers each query with whichever solver should take the least time in all, and builds only what
/// that solver uses.
///
/// It builds shortcuts or labels only if [`SolverOptions::expected_queries`] says that they will pay
/// for themselves. Where links do not fit, it uses [`Buckets`](crate::Buckets).
///
/// Under a short time limit it looks neighbours up in place of waiting for links, and gives shortcuts or
/// labels half of the time before it searches. [`Solver::prepare`] chooses and builds ahead of time.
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
#[derive(Debug)]
pub struct Auto {
    graph: WordGraph,
    expected_queries: Option<u64>,
    steppings: PerLayer<Stepping>,
    choices: PerLayer<Choice>,
    attempts: PerLayer<Attempts>,
    /// Indexed by [`Method`]. None builds anything until it is asked.
    solvers: [Box<dyn Solver>; Method::ALL.len()],
    last_used: Method,
}

impl Auto {
    /// A solver that expects no number of queries, and so builds no labels.
    pub fn new(graph: &WordGraph) -> Self {
        Self::with_options(graph, &SolverOptions::default())
    }

    /// A solver that may build labels, if the options expect enough queries.
    pub fn with_options(graph: &WordGraph, options: &SolverOptions) -> Self {
        Self {
            graph: graph.clone(),
            expected_queries: options.expected_queries,
            steppings: PerLayer::default(),
            choices: PerLayer::default(),
            attempts: PerLayer::default(),
            solvers: Method::ALL.map(|method| method.solver(graph, options)),
            last_used: Method::Bidirectional,
        }
    }

    /// What answers queries on words of this length, and why.
    pub fn choice(&self, letters: usize) -> Result<Choice, Error> {
        self.choice_for(self.graph.lazy_layer(letters).key())
            .cloned()
    }

    fn choice_for(&self, key: usize) -> Result<&Choice, Error> {
        let choose = || Choice::make(&self.graph, key, self.expected_queries);
        self.choices.get_or_try_build(key, choose)
    }

    fn attempts(&self, key: usize) -> &Attempts {
        self.attempts.get_or_build(key, Attempts::default)
    }

    fn ask<T>(
        &mut self,
        query: &Query,
        question: impl Fn(&mut dyn Solver, &Query) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let as_asked = |solver: &mut dyn Solver| question(solver, query);
        let dictionary = self.graph.dictionary();
        let letters = dictionary
            .rules()
            .letters(&dictionary.normalise(query.start()))
            .count();
        let layer = self.graph.lazy_layer(letters);
        if self.would_overrun(layer, query) {
            return self.delegate(Method::Lazy, as_asked);
        }
        let (key, method) = (layer.key(), self.choice_for(layer.key())?.method);
        if !method.is_slow_to_build() {
            return self.delegate(method, as_asked);
        }
        let Some(time_left) = query.deadline().time_left() else {
            return (self.delegate(method, as_asked)).inspect(|_| self.attempts(key).succeeded());
        };
        // Building an index gets half of the time, which leaves the rest for a search.
        let half = time_left / 2;
        if self.attempts(key).is_worth(half) {
            let hurried = (query.clone()).with_deadline(query.deadline().clone().or_after(half));
            match self.delegate(method, |solver| question(solver, &hurried)) {
                Err(Error::TimedOut) => self.attempts(key).failed_in(half),
                answer => return answer.inspect(|_| self.attempts(key).succeeded()),
            }
        }
        self.delegate(Method::Bidirectional, as_asked)
    }

    /// Whether the layer's choice begins with linking, which could outlast the query's time limit.
    fn would_overrun(&self, layer: LazyLayer, query: &Query) -> bool {
        let choose = || Stepping::choose(&self.graph, layer.key(), self.expected_queries);
        !layer.has_time_to_link(query.deadline())
            && layer.linked().is_none()
            && *self.steppings.get_or_build(layer.key(), choose) == Stepping::Links
    }

    /// Gives the work to `method`, and if that meets a limit, to its fallback.
    fn delegate<T>(
        &mut self,
        method: Method,
        work: impl Fn(&mut dyn Solver) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.last_used = method;
        work(&mut *self.solvers[method as usize]).or_else(|error| match method.fallback(&error) {
            Some(fallback) => self.delegate(fallback, work),
            None => Err(error),
        })
    }
}

impl Solver for Auto {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.ask(query, |solver, query| solver.solve(query))
    }

    fn length(&mut self, query: &Query) -> Result<usize, Error> {
        self.ask(query, |solver, query| solver.length(query))
    }

    fn trace(&mut self, query: &Query) -> Result<Trace, Error> {
        self.ask(query, |solver, query| solver.trace(query))
    }

    fn prepare(&mut self, queries: &[Query]) -> Result<(), Error> {
        let graph = self.graph.clone();
        graph.prepare_with(queries, |key, queries| {
            let method = self.choice_for(key)?.method;
            self.delegate(method, |solver| solver.prepare(queries))?;
            if method == Method::Lazy && self.expected_queries.is_none() {
                // Where the links do not fit, it goes on without them.
                graph.layer(key).ok();
            }
            self.attempts(key).succeeded();
            Ok(())
        })
    }

    fn expanded(&self) -> u64 {
        self.solvers[self.last_used as usize].expanded()
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}

impl Clone for Auto {
    fn clone(&self) -> Self {
        Self {
            graph: self.graph.clone(),
            steppings: self.steppings.clone(),
            choices: self.choices.clone(),
            attempts: self.attempts.clone(),
            solvers: self.solvers.each_ref().map(|solver| solver.fork()),
            ..*self
        }
    }
}
