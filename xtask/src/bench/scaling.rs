//! The same work on one thread, two, four and so on.

use anyhow::Result;
use rayon::ThreadPoolBuilder;
use word_ladder::{Parallel, Solver};
use word_ladder_benches::protocol::Found;
use word_ladder_benches::{Component, Host, timed};

use super::pairs::Case;
use super::session::Session;
use super::subject::Subject;
use super::sweeps::Sweeps;
use super::turns::Rounds;
use crate::results::ScalingRow;

const PAIRS: usize = 10;

pub(super) fn run(session: &mut Session, subject: &Subject) -> Result<()> {
    session.step("scaling");
    let (graph, terms) = (&subject.graph, session.args.terms(None));
    let Some(largest) = Component::largest(graph)? else {
        session.note("scaling is skipped: there are no links");
        return Ok(());
    };
    let cases = Case::solve_all(graph, largest.pairs(PAIRS, &mut session.rng()))?;
    let sweeps = Sweeps::new(graph, &largest, session.rng());

    let most = rayon::current_num_threads();
    let counts = (1..most).filter(|count| count.is_power_of_two());
    let pool = |threads| ThreadPoolBuilder::new().num_threads(threads).build();
    let pools: Vec<_> = counts.chain([most]).map(pool).collect::<Result<_, _>>()?;
    let mut measure = |name: &str, work: &mut (dyn FnMut() -> Result<f64> + Send)| {
        let rounds = Rounds::take(terms, pools.len(), |_, at| pools[at].install(&mut *work))?;
        let rows = pools.iter().enumerate().map(|(column, pool)| ScalingRow {
            list: subject.list.name().to_owned(),
            work: name.to_owned(),
            threads: pool.current_num_threads(),
            seconds: rounds.column(column),
            speed_up: Some(rounds.ratio(0, column)),
        });
        session.results.scaling.extend(rows);
        session.save()
    };

    measure("graph build", &mut || subject.time_linking())?;

    let mut solver = Parallel::new(graph);
    // It takes its scratch space before any timer runs.
    solver.solve(&cases[0].query)?;
    measure("parallel queries", &mut || {
        let solve = || Vec::from_iter(cases.iter().map(|case| solver.solve(&case.query)));
        let (answers, seconds) = timed(solve);
        for (case, ladder) in cases.iter().zip(answers) {
            case.verify(graph, &Found::from(ladder?.as_ref()))?;
        }
        Ok(seconds / cases.len() as f64)
    })?;

    let mut host = Host::new(Vec::new(), graph);
    let mut sweep = || sweeps.seconds(host.answer(&sweeps.request)?);
    measure("parallel sweep", &mut sweep)
}
