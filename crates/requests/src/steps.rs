//! The fewest steps between each of many pairs.

use rayon::prelude::*;
use serde::Deserialize;
use word_ladder::{Deadline, Error, Query, Solver, find_solver};

use crate::engine::Engine;
use crate::error::RequestError;

/// Enough for the quickest solver's work to outweigh handing it to a thread.
const PAIRS_PER_JOB: usize = 256;

/// The options of [`Engine::steps`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct StepsOptions {
    /// Whether an end word that is not in the list means no ladder.
    pub require_end: bool,
    /// The solver's name; by default `auto`, which then searches and builds no labels.
    pub solver: Option<String>,
}

impl Engine {
    /// The fewest steps between each pair, or `None` where there is no ladder, found on all threads.
    ///
    /// If pairs cannot be answered, the error is that of the first.
    pub fn steps(
        &self,
        pairs: &[(impl AsRef<str> + Sync, impl AsRef<str> + Sync)],
        options: &StepsOptions,
        deadline: Deadline,
    ) -> Result<Vec<Option<u32>>, RequestError> {
        let name = options.solver.as_deref().unwrap_or("auto");
        let query = |(start, end): &(_, _)| {
            let (start, end) = (AsRef::<str>::as_ref(start), AsRef::<str>::as_ref(end));
            let query = Query::new(start.trim(), end.trim()).require_end(options.require_end);
            query.with_deadline(deadline.clone())
        };
        let queries: Vec<Query> = pairs.par_iter().map(query).collect();
        find_solver(name).ok_or_else(|| RequestError::UnknownSolver(name.to_owned()))?;
        // An index is built on rayon's pool, so not from within its jobs.
        self.prepare(&queries, Some(name));

        let jobs = queries.par_chunks(PAIRS_PER_JOB).enumerate();
        let answers = jobs.map(|(job, queries)| {
            deadline.check()?;
            self.with_solver(name, |solver| {
                let numbered = queries.iter().zip(job * PAIRS_PER_JOB..);
                numbered
                    .map(|(query, index)| fewest_steps(solver, query, index))
                    .collect()
            })
        });
        let answers: Vec<Result<Vec<_>, _>> = answers.collect();
        Ok(answers.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
    }
}

fn fewest_steps(
    solver: &mut dyn Solver,
    query: &Query,
    index: usize,
) -> Result<Option<u32>, RequestError> {
    match solver.length(query) {
        Ok(length) => Ok((length as u32).checked_sub(1)),
        Err(error @ (Error::TimedOut | Error::Cancelled)) => Err(error.into()),
        Err(error) => Err(RequestError::Pair {
            index,
            error: Box::new(RequestError::of_solver(error)),
        }),
    }
}
