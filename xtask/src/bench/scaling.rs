//! The same work on one thread, two, four and so on.

use anyhow::Result;
use rayon::ThreadPool;
use word_ladder::Parallel;

use super::pairs::{Case, time_ladders};
use super::session::Session;
use super::subject::{Largest, Subject};
use super::sweeps::Sweeper;
use super::timing::{Rounds, pool};
use crate::results::ScalingRow;

const PAIRS_A_ROUND: usize = 20;

pub(super) fn run(session: &mut Session, subject: &Subject) -> Result<()> {
    let most = rayon::current_num_threads();
    let counts = (0..)
        .map(|power| 1 << power)
        .take_while(|&count| count < most);
    let pools: Vec<ThreadPool> = counts.chain([most]).map(pool).collect::<Result<_>>()?;
    let (graph, budget, mut rng) = (&subject.graph, session.budget, session.rng());
    let record = |session: &mut Session, work: &str, rounds: Rounds| {
        let rows = pools.iter().enumerate().map(|(column, pool)| ScalingRow {
            list: subject.list.name().to_owned(),
            work: work.to_owned(),
            threads: pool.current_num_threads(),
            seconds: rounds.column(column),
        });
        session.record(|results| results.scaling.extend(rows))
    };

    session.step("thread scaling");
    let builds = Rounds::run(budget, |_| on_each(&pools, || subject.time_graph()))?;
    record(session, "graph build", builds)?;

    let Some(largest) = Largest::of(graph)? else {
        return Ok(());
    };
    let mut sweeper = Sweeper::new(graph, &largest);
    let mut solver = Parallel::new(graph);
    let queries = Rounds::run(budget, |_| {
        let cases = Case::solve_all(graph, largest.pairs(PAIRS_A_ROUND, &mut rng))?;
        on_each(&pools, || time_ladders(graph, &mut solver, &cases))
    })?;
    record(session, "parallel queries", queries)?;
    let sweeps = Rounds::run(budget, |_| sweeper.round(&pools, &mut rng))?;
    record(session, "parallel sweep", sweeps)
}

fn on_each(pools: &[ThreadPool], mut work: impl FnMut() -> Result<f64> + Send) -> Result<Vec<f64>> {
    pools.iter().map(|pool| pool.install(&mut work)).collect()
}
