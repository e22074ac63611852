//! A graph, with the searchers that answer questions about it.

use std::sync::Arc;
use std::{fmt, slice};

use word_ladder::{Dictionary, Query, Solver, SolverOptions, WordGraph, solvers};
use word_ladder_explore::{ExactProgress, Finder};

use crate::error::RequestError;
use crate::pool::Pool;

/// Answers questions about one graph, from any number of threads.
///
/// It keeps scratch space and the solvers' indexes between calls, and clones share them.
#[derive(Clone)]
pub struct Engine {
    graph: WordGraph,
    finders: Arc<Pool<Finder>>,
    /// In the registry's order.
    solvers: Arc<[Pool<Box<dyn Solver>>]>,
    pub(crate) on_progress: Arc<dyn Fn(ExactProgress) + Send + Sync>,
}

impl Engine {
    /// Builds no links and no index until a question needs them.
    pub fn new(graph: WordGraph) -> Self {
        Self::with_solver_options(graph, &SolverOptions::default())
    }

    /// An engine whose solvers are made with these options.
    pub fn with_solver_options(graph: WordGraph, options: &SolverOptions) -> Self {
        let solvers = solvers().iter().map(|entry| entry.create(&graph, options));
        Self {
            finders: Arc::new(Pool::new(Finder::new(&graph), Finder::clone)),
            solvers: (solvers.map(|solver| Pool::new(solver, |solver| solver.fork()))).collect(),
            graph,
            on_progress: Arc::new(|_| ()),
        }
    }

    /// An engine for one busy thread. It shares the indexes but not the scratch space, so it never
    /// waits for another thread to hand that back.
    #[must_use]
    pub fn fork(&self) -> Self {
        Self {
            finders: Arc::new(self.finders.fork()),
            solvers: self.solvers.iter().map(Pool::fork).collect(),
            ..self.clone()
        }
    }

    /// Reports on searches for an exact number of steps, which can be long.
    #[must_use]
    pub fn on_progress(self, report: impl Fn(ExactProgress) + Send + Sync + 'static) -> Self {
        Self {
            on_progress: Arc::new(report),
            ..self
        }
    }

    /// The words and their links.
    pub fn graph(&self) -> &WordGraph {
        &self.graph
    }

    /// Builds what this solver, or else the finder, needs for `queries`, so that a deadline made
    /// afterwards is spent on the search. A failure is left for the questions that meet it.
    pub fn prepare(&self, queries: &[Query], solver: Option<&str>) {
        let prepare = |queries: &[Query]| match solver {
            Some(name) => self.with_solver(name, |solver| Ok(solver.prepare(queries)?)),
            None => Ok(self.with_finder(&[], |finder| finder.prepare(queries))?),
        };
        // One word length that cannot be prepared must not hold back the others.
        if prepare(queries).is_err() && queries.len() > 1 {
            for query in queries {
                let _ = prepare(slice::from_ref(query));
            }
        }
    }

    pub(crate) fn dictionary(&self) -> &Dictionary {
        self.graph.dictionary()
    }

    /// The word as the list would spell it.
    pub fn spell(&self, word: &str) -> String {
        self.dictionary().normalise(word.trim()).into_owned()
    }

    pub(crate) fn with_finder<R>(&self, avoid: &[&str], work: impl FnOnce(&mut Finder) -> R) -> R {
        self.finders.lend(|finder| {
            finder.avoid(avoid);
            work(finder)
        })
    }

    pub(crate) fn with_solver<R>(
        &self,
        name: &str,
        work: impl FnOnce(&mut dyn Solver) -> Result<R, RequestError>,
    ) -> Result<R, RequestError> {
        let place = solvers().iter().position(|entry| entry.name() == name);
        let place = place.ok_or_else(|| RequestError::UnknownSolver(name.to_owned()))?;
        self.solvers[place].lend(|solver| work(&mut **solver))
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Engine").field(&self.graph).finish()
    }
}
