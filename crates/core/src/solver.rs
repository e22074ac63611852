//! The one interface of every search strategy.

use std::fmt::Debug;

use crate::{Error, Ladder, Query, Trace};

/// A strategy for finding shortest ladders in one [`WordGraph`](crate::WordGraph).
///
/// The short way to write one is a [`Strategy`](crate::Strategy) inside a
/// [`Driver`](crate::Driver), which sees to the ends, the deadline, tracing and forking. To write
/// one directly takes [`solve`](Self::solve) and [`fork`](Self::fork). Begin each query with
/// [`WordGraph::plan`](crate::WordGraph::plan) or [`apply_rules`](crate::WordGraph::apply_rules),
/// and watch its deadline with a [`Meter`](crate::Meter).
///
/// # Contract
///
/// - **Valid.** A ladder runs from the normalised start to the normalised end. Each step is one
///   of the graph's [`Moves`](crate::Moves), and every word between the ends is listed.
/// - **Shortest.** No valid ladder has fewer words. `Ok(None)` means that none exists.
/// - **The ends.** Neither needs to be listed, except that under [`Query::require_end`] an
///   unlisted end word means no ladder. A word to itself is a ladder of length 1. An empty or
///   overlong end is an error, as are ends of different lengths under moves that keep the length.
/// - **Repeatable.** The same query gives the same ladder, whatever was asked before, on any fork
///   and with any number of threads. Two strategies may choose different shortest ladders.
/// - **Interruptible.** A search that outlasts the query's deadline ends in
///   [`Error::TimedOut`], or [`Error::Cancelled`]. After any error the solver answers the next
///   query correctly. Building a layer of the graph, or a set of its words, is not interrupted;
///   [`prepare`](Self::prepare) does that ahead of time.
///
/// A solver owns its scratch space, hence `&mut self`. Give each thread a [`fork`](Self::fork).
pub trait Solver: Debug + Send + Sync + 'static {
    /// One shortest ladder, or `None` if there is no ladder.
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error>;

    /// A solver for another thread, which shares this one's index and has its own scratch space.
    fn fork(&self) -> Box<dyn Solver>;

    /// The number of words in a shortest ladder, or 0 if there is none.
    /// Some solvers know this sooner than they know the words.
    fn length(&mut self, query: &Query) -> Result<usize, Error> {
        Ok(self.solve(query)?.map_or(0, |ladder| ladder.length()))
    }

    /// Builds now every index that these queries would otherwise build when first asked.
    /// A malformed query is passed over: its error comes when it is asked.
    fn prepare(&mut self, _queries: &[Query]) -> Result<(), Error> {
        Ok(())
    }

    /// What [`solve`](Self::solve) gives, and the words that it expands on the way. By default it
    /// reports none.
    fn trace(&mut self, query: &Query) -> Result<Trace, Error> {
        let (ladder, levels) = (self.solve(query)?, Vec::new());
        Ok(Trace { ladder, levels })
    }

    /// How many words had their neighbours enumerated for the last query, or by default 0. These are
    /// the words of its [`trace`](Self::trace), so implement both or neither.
    fn expanded(&self) -> u64 {
        0
    }
}
