//! The solver that chooses a solver.
//!
//! **Idea.** No strategy wins everywhere, so each layer of the graph gets the one that a few counts
//! favour: [`survey`] takes the counts, and [`choice`] weighs them.
//!
//! **Invariant.** The choice follows from the graph and the options alone. No thread count or
//! earlier query has a say, so a query without a time limit always gets the same ladder.
//!
//! **Cost.** A handful of searches for each layer, once, shared by all forks.

mod choice;
mod strategy;
mod survey;
#[cfg(test)]
mod tests;

pub use self::choice::Choice;
use self::strategy::ChosenStrategy;
use crate::{Buckets, Driver, Error, Ladder, Query, Solver, SolverOptions, Trace, WordGraph};

/// Answers each query with [`Bidirectional`](crate::Bidirectional), [`AStar`](crate::AStar) or
/// [`HubLabels`](crate::HubLabels), whichever should take the least time in all, or with [`Buckets`]
/// where the links do not fit.
///
/// It builds labels only if [`SolverOptions::expected_queries`] says that they will pay for
/// themselves. It searches wherever they do not fit the budget, or take more than half of a query's
/// time limit to build. [`Solver::prepare`] chooses and builds ahead of time.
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
#[derive(Clone, Debug)]
pub struct Auto {
    on_links: Driver<ChosenStrategy>,
    without_links: Buckets,
    last_had_links: bool,
}

impl Auto {
    /// A solver that expects no number of queries, and so builds no labels.
    pub fn new(graph: &WordGraph) -> Self {
        Self::with_options(graph, &SolverOptions::default())
    }

    /// A solver that may build labels, if the options expect enough queries.
    pub fn with_options(graph: &WordGraph, options: &SolverOptions) -> Self {
        Self {
            on_links: Driver::new(graph, ChosenStrategy::new(graph, options)),
            without_links: Buckets::new(graph),
            last_had_links: true,
        }
    }

    /// What answers queries on words of this length, and why. Builds that layer if need be.
    pub fn choice(&self, letters: usize) -> Result<Choice, Error> {
        match self.on_links.strategy().choice(letters) {
            Err(error) if links_do_not_fit(&error) => Ok(Choice::WITHOUT_LINKS),
            choice => choice,
        }
    }

    fn ask<T>(
        &mut self,
        question: impl Fn(&mut dyn Solver) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let answer = question(&mut self.on_links);
        self.last_had_links = !answer.as_ref().is_err_and(links_do_not_fit);
        if self.last_had_links {
            answer
        } else {
            question(&mut self.without_links)
        }
    }
}

fn links_do_not_fit(error: &Error) -> bool {
    matches!(
        error,
        Error::TooManyLinks { .. } | Error::OutOfMemory { .. }
    )
}

impl Solver for Auto {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.ask(|solver| solver.solve(query))
    }

    fn length(&mut self, query: &Query) -> Result<usize, Error> {
        self.ask(|solver| solver.length(query))
    }

    fn trace(&mut self, query: &Query) -> Result<Trace, Error> {
        self.ask(|solver| solver.trace(query))
    }

    fn prepare(&mut self, queries: &[Query]) -> Result<(), Error> {
        match self.on_links.prepare(queries) {
            // The words are filed under their patterns by the first query that needs it.
            Err(error) if links_do_not_fit(&error) => Ok(()),
            outcome => outcome,
        }
    }

    fn expanded(&self) -> u64 {
        if self.last_had_links {
            self.on_links.expanded()
        } else {
            self.without_links.expanded()
        }
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(Self {
            on_links: self.on_links.clone(),
            without_links: self.without_links.clone(),
            last_had_links: true,
        })
    }
}
