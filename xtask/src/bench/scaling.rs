//! The same work on one thread, two, four and so on.

use anyhow::Result;
use word_ladder::{Parallel, Solver};
use word_ladder_benches::protocol::Found;
use word_ladder_benches::timed;

use super::comparison::Setting;
use super::sweeps::{self, Sweeper, pool};
use super::turns::Rounds;
use crate::results::ScalingRow;

const PAIRS: usize = 10;

pub(super) fn run(setting: &Setting, with_sweep: bool) -> Result<Vec<ScalingRow>> {
    let most = rayon::current_num_threads();
    let counts = (0..)
        .map(|power| 1 << power)
        .take_while(|&count| count < most);
    let pools = counts.chain([most]).map(pool).collect::<Result<Vec<_>>>()?;
    let (subject, budget) = (setting.subject, setting.budget);
    let (graph, mut rows) = (&subject.graph, Vec::new());
    let mut record = |work: &str, rounds: Rounds| {
        rows.extend(pools.iter().enumerate().map(|(column, pool)| ScalingRow {
            list: subject.list.name().to_owned(),
            work: work.to_owned(),
            threads: pool.current_num_threads(),
            seconds: rounds.column(column),
            speed_up: Some(rounds.ratio(0, column)),
        }));
    };

    let build = |_, turn: usize| pools[turn].install(|| subject.time_linking(graph.moves()));
    record("graph build", Rounds::take(budget, pools.len(), build)?);

    let (cases, mut solver) = (setting.cases(PAIRS)?, Parallel::new(graph));
    // It takes its scratch space before any timer runs.
    solver.solve(&cases[0].query)?;
    let queries = Rounds::take(budget, pools.len(), |_, turn| {
        let solve = || Vec::from_iter(cases.iter().map(|case| solver.solve(&case.query)));
        let (answers, seconds) = pools[turn].install(|| timed(solve));
        for (case, ladder) in cases.iter().zip(answers) {
            case.verify(graph, &Found::from(ladder?.as_ref()))?;
        }
        Ok(seconds / cases.len() as f64)
    })?;
    record("parallel queries", queries);

    if with_sweep {
        let contenders = Vec::from_iter(pools.iter().map(|pool| (Sweeper::Parallel, pool)));
        record("parallel sweep", sweeps::time(setting, &contenders)?);
    }
    Ok(rows)
}
