//! A solver that hands what it refuses to another.

use word_ladder_core::{Error, Ladder, Query, Solver, Trace};

/// For checking a solver that refuses some lists or moves by design. Each query that it
/// [refuses](Error::is_refusal) goes to `fallback`.
pub fn or_else(solver: Box<dyn Solver>, fallback: Box<dyn Solver>) -> Box<dyn Solver> {
    Box::new(OrElse {
        solvers: [solver, fallback],
        last_asked: 0,
    })
}

#[derive(Debug)]
struct OrElse {
    solvers: [Box<dyn Solver>; 2],
    last_asked: usize,
}

impl OrElse {
    fn ask<T>(&mut self, ask: impl Fn(&mut dyn Solver) -> Result<T, Error>) -> Result<T, Error> {
        let answer = ask(&mut *self.solvers[0]);
        self.last_asked = usize::from(answer.as_ref().is_err_and(Error::is_refusal));
        match self.last_asked {
            0 => answer,
            _ => ask(&mut *self.solvers[1]),
        }
    }
}

impl Solver for OrElse {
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
        self.ask(|solver| solver.prepare(queries))
    }

    fn expanded(&self) -> u64 {
        self.solvers[self.last_asked].expanded()
    }

    fn fork(&self) -> Box<dyn Solver> {
        or_else(self.solvers[0].fork(), self.solvers[1].fork())
    }
}
