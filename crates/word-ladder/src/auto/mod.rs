//! The solver that chooses a solver.
//!
//! **Idea.** No strategy wins everywhere, so each layer gets the one that a few counts favour.
//! [`choice`] settles most layers by their size, alphabet and density, before anything is built. Only
//! where links are sure to be used does [`survey`] try some searches on them, and [`costs`] weigh those.
//!
//! **Invariant.** The choice follows from the graph and the options alone. No thread count or
//! earlier query has a say, so a query without a time limit always gets the same ladder.
//!
//! **Cost.** At most a handful of searches for each layer, once, shared by all forks.

mod choice;
mod costs;
mod survey;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use self::choice::Choice;
use self::choice::Method;
use crate::{Error, Ladder, MAX_LETTERS, PerLayer, Query, Solver, SolverOptions, Trace, WordGraph};

/// Answers each query with whichever solver should take the least time in all, and builds only what
/// that solver uses.
///
/// It builds shortcuts or labels only if [`SolverOptions::expected_queries`] says that they will pay
/// for themselves, and searches instead if they take more than half of a query's time limit to
/// build. Where links do not fit, it uses [`Buckets`](crate::Buckets). [`Solver::prepare`] chooses and
/// builds ahead of time.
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
    routes: PerLayer<Route>,
    /// Indexed by [`Method`]. None builds anything until it is asked.
    solvers: [Box<dyn Solver>; Method::ALL.len()],
    last_used: Method,
}

/// How one layer's queries are answered.
struct Route {
    choice: Choice,
    /// Indexing ran out of time with this many nanoseconds; 0 if it has not, or has since ended.
    too_little_time: AtomicU64,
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
            routes: PerLayer::default(),
            solvers: Method::ALL.map(|method| method.solver(graph, options)),
            last_used: Method::Bidirectional,
        }
    }

    /// What answers queries on words of this length, and why.
    pub fn choice(&self, letters: usize) -> Result<Choice, Error> {
        Ok(self.route(letters)?.choice.clone())
    }

    fn route(&self, letters: usize) -> Result<&Route, Error> {
        let keeps_length = self.graph.moves().keeps_length();
        let key = if keeps_length {
            letters.min(MAX_LETTERS)
        } else {
            0
        };
        self.routes.get_or_try_build(key, || {
            Ok(Route {
                choice: Choice::make(&self.graph, key, self.expected_queries)?,
                too_little_time: AtomicU64::new(0),
            })
        })
    }

    fn route_of(&self, query: &Query) -> Result<&Route, Error> {
        let dictionary = self.graph.dictionary();
        let start = dictionary.normalise(query.start());
        self.route(dictionary.rules().letters(&start).count())
    }

    fn ask<T>(
        &mut self,
        query: &Query,
        question: impl Fn(&mut dyn Solver, &Query) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let route = self.route_of(query)?;
        let (method, too_little) = (route.choice.method, route.too_little_time.load(Relaxed));
        let time_left = method
            .is_slow_to_build()
            .then(|| query.deadline().time_left());
        let Some(allowed) = time_left.flatten().map(|left| left / 2) else {
            let answer = self.delegate(method, |solver| question(solver, query))?;
            if too_little > 0 {
                self.note_too_little_time(query, 0)?;
            }
            return Ok(answer);
        };
        // Indexing gets half of the time, which leaves the rest for a search. After one failure,
        // only a query with twice as much time tries again.
        let nanoseconds = u64::try_from(allowed.as_nanos()).unwrap_or(u64::MAX);
        if nanoseconds / 2 > too_little {
            let hurried = (query.clone()).with_deadline(query.deadline().clone().or_after(allowed));
            match self.delegate(method, |solver| question(solver, &hurried)) {
                Err(Error::TimedOut) => self.note_too_little_time(query, nanoseconds)?,
                Ok(answer) if too_little > 0 => {
                    return self.note_too_little_time(query, 0).map(|()| answer);
                }
                answer => return answer,
            }
        }
        self.delegate(Method::Bidirectional, |solver| question(solver, query))
    }

    fn note_too_little_time(&self, query: &Query, nanoseconds: u64) -> Result<(), Error> {
        (self.route_of(query)?.too_little_time).store(nanoseconds, Relaxed);
        Ok(())
    }

    /// Gives the work to `method`, and if that refuses, to the next best.
    fn delegate<T>(
        &mut self,
        method: Method,
        work: impl Fn(&mut dyn Solver) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.last_used = method;
        match work(&mut *self.solvers[method as usize]) {
            Err(Error::IndexTooLarge { .. }) if method == Method::HubLabels => {
                self.delegate(Method::LabelledCore, work)
            }
            Err(error) if error.is_refusal() && method != Method::Buckets => {
                self.delegate(Method::Buckets, work)
            }
            outcome => outcome,
        }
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
        let method_of = |query| Ok(self.route_of(query)?.choice.method);
        let methods = queries
            .iter()
            .map(method_of)
            .collect::<Result<Vec<_>, Error>>()?;
        for method in Method::ALL.into_iter().filter(|one| methods.contains(one)) {
            let own = queries
                .iter()
                .zip(&methods)
                .filter(|&(_, &own)| own == method);
            let own: Cow<[Query]> = match own.clone().count() == queries.len() {
                true => queries.into(),
                false => own.map(|(query, _)| query.clone()).collect(),
            };
            self.delegate(method, |solver| solver.prepare(&own))?;
            if method == Method::Lazy {
                // Where the links do not fit, it goes on without them.
                self.graph.prepare(&own).ok();
            }
            if method.is_slow_to_build() {
                (own.iter()).try_for_each(|query| self.note_too_little_time(query, 0))?;
            }
        }
        Ok(())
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
            routes: self.routes.clone(),
            solvers: self.solvers.each_ref().map(|solver| solver.fork()),
            ..*self
        }
    }
}
