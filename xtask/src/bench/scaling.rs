//! The same work on one thread, two, four and so on.

use anyhow::Result;
use rayon::ThreadPool;
use word_ladder::{Parallel, Solver};

use super::pairs::Case;
use super::session::Session;
use super::subject::{Largest, Subject};
use super::sweeps;
use super::timing::{Rounds, pool, timed};
use crate::results::ScalingRow;

const PAIRS: usize = 10;

pub(super) fn run(session: &mut Session, subject: &Subject, with_sweep: bool) -> Result<()> {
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
            speed_up: Some(rounds.spread(|round| round[0] / round[column])),
        });
        session.record(|results| results.scaling.extend(rows))
    };

    session.step("thread scaling");
    let builds = Rounds::in_turns(budget, pools.len(), |_, turn| {
        pools[turn].install(|| subject.time_linking(graph.moves()))
    })?;
    record(session, "graph build", builds)?;

    let Some(largest) = Largest::of(graph)? else {
        return Ok(());
    };
    let cases = Case::solve_all(graph, largest.pairs(PAIRS, &mut rng))?;
    let mut solver = Parallel::new(graph);
    // It takes its scratch space before any timer runs.
    solver.solve(&cases[0].query)?;
    let queries = Rounds::in_turns(budget, pools.len(), |_, turn| {
        let solve = || Vec::from_iter(cases.iter().map(|case| solver.solve(&case.query)));
        let (answers, seconds) = pools[turn].install(|| timed(solve));
        for (case, answer) in cases.iter().zip(answers) {
            case.verify(graph, answer?.as_ref())?;
        }
        Ok(seconds / cases.len() as f64)
    })?;
    record(session, "parallel queries", queries)?;

    if !with_sweep {
        return Ok(());
    }
    let contenders = Vec::from_iter(pools.iter().map(Some));
    let sweeps = sweeps::time(graph, &largest, &contenders, budget, &mut rng)?;
    record(session, "parallel sweep", sweeps)
}
