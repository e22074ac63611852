//! A graph, with the searchers that answer questions about it.

use std::sync::Arc;
use std::{fmt, slice};

use word_ladder::{Dictionary, Query, Solver, SolverOptions, WordGraph, solvers};
use word_ladder_explore::{ExactProgress, Finder};

use crate::error::RequestError;
use crate::pool::Pool;

pub(crate) type OnProgress = Arc<dyn Fn(ExactProgress) + Send + Sync>;

/// Answers questions about one graph, from any number of threads.
///
/// It keeps scratch space and the solvers' indexes between calls, and clones share them.
#[derive(Clone)]
pub struct Engine {
    shared: Arc<Shared>,
    pub(crate) on_progress: OnProgress,
}

struct Shared {
    graph: WordGraph,
    finders: Pool<Finder>,
    /// In the registry's order.
    solvers: Vec<Pool<Box<dyn Solver>>>,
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
            shared: Arc::new(Shared {
                finders: Pool::new(Finder::new(&graph)),
                solvers: solvers.map(Pool::new).collect(),
                graph,
            }),
            on_progress: Arc::new(|_| ()),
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
        &self.shared.graph
    }

    /// Builds the links or the word set that `query` needs, so that a deadline made afterwards is
    /// spent on the search. Hub labels are left to the search, which can be interrupted.
    ///
    /// A failure is left for the question to report, since `auto` can do without links.
    pub fn prepare(&self, query: &Query, solver: Option<&str>) {
        let queries = slice::from_ref(query);
        match solver.and_then(word_ladder::find_solver) {
            Some(entry) if !entry.uses_graph() => {
                drop(self.with_solver(entry.name(), |solver| Ok(solver.prepare(queries)?)));
            }
            _ => drop(self.graph().prepare(queries)),
        }
    }

    pub(crate) fn dictionary(&self) -> &Dictionary {
        self.graph().dictionary()
    }

    /// The word as the list would spell it.
    pub(crate) fn spell(&self, word: &str) -> String {
        self.dictionary().normalise(word.trim()).into_owned()
    }

    pub(crate) fn with_finder<R>(&self, avoid: &[&str], work: impl FnOnce(&mut Finder) -> R) -> R {
        self.shared.finders.lend(Finder::clone, |finder| {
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
        self.shared.solvers[place].lend(|solver| solver.fork(), |solver| work(&mut **solver))
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Engine").field(self.graph()).finish()
    }
}
