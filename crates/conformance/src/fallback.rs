//! A solver that hands what it refuses to another.

use word_ladder_core::{Error, Ladder, Query, Solver, Trace};

#[derive(Debug)]
pub(crate) struct OrElse {
    solvers: [Box<dyn Solver>; 2],
    last_asked: usize,
}

impl OrElse {
    pub(crate) fn boxed(solvers: [Box<dyn Solver>; 2]) -> Box<dyn Solver> {
        Box::new(Self {
            solvers,
            last_asked: 0,
        })
    }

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
        Self::boxed(self.solvers.each_ref().map(|solver| solver.fork()))
    }
}
