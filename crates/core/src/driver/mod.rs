//! The frame of every solver, written once.

mod observer;
mod run;
mod strategy;

use std::any::type_name;
use std::fmt;

pub use observer::Observer;
use observer::Recorder;
pub use run::OnSpellings;
use run::{Printer, Run};
pub use strategy::{SpellingStrategy, Strategy};

use crate::{Error, Ladder, Meter, Query, Solver, Trace, WordGraph};

/// Makes a [`Solver`] of a search. It applies the rules, counts the words expanded, watches the
/// deadline, records traces, spells the ladder and forks.
#[derive(Clone)]
pub struct Driver<S> {
    graph: WordGraph,
    strategy: S,
    meter: Meter,
}

impl<S: Strategy> Driver<S> {
    /// A solver that searches the links of `graph`.
    pub fn new(graph: &WordGraph, strategy: S) -> Self {
        Self::around(graph, strategy)
    }

    /// The strategy, as given and since used.
    pub fn strategy(&self) -> &S {
        &self.strategy
    }
}

impl<S: SpellingStrategy> Driver<OnSpellings<S>> {
    /// A solver that searches the words of `graph`, and never builds its links.
    pub fn on_spellings(graph: &WordGraph, strategy: S) -> Self {
        Self::around(graph, OnSpellings(strategy))
    }
}

impl<S> Driver<S> {
    fn around(graph: &WordGraph, strategy: S) -> Self {
        Self {
            graph: graph.clone(),
            strategy,
            meter: Meter::default(),
        }
    }
}

/// Names the strategy, whose scratch space would fill pages.
impl<S> fmt::Debug for Driver<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple(type_name::<S>()).field(&self.graph).finish()
    }
}

impl<S: Run> Solver for Driver<S> {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.meter = Meter::new(query.deadline());
        self.strategy
            .solve(&self.graph, query, &mut self.meter, |_, _| ())
    }

    fn length(&mut self, query: &Query) -> Result<usize, Error> {
        self.meter = Meter::new(query.deadline());
        self.strategy.length(&self.graph, query, &mut self.meter)
    }

    fn trace(&mut self, query: &Query) -> Result<Trace, Error> {
        self.meter = Meter::new(query.deadline());
        let mut recorder = Recorder {
            meter: &mut self.meter,
            expanded: Vec::new(),
        };
        let mut trace = Trace::default();
        let record = |recorder: &Recorder, print: Printer| {
            for (side, depth, word) in &recorder.expanded {
                let (depth, word) = print(*side, *depth, word);
                trace.push(*side, depth, word);
            }
        };
        let ladder = (self.strategy).solve(&self.graph, query, &mut recorder, record)?;
        Ok(Trace { ladder, ..trace })
    }

    fn prepare(&mut self, queries: &[Query]) -> Result<(), Error> {
        self.strategy.prepare(&self.graph, queries)
    }

    fn expanded(&self) -> u64 {
        self.meter.expanded()
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(Self::around(&self.graph, self.strategy.clone()))
    }
}

/// Implements [`Solver`] for a struct whose first field is a [`Driver`], to give it a name.
///
/// ```
/// use word_ladder_core::{Driver, Strategy, solver_from_driver};
/// # use word_ladder_core::{Error, Observer, Search, WordId};
/// # #[derive(Clone)]
/// # struct MyStrategy;
/// # impl Strategy for MyStrategy {
/// #     fn shortest_path(&mut self, _: &Search, _: &mut impl Observer)
/// #         -> Result<Option<Vec<WordId>>, Error> { Ok(None) }
/// # }
///
/// #[derive(Clone, Debug)]
/// pub struct MySolver(Driver<MyStrategy>);
///
/// solver_from_driver!(MySolver);
/// ```
#[macro_export]
macro_rules! solver_from_driver {
    ($name:ty) => {
        impl $crate::Solver for $name {
            fn solve(
                &mut self,
                query: &$crate::Query,
            ) -> Result<Option<$crate::Ladder>, $crate::Error> {
                self.0.solve(query)
            }

            fn length(&mut self, query: &$crate::Query) -> Result<usize, $crate::Error> {
                self.0.length(query)
            }

            fn trace(&mut self, query: &$crate::Query) -> Result<$crate::Trace, $crate::Error> {
                self.0.trace(query)
            }

            fn prepare(&mut self, queries: &[$crate::Query]) -> Result<(), $crate::Error> {
                self.0.prepare(queries)
            }

            fn expanded(&self) -> u64 {
                self.0.expanded()
            }

            fn fork(&self) -> Box<dyn $crate::Solver> {
                self.0.fork()
            }
        }
    };
}
